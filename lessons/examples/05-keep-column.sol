Format: 1
Game: klondike-1
Title: A lone Two
Deal: 2074

2d-3c d Ad-f 2d-f @start {[2c] fits on [3h], and that would empty column 1. Do you move it, or draw?}
d! {Draw. Only a King can fill an empty column, and none is in sight. While you wait, [3h] stays free in case a black Two with cards under it turns up. #keep-column}
  (2c-3h?! {The column is empty, but you have no King to put there. You have used up [3h] and gained nothing. #keep-column})
d 6s-7d {[6s] makes a home for [5d].}
5d-6s {Here is [Kd], on three face-down cards. What now?}
2c-3h! {Now the empty column is worth having, and waiting cost you nothing. #keep-column}
Kd-1 {The King moves in, and a card turns.}

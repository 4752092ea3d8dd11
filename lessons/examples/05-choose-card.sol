Format: 1
Game: klondike-1
Title: One black Nine
Deal: 1322

7d-8s d*4 7c-8d 6d-7c d*10 Ad-f d 9s-Td @start {[8d] and [8h] both fit on [9s], and each has something to offer. Which do you move?}
8h-9s! {[8h] turns a card at once, in a column that hid four. The other Eight would have made room for [Kd], which hides only two. #choose-card}
  (8d-9s {This turns nothing yet. It frees a column for [Kd], but that column hides fewer cards than another that you could open.}
  Kd-1 {A card turns after all. Not bad, but the deeper column is still shut. #choose-card})
Qs-Kd
Td-Js {Three cards turned. When two cards fit one place, compare what each leaves behind. #choose-card}

Format: 1
Game: klondike-3
Title: Two black Sevens
Deal: 11

8c-9d 6d-7c d*4 Ah-f 7d-8c Jd-Qc 6c-7d d*2 Ac-f d*2 5c-6d 4d-5c 9d-Ts
6s-7h 7h-8s r d 2c-f d*4 5d-6c
8d-9s @before {[8d] has just come from the waste. What would you put on it?}
7s-8d? @after {The player took [7s] from the waste, which turns nothing. [7c] and its run could have had that place, and they cover six cards.\n\nThe review says: a mistake. The better move was there to be seen. #table-first}
  (7c-8d! {Yes: the whole run moves, and a card turns in the deepest column. The game can still be won.\n\nThe player took [7s] from the waste instead, and lost. The review says: a mistake, because the better move was there to be seen. #table-first})
d r d Ad-f d 4c-5d d*3 3d-4c 2s-3d Ts-Jd r d*3 Kh-2 {Stuck, 17 moves after the game was lost.}

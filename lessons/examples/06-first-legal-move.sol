Format: 1
Game: klondike-1
Title: Two red Fives
Deal: 1099

8d-9c 7s-8d 6d-7s 5s-6d 2c-3h d*3 4c-5d 3h-4c d*4 Th-Js 9c-Th d*3
6c-7h @start {[6c] has room for a red Five. From the left, the first you see is [5d].}
5h-6c! {Look further: [5h] fits too, and it covered four cards. #reveal}
  (5d-6c?! {Four cards move and a column empties, but nothing turns. #first-legal-move}
  d Ac-f 2c-f d As-f d*3
  2s-f {Four cards have gone up, yet 14 are still face down, and [5h] has not moved. #first-legal-move})
4s-5h 7h-8s 2h-3c 7c-8h 8s-9h 3c-4h Qc-Kd
4h-5s {Nine moves, and every one turned a card. Only 5 are face down.}

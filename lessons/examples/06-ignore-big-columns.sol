Format: 1
Game: klondike-1
Title: Two red Fours
Deal: 1087

Th-Js 7c-8h 8h-9c 9c-Th Js-Qd 2h-3c 3c-4h Kh-2 d*3 As-f d 6d-7c d*4 Ah-f 2h-f d
5c-6d @start {[4d] and [4h] both fit on [5c], and either turns a card.}
4h-5c! {[4h] lay on four face-down cards. #deepest-column}
  (4d-5c?! {[4d] lay on just one face-down card. #ignore-big-columns}
  d*5 {One card turned, and then it was back to the stock. Column 7 still hides all four of its cards. #ignore-big-columns})
8s-9h 7h-8s Qs-Kh
Jd-Qs {Five cards have turned without a draw, and column 7 hides only one.}

Format: 1
Game: klondike-1
Title: No Queen in sight
Goal: marked
Theme: choose-king
Level: hard
Prompt: No Queen is waiting on the table. [Ks] and [Kd] will both come up on the next pass. Does it matter which takes the empty column?
Hint: Look one rank further down. Is a Jack lying on hidden cards?
Hint 2: [Js] needs a red Queen, and both will come up as you draw. Which King do they need?
Deal: 91 9s 9d 2s 7d 2c 3c 4c 8d 3h Jd 7s Ad As 9c Js 8h Kc Qc 9h Tc 5h 6s 4h 2h Jh Jc 3s Ts 6d 5c Kh 8s Ac Qs 6h Qd 4d Th Ks 7c Kd 8c 6c Td Ah 7h 5s 4s 5d Qh 2d 3d
Cursor: 97

Ts-Jd d*5 Ac-f d*12 Ah-f d*7 r d*18 4s-5h d*4 3d-4s 2s-3d 9d-Ts r d*3
Kh-2 d 8s-9d d Qs-Kh Jd-Qs d*11 7h-8s d*4 r d*11 6c-7h 5h-6c d Td-Js
9s-Td @start d*4 r
  (2d-3c!?)
d*7 Ks-1! {Black King, red Queen, black Jack: the chain ends at [Js],
which covers four cards. #choose-king}
  (d*2 Kd-1? {A red King needs a black Queen, and none is left to draw.
  [Qh] and [Qd] stay homeless, and so does [Js].})
d*6 Qh-Ks Js-Qh {The chain reaches [Js], and a card turns.}

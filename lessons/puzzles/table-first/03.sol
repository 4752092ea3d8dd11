Format: 1
Game: klondike-3
Title: Who gets the red Six?
Goal: marked
Theme: table-first
Level: medium
Prompt: [5s] is on the waste, and [6d] is free. What do you play?
Hint: Before you use a waste card, ask whether a card in the columns wants the same spot.
Hint 2: Column 5 has a black 5 too, with [4h] on it.
Deal: 45 Ac 9c 6c As Qs 6s 6h Qd Ts 4s 7h 5c 7c Kc 9d 2d Jc Qh Kd Qc 4h 8d 3s 8h 3d 6d 5h Jh 3c 5d Ks Ad Kh Js 8c 9s 8s 3h 7s 9h Tc 5s 2c 2h 7d Th Jd 4d Ah 4c 2s Td
Cursor: 40

Ac-f d*5 2c-f d*2 Ah-f d r d*3 8s-9d d*5 r d*4 Tc-Jh 9d-Tc Kc-1 d 7d-8s
2h-f 6s-7d Jh-Qs 5h-6c 6d-7c 4s-5h 3d-4s 7c-8h 4h-5c @start 5c-6d! {The
Five on the table turns the last hidden card of its column. The one on
the waste would have turned nothing. #table-first}
  (5s-6d? {[6d] is taken, and [5c] has no other red 6 to go to. Its card
  stays face down. #early-draw})
  (d!? {The expert might draw first too, but there is a card to be
  turned on the table now.})

Format: 1
Game: klondike-1
Title: Look twice
Goal: marked
Theme: first-legal-move
Level: easy
Prompt: [Qd] is free, and the run under [Js] fits on her. Is that the move?
Hint: When you find a move, look for a second card that fits the same spot.
Hint 2: The other black Jack is next door.
Deal: 132 5h 3d 2d 3s 8d Kh 2c Th 6s 7h 4c Kd 7c Qh Jd Js 9d Ah Kc 4d Jh Ad As Jc 6h 3h 4s 5d 9s 7d 9h Tc 6d 9c 6c Qd Qc 2s Ac 3c 8h 5s Td Ts Qs 8s Ks 5c 4h 8c 2h 7s
Cursor: 95

d*7 6c-7h 5d-6c 4s-5h 3h-4s d*2 Qc-Kh Jh-Qc d*2 Ac-f d 3c-4d 2d-3c d*2
5s-6h 4d-5s d*10 r d*4 Tc-Jh 9h-Tc d*9 8s-9h 7h-8s 5h-6s Kc-1 Ah-f d*4
8c-9d d 2h-f d r d*2 7d-8c 6s-7d 9s-Th d*5 8h-9s d*2 Ts-Jd 9d-Ts Th-Js
2c-f Kh-4 d*5 7s-8d 6h-7s r d*3 Qd-Kc @start Jc-Qd! {[Js] was lying on
nothing, and [Jc] on two hidden cards. The second move you see is often
the better one. #reveal}
  (Js-Qd? {It is legal, and it turns nothing. [Jc] has lost its red
  Queen. #first-legal-move})

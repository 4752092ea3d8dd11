Format: 1
Game: klondike-1
Title: Two red Queens
Goal: marked
Theme: table-first
Level: easy
Prompt: You have just drawn [Qd]. Look over the whole table, then move.
Hint: Is [Qd] the only card that fits on [Kc]?
Hint 2: Look at the far right.
Deal: 30 9s Jc 3s 2c 8h Jh 3h 9h Kc 4s 2s 6h As 2h 3c Js 4d 8d 5c 5h 8c 9c 8s 7d 3d 7c 5d Qh Td Tc 6s Qs 7s 6c 2d Kh Ks Th Ts Qd 9d Qc 4h Ah Ac Jd Kd 7h 6d Ad 5s 4c
Cursor: 46

d*16 Ah-f d Ac-f d*5 Ad-f d*2 r d*2 Tc-Jh d*5 2d-f d*6 9d-Tc 8c-9d 4s-5h
@start Qh-Kc! {[Qh] was lying on six hidden cards. At draw 1 the waste
Queen comes round on every pass, so she can wait. #table-first}
  (Qd-Kc? {The only black King on the table is taken, and [Qh] is left
  on six hidden cards. #early-draw})

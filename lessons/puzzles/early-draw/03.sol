Format: 1
Game: klondike-1
Title: Hidden in a run
Goal: marked
Theme: early-draw
Level: medium
Prompt: You have drawn [Jc], and [Qh] is waiting for a black Jack. Is it that simple?
Hint: A run moves by its highest card, which is easy to overlook.
Hint 2: Read column 7 from the top.
Deal: 152 Ad Tc 3h Ks 3s 6c 7s 6h Jh Ah Kc 4c 9d Ts Td 5d As 9s 5c 2s 3d 4h 8c 5s Js Qs 2d 8d 4s Ac Kd Jd 8s 5h 8h 7d Jc Qh 9h 2c Qc 6s Th 3c Kh 2h Qd 9c 7c 6d 4d 7h
Cursor: 79

Ad-f Ah-f d*2 Ac-f d*4 5h-6c d*6 2c-f d*4 3c-f d Kh-1 d 2h-f 3h-f Tc-Jh
d*2 9c-Td 8d-9c 2d-f 3d-f Qs-Kh Td-Js Jh-Qs d 7c-8d 6h-7c d*3 r d*2 Kd-2
d*7 9h-Tc d Qc-Kd d*6 r d*2 Jd-Qc Ts-Jd 9d-Ts 4c-5h d 8s-9h d*2 7d-8s
6c-7d d*2 Qh-Kc @start Js-Qh! {The whole run moves, and a card turns.
[Jc] will come round again. #table-first}
  (Jc-Qh? {[Qh] is taken. The run under [Js] now needs [Qd], which is in
  the stock with no King to go on. #early-draw})

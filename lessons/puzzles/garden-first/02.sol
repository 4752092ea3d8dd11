Format: 1
Game: beehive
Title: Six piles, five ranks
Goal: play 6s in 2
Theme: garden-first
Level: easy
Prompt: Can you play [6s] from the working pile?
Hint: Read the rank of every garden pile. Is one there twice?
Hint 2: The Nines are in two piles, and the beehive shows a 6.
Deal: 293 6c 9d Tc Ad Ts 4s 8c 9s Qh Td 3h 9h 7c 7d 3c As 4c 5d 8d Js Kc 2s Kh Th 9c 4d 6s Qd 8s Ah 3s Ac Qs Qc 5c Jd Kd 7h Ks 6d 8h 2c 4h Jc 5h 3d 2d 5s 2h 7s 6h Jh
Cursor: 73

7d-7c 3c-3h 9s-9h d*12 r d*10 3d-3c d*2 r d*11 7s-7d d r d*12 r d*6
Qc-Qh Qs-Qc Ac-As 3s-3d Ah-Ac 8s-8c Qd-Qs Ts-Td Ad-Ah Tc-Ts @start
9d-9s! {Two piles of one rank waste a place. [6c] takes it.}
  (d? {You dealt over a card that was one move from fitting.})
6s-6c {Tidy the garden first, then look at the working pile again.
#garden-first}

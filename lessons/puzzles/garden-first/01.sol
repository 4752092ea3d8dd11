Format: 1
Game: beehive
Title: No Five in the garden
Goal: play 5s in 2
Theme: garden-first
Level: easy
Prompt: [5s] has come up, and no garden pile takes it. Find it a place before you deal.
Hint: What would the beehive put into a space?
Hint 2: Two garden piles have the same rank.
Deal: 179 5h Qd 7d Qc 3c 9d 4c 4h Ac Ah 3s 3d 2d 7s Td 8h Kd Ad Ts Jd 4d Ks 6c 5s 2c 6s 8s 8d 9s Qs 4s 7c 2s Tc 5d 6h 2h Js 6d 5c Kc 9c As Kh 9h Jh Th 8c 7h Qh Jc 3h
Cursor: 115

3d-3s Ac-Ah d*12 3h-3d r d*11 7h-7s 8c-8h Th-Td d r d*9 As-Ac d*2 r d*11
r d*7 2h-2d d*4 r d*10 r d*6 Tc-Th 2s-2h 7c-7h d*4 r d*4 8d-8c 8s-8d
4c-4h d 4s-4c d*4 r d*3 2c-2s 3c-3h 7d-7c @start Qc-Qd! {Joining the
Queens opens a space, and [5h] fills it.}
  (d!? {[5s] is covered. When you join the Queens now, [5h] arrives too
  late for it. The expert might deal first too, so it is no miss.})
5s-5h {The garden changed, and a useless card became a match.
#garden-first}

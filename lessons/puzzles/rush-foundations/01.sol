Format: 1
Game: klondike-1
Title: Up, or across?
Goal: reveal 1 in 2
Theme: rush-foundations
Level: easy
Prompt: [5s] is next on its foundation. It also fits on [6d].
Hint: The diamonds are only at the 2. Which diamond is lying on a hidden card?
Hint 2: [4d] needs a black 5.
Deal: 32 Td 9s 2h 3d 8c Qh 9c Th 7c Qs 5d 4d 4s Jd Ad 5h 3c Kh Kc 3s 6c Ts Ac 8s Jc 4h Qd Kd 8d 2s Ks 8h 7s 5c Jh 4c As 6d 3h Ah 7d 2d 6s 5s Tc 6h Qc 9h Js 2c 9d 7h
Cursor: 84

Ad-f Qs-Kd Jd-Qs d*9 As-f d*3 Ah-f 2h-f 3h-f 9s-Td Kd-2 d*2 2d-f d*10 r
d 8d-9s 7c-8d d 2s-f d*15 Js-Qh Th-Js 9c-Th d*3 r d Ks-4 Qd-Ks 4h-f
Jc-Qd d*7 7d-8s 6c-7d 3s-f 4s-f Qh-Kc Td-Jc Kc-1 6d-7c d d @start 5s-6d!
{It can go up later. For now it has work to do.}
  (5s-f!? {One more card is up, and nothing has turned. [4d] has no
  black 5 unless you fetch it back, and here moves are counted.})
4d-5s {[5s] was the home that [4d] needed. #even-foundations}

Format: 1
Game: klondike-3
Title: Nearly home
Goal: win
Theme: rush-foundations
Level: medium
Prompt: Every card is face up, and [Jc] can go straight to its foundation. This can still be lost.
Hint: [9d] is at the bottom of the last three. [Qd] has to move first, and she needs a black King.
Hint 2: To clear [Kc], you must find a place for [Td].
Deal: 333 4c 8h 3d Jc Js Kd Th Ac 5s Jh 8s Ah Qc Qh 2h 8c 9s Kh 5c 4d Qs 9h 6s Td 7h 6h As 7s 9d Ks 6c 8d Ts 3h 9c 2c Qd 5d 3c 4h 6d 7c 2d Jd Ad 5h Kc 7d 2s Tc 3s 4s
Cursor: 133

Qs-Kd Jh-Qs 4d-5s 3d-4c 7s-8h As-f 6h-7s 5c-6h d*4 4h-5c 3c-4h 2h-3c d*3
2s-f d r d*5 Ad-f d*2 r d 6c-7h d*6 r d*4 2d-f d*2 3s-4d Tc-Jh d r d*3
5d-6c 4c-5d Kd-1 Js-Qh 3s-f d*3 4s-f 3d-f 4d-f 5s-f Ac-f Th-Jc Kh-4
9s-Th 7h-8c Td-Js 6s-f r d*2 9c-Td 8h-9s d*3 r d*2 2c-f d*2 Kc-2 Qh-Kc
Qc-Kh Ah-f 2h-f 3c-f 4c-f 5d-f d 7d-8s 5h-6c Jd-Qc r d 8d-9c d*2 r d
Ts-Jd d*2 r d 3h-f 4h-f 5c-f 5h-f 6h-f 7s-f 6c-f 7h-f 8h-f d 7c-f 6d-f
7d-f 8d-f 8s-f 9s-f Ts-f 8c-f 9c-f Tc-f 9h-f Th-f Jh-f @start Td-Jc!
{[Jc] has one last job. Now [Js] and [Qh] can go up, and [Kc] is free
for [Qd]. #even-foundations}
  (Jc-f? {That was the only home for [Td]. It cannot go up before [9d],
  and [9d] is trapped under [Qd]. #rush-foundations})
Js-f Qh-f Qd-Kc Qs-f Qc-Kd Kh-f Ks-f 9d-f Td-f Jc-f Jd-f Qd-f Qc-f Kc-f
Kd-f

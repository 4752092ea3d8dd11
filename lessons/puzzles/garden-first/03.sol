Format: 1
Game: beehive
Title: An Eight on each side
Goal: play 8h in 2
Theme: garden-first
Level: medium
Prompt: There is an 8 on the beehive and an 8 on the working pile, and none in the garden. Play [8h].
Hint: Only a space can bring a new rank into the garden.
Hint 2: Count the Tens.
Deal: 186 5s 8d Td Kd 6s 5h 3d Ks Kh 7s Th 2h 4s 9c 2s 5d Jc 4d 3s Qs Qd 6h As Qc 5c 6c 2c Tc 8h 7c Ah Jh Ac 3h 8s 2d Ts 3c Jd 7d Ad 9h 4c 4h 9d 7h 6d 8c Js 9s Kc Qh
Cursor: 112

2s-2h d*12 r d*10 7h-7s 9d-9c 4h-4s 4c-4h 9h-9d d*2 r d*11 r d*8 7d-7h
d*3 r d*7 Ts-Th 2d-2s d*3 r d*4 Tc-Ts 2c-2d Ks-Kh d*5 Kc-Ks 9s-9h 5h-5d
d r d*8 r d*6 3c-3d d*2 r d*4 7c-7d Kd-Kc @start Td-Tc! {The fourth Ten
completes a set, and [8d] comes in from the beehive.}
  (d? {The Tens will keep, but [8h] has just been covered.})
8h-8d {A set was lying in the garden, in two parts. #garden-first}

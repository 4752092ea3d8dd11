Format: 1
Game: klondike-1
Title: The Nine can wait
Goal: reveal 2 in 4
Theme: table-first
Level: hard
Prompt: [9h] fits on [Tc]. But the columns hold more than they seem to.
Hint: [4s] and [Kd] both cover cards. One move helps each of them.
Hint 2: Send [3s] up. What can follow it, and what does it leave bare?
Deal: 34 3c Jc Ah Qh 7h Th 5d Qs 4d 9c 8c 2c Kd 5c 7d 5h 4c Ac Qc 9d 3s Qd 4h Td 4s As Tc 3d Ks 9s 6s 3h 7s 9h 2s Kh 5s 2h Js Jh 6h 8s 8d 8h Ad 7c Ts Jd 6c Kc 2d 6d
Cursor: 73

Ah-f 9c-Th 3s-4d Th-Jc d*10 2h-f d*4 8s-9d 7d-8s 4d-5c d 8d-9c d*2 Ad-f
d 7c-8d d*2 Jd-Qs Ts-Jd 9d-Ts d*3 2d-f 3d-f d 6d-7c 5c-6d Qc-Kd Ac-f r
d*11 Jh-Qc Tc-Jh As-f d*4 r d*4 3h-f d*3 2s-f @start 3s-f! {This does
two jobs: [4s] can follow, and [4d] is free.}
  (9h-Tc? {The Nine turns nothing, and it would have fitted just as well
  four moves later.})
4s-f 3c-4d {Column 1 is empty.}
Kd-1 {Two cards turned with what was already on the table, and [9h]
still fits. #table-first}

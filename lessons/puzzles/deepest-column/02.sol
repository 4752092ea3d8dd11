Format: 1
Game: klondike-1
Title: The long run or the short one
Goal: marked
Theme: deepest-column
Level: medium
Prompt: Two runs are headed by a black 5, and there is one free red 6. Choose.
Hint: The length of a run does not matter. What lies under it does.
Hint 2: Compare column 4 with column 6.
Deal: 126 5h 2d Kd Kc 9s Qh 3s 8h 2h 5c 8s Th 7d Jd Qs 5d Ah Ad 6c Ts 5s 9h 2c 6d 9c 2s Qc 3h 4h As 3d 6s 9d Ac 8c Kh 4c Jc Js 8d Tc Td 6h 7s 4d Jh 7c 3c Ks 4s Qd 7h
Cursor: 75

Qs-Kd Jd-Qs d*2 As-f d*4 Ac-f d*3 4c-5h 3h-4c d*4 Tc-Jd d*11 r d*4 9d-Tc
d 8c-9d 7d-8c d*2 Jc-Qh Th-Jc d*6 4d-5c d Jh-Qc d*2 3c-4d d*4 7h-8s r d
4h-5s d*2 6s-7d 5h-6s Kd-1 2d-3c d Kh-2 Qc-Kh 2s-f 9c-Th @start 5s-6d!
{The shorter run was sitting on five cards, the longer on three. Count
the backs, not the faces. #deepest-column}
  (5c-6d!? {Moving four cards feels like more progress, but it is five
  hidden cards that now wait under [5s]. #ignore-big-columns})

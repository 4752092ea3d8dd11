Format: 1
Game: beehive
Title: A Ten now, a Jack next
Goal: marked
Theme: last-match-first
Level: medium
Prompt: [Td] matches, and you remember that [Jh] comes up at the next deal. Which card do you play first?
Hint: The working pile holds nine cards. Will [Td] come up again if you leave it?
Hint 2: Taking a card regroups the threes after it, and none before it.
Deal: 66 5d 8c Kc Ad 2d 5s 4d Js 6c 2h 7d Ts 9s 3d 5c 5h Ac Tc Ks 9d 4h Qh 6d 4c Th Td 8s 2c Jd 3h 7s Kh 6s 9h 6h Jh 3s Qs 7h Ah Kd Qd 8h As 4s Qc 8d 9c 7c Jc 3c 2s
Cursor: 142

5h-5c d*12 2s-2h 3c-3d r d*11 7c-7d 9c-9s d r d*7 3s-3c d*4 r d*11 r d*6
9h-9c d*5 r d*10 r d*7 7h-7c d*3 r d*5 7s-7h 3h-3s Jd-Js d*5 Jc-Jd r d*5
6h-6c 6s-6h d*4 r d*4 2c-2s d*4 r d*3 Th-Ts d*5 r d*2 d @start d
  (Td-Th? {You can have both matches in this pass, but then they regroup
  the pack only once. [Td] would have kept, for a pass when you had
  nothing else.})
Jh-Jc! {The Jack completes a set. [Td] lies before it, so it comes back
next pass, and will regroup the pack a second time. #last-match-first}
d*3 r d*3 Td-Th {The Ten came back, and regroups the pack again.}

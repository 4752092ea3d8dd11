Format: 1
Game: beehive
Title: Saving a match
Goal: marked
Theme: last-match-first
Level: hard
Prompt: [8h] matches. You have seen the cards still to come in this pass: [7h], [6s] and [5s]. Which card do you play first?
Hint: Count the working pile. A match on top of a whole number of threes comes back.
Hint 2: Is there a later match in this pass?
Deal: 219 3h Js 7s 9s 4h Ad 6h Qd Ks 3d 8s 3c Jh 2d Td 8d 9h 6c 5d 8c 2c 7d 7c 5h Qs 9c 3s Kc 5c Qh As 9d 4d 6d 2h 8h 4c Kh Tc 2s Ah 7h Jd 4s Ac 6s Th 5s Qc Jc Kd Ts
Cursor: 119

8d-8s 3d-3c d*12 Ts-Td Kd-Ks Jc-Jh r d*9 Jd-Jc d*2 r d*10 Th-Ts d r d*11
r d*8 2s-2d Tc-Th Kh-Kd d*3 Qc-Qd r d*4 Kc-Kh 3s-3d d*2 6d-6h d*3 r d*4
Qh-Qc d*4 r d*8 r d*5 2h-2s d*3 r d*4 d @start d
  (8h-8d? {[8h] was sure to come back. Now you spend both matches in one
  pass, and keep none to change the threes later.})
d 6s-6d! {The last match of the pass moves no earlier card, so [8h] is
still in hand for the next one. #last-match-first}
  (d r d*3 Qs-Qh!? {That is sound too, since you held back the Eight. But the
  last pass had a match that was just as good.})
d r d*5 8h-8d {The Eight came back, and regroups the pack again.}

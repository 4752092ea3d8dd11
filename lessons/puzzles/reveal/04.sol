Format: 1
Game: klondike-1
Title: A home in disguise
Goal: reveal 1 in 3
Theme: reveal
Level: hard
Prompt: It looks like time to draw. There is a card to be turned first.
Hint: [4s] covers two cards, and needs a red 5. Can you see one?
Hint 2: [5h] has two cards on it. Move one across and the other up.
Deal: 14 7c 4d 6s 3s Ah Th 8h Qh Kd 8d Jh 2c 5h 3d 7h Qc Jd 4s 3c 3h 7s 9c 9s 5d Qs 9d 7d 8c As Ks 9h Jc Ts Js 4h 6d Qd Ad 5s Kc 2h 2s 4c 6h Kh Td 8s Ac 5c 2d 6c Tc
Cursor: 57

7s-8d 7h-8c 6s-7h d As-f d*9 Ad-f d*4 2s-f d*6 Ac-f d*2 2d-f 3d-f 5h-6s
2c-f 4d-f d*2 Tc-Jh r d Ks-2 d 9h-Tc 8c-9h d*6 Qd-Ks d*4 4c-5h 3h-4c
3c-f @start 3h-4s! {Splitting a run can be progress: [4c] is free.}
  (d? {The stock was not needed. The red 5 that [4s] wants is on the
  table, inside the long run.})
4c-f 4s-5h {One black 4 has given its place to the other, and a card
turns. #reveal}

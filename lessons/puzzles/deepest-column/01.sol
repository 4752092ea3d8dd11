Format: 1
Game: klondike-3
Title: Two black Fives
Goal: marked
Theme: deepest-column
Level: easy
Prompt: [5c] and [5s] both fit on [6h], and each would turn a card. Which goes?
Hint: There is room for only one. Count the cards under each.
Hint 2: One Five hides a single card. The other hides six.
Deal: 143 Kd Ad 2d 4s Jd Jh 3c 3d Qc Th 3h 9s 3s 7c 6c 2c 5c 9h 5h 2s 9d Td Ac 9c Ks 7s 5d 5s Jc 7h 6h Kh Js 4c 8h 4d Qs Ts 6d Qh As Qd 8c 7d Kc 2h Tc 8s 8d Ah 6s 4h
Cursor: 40

d*3 Qs-Kd Jh-Qs d*2 8c-9d d*3 r d*3 Ts-Jh 9d-Ts d As-f 2s-f 5h-6c d*2
8s-9h Tc-Jd 9h-Tc d*2 r d*4 7d-8c 6c-7d d*2 r d 6h-7c @start 5s-6h! {Six
cards lay under [5s]. A pile that deep needs many moves to clear, so
start on it whenever you can. #deepest-column}
  (5c-6h? {You turn the only card in column 6, and use up the red 6. Six
  cards stay locked under [5s]. #ignore-big-columns})
  (7h-8s!?)

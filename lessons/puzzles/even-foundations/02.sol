Format: 1
Game: klondike-1
Title: A Three with two jobs
Goal: reveal 2 in 2
Theme: even-foundations
Level: medium
Prompt: [3h] can go up, and that would turn a card. Can you get two?
Hint: Another covering card needs [3h].
Hint 2: Put the black 2 on it first. Can the pair then move together?
Deal: 76 9h Jd 7d Jh Th 9c Ac Kd 4d 2c 3d Ts 6d 3c 5d Js 8h Qs 5c 5h Ah 7h 9d Ad Qc Kh 3h Ks 6h 7c 6c 2h As 4s 2s Tc 6s 5s Td 3s Kc 7s 2d Qh 4c Qd 4h 8c 8s 8d 9s Jc
Cursor: 83

Ah-f d*3 6c-7d 5d-6c d 2h-f d As-f d*2 2s-f d*5 3s-f d*8 8c-9h 7d-8c d*2
8d-9c d*2 r d*2 7c-8d 6h-7c d*4 5s-6h d*5 Qh-Ks d*3 4h-5s 3c-4h d*3
Jc-Qh r d*4 Td-Jc 9c-Td d*3 2d-3c d 4c-5d d*3 9s-Th r d 4s-f d Tc-Jd
9h-Tc Ks-1 @start 2c-3h! {No club is up yet, so [2c] needed a red 3.}
  (3h-f!? {One card turns, but [2c] has lost its red 3, and it cannot go
  up before its Ace. In a game you could take the Three back down. Here
  moves are counted.})
3h-4c {The pair moves on, and [3h] has turned its own card after all.
#even-foundations}

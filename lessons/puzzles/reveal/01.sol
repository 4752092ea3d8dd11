Format: 1
Game: klondike-1
Title: A stepping stone
Goal: reveal 1 in 2
Theme: reveal
Level: easy
Prompt: No face-down card can be turned at once. Prepare one.
Hint: Which card on top of a hidden pile is only one step from having a home?
Hint 2: [Ts] needs a red Jack.
Deal: 4 8h Kd As 5d Kh 5s Js Ac 6c 9s 3d 2c 9d Ts 7s Qc 3s Ah 6d 4d Qh Ks 6s 8c 5c Qs 4h 2s 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad
Cursor: 16

As-f 2s-f 4h-5s 7s-8h Qs-Kd d*10 d @start Jh-Qs! {A red Jack is just
what [Ts] was waiting for.}
  (8h-9s? {An empty column, but no King to use it, and nothing has
  turned.})
Ts-Jh {The waste card was worth playing because of what could follow it.
#reveal}

Format: 1
Game: klondike-1
Title: Five cards under a Two
Goal: reveal 1 in 2
Theme: aces-twos
Level: easy
Prompt: Every column looks blocked. Can you still turn a card?
Hint: Which card on the table needs no column to go to?
Hint 2: [2h] is waiting for one card, and you can see it.
Deal: 20 Qh 7h Ac Kc Ts 7c 3h 6d 2c Jc 6s 6h 5d 9d 9h 5h 8c 5c Qc Jh Qs Ks Kh 9s 4s 3d 2h Td Jd 3s 5s Tc Th 9c 3c 8d 8s Qd 6c 2d Kd Js As 7d 8h 4d 4c Ah 2s Ad 4h 7s
Cursor: 26

Ac-f Td-Jc Jc-Qh 2c-f 6d-7c d*15 As-f d*4 d @start Ah-f! {An Ace starts
its foundation at once.}
  (d? {Now [Ah] is covered, and [2h] has to wait for it until the next
  pass.})
2h-f {The Ace made room for the Two, and the Two was covering five
cards. #aces-twos}

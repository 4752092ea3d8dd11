Format: 1
Game: beehive
Title: Three Kings waiting
Goal: marked
Theme: now-or-never
Level: easy
Prompt: [Ks] is on the working pile. Do you take it, or deal on to look for a later match?
Hint: How many cards are in the working pile?
Hint 2: Eight is not a multiple of three.
Deal: 48 Jh 2h 8d Ah 6h 7h 4c 5c 3d 8s Ac 8h Kd 7d 4d Qc 9d 9c 2c 5s 6d Ts 3s Ks 4s 2d 7c Tc Qd Qh Jc 9s 3h 7s 5d 8c Js Kh As 6c 4h 3c Kc 2s Jd Qs 9h Ad Td 5h 6s Th
Cursor: 137

8s-8h d*12 r d*10 Qs-Qc d*2 r d*12 r d*9 Kc-Kd d*3 r d*12 r d*10 Ad-Ac
d*2 r d*6 7s-7d d*5 r d*8 4h-4d d*3 r d*7 Kh-Kc d*4 r d*7 As-Ad d*3 r
d*3 4s-4h @start Ks-Kh! {Eighth in the pile means buried next time.
Taking it clears the Kings, and brings a new rank in from the beehive.
#now-or-never}
  (d? {None of the cards to come fits the garden, and on the next pass
  [Ks] is in the middle of its three.}
  d*6 r d*2 d {[Ks] has gone by unseen, under [2d].})

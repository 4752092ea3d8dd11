Format: 1
Game: beehive
Title: A later match is coming
Goal: marked
Theme: now-or-never
Level: hard
Prompt: [3s] matches now, and [Ad] will match later in this pass. Should you wait for the last one?
Hint: Waiting for the last match works only if the earlier one comes back.
Hint 2: The working pile holds 17 cards.
Deal: 172 8h Kc Tc Ah 9s 9c 4s 2d 3d Jh 9d 4c 2c 6h 6c 5d 5s 6d Qc Ac 6s 8c 2s Ts Qh 5h 7s 3h As Kd 2h Th 4h 3s Js 7h 5c Td Qd 8s 3c Ad Kh Ks 8d 7d 4d Jc 7c 9h Jd Qs
Cursor: 117

6c-6h d*12 r d*7 5c-5d d*5 r d*11 9h-9d d r d*11 Jd-Jh d r d*10 4d-4c d
r d*10 Jc-Jd d r d*5 2h-2c d*6 r d*10 r d*6 Js-Jc 2d-2h 4s-4d 9c-9h
9s-9c @start 3s-3d! {[3s] would be buried next pass, so it cannot wait.
You still get [Ad] in this pass, and [3c] lies right under it.
#now-or-never}
  (d? {You will get the Ace, but [3s] lies before it, so nothing shifts
  it. It stays in the middle of its three.})
d*2 Ad-Ah 3c-3s {Three matches in one pass.}

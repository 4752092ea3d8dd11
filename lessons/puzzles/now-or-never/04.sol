Format: 1
Game: beehive
Title: Only a third Ten
Goal: marked
Theme: now-or-never
Level: medium
Prompt: [Ts] completes no set, and the pass is nearly over. Is it worth taking?
Hint: Before you leave a match, make sure that it will come back.
Hint 2: The working pile holds 23 cards.
Deal: 97 Qs Ac 9s 7d Jc 4s 2d Tc Th 9h 3c 5h Ad 6h 3s 2c Qc 4d Qd 9d 6s Js Ks 7c 5s Kd Jd Jh 8s 5d Qh Ah As Td 6c 2s 8c 3h Kh 8h 9c Ts Kc 7s 4h 3d 8d 5c 7h 6d 4c 2h
Cursor: 104

3s-3c d*12 2h-2c r d*10 3d-3s d*2 r d*11 6d-6h d r d*3 5s-5h d*8 r d*10
5c-5s d r d*8 9c-9h d*3 r d*10 r d*7 3h-3d Tc-Th 2d-2h d @start Ts-Tc!
{A set needs all four, so the third Ten matters as much as the last.
Next pass it would lie under [Kc]. #now-or-never}
  (d? {The next pass deals [Kc] on top of [Ts], and the Tens cannot be
  finished without it.}
  d r d*7 d {[Ts] has gone by unseen, under [Kc].})

Format: 1
Game: klondike-3
Title: Early Six, late Six
Goal: marked
Theme: shift-threes
Level: medium
Prompt: Both black 6s come up on the next pass, and [7d] has room for one. Which do you play?
Hint: Taking a card regroups only the threes after it. Which buried card do you want?
Hint 2: [8s] would take [7d] off its hidden cards. It lies between the two 6s.
Deal: 137 3h Qc Jh 4s 2c As 5c Ah 7d Qd 8d Ks 4d Ac 3d 8h Kh 9c 9h 8c 6h 5h Ad 4h 4c 5d Jd Tc Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d
Cursor: 52

As-f Tc-Jh 2c-3h 3d-4s Ac-f 2c-f d*6 2s-f d*2 r d*4 9d-Tc d*4 r d*6
Js-Qd d*2 r d*4 Th-Js d*3 r d*4 5s-6h 4d-5s Qd-Ks @start d*3 r d 6s-7d!
{[6s] comes before [8s], so taking it moves [8s] to the top of a three
on the next pass. #shift-threes}
  (d*5 6c-7d? {[6c] comes after [8s], so nothing before it changes. [8s]
  is as buried as ever.}
  d r d*4 d {[8s] is still at the bottom of its three.})
d*6 r d*4 8s-9d {[8s] came to the top, and is a home for [7d].}

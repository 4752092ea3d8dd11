Format: 1
Game: klondike-3
Title: The Seven in your hand
Goal: marked
Theme: shift-threes
Level: medium
Prompt: [7c] is on the waste and fits on [8d]. So would [7s], at the start of the next pass. Which card do you play next?
Hint: [5h] and [5d] both cover cards, and both need a black 6.
Hint 2: [6s] lies just after [7s]. What happens to it when [7s] leaves?
Deal: 163 9h 8c 3h Ah 6h 5d 9c Tc Ks 4h Qh 9s 6d 8h 5h 2c 8s 5s 8d Ac 4c Kh 7d 3s 2h Kc 2s Ad Qd Js 7s 6s Qc 2d 5c Jc 6c 9d Kd 3d 3c Ts Td Qs Jd 7c As 7h 4d Th 4s Jh
Cursor: 38

Ad-f 4c-5d Ac-f 2s-3h 3h-4c 8c-9h Kc-2 d*2 2d-f d*6 r d*4 3c-4h 2h-3c
d*4 r d*6 7h-8c As-f 2s-f 3s-f @start d
  (7c-8d? {[7c] came near the end of the pass, so the early threes stay
  the same. [6s] is still buried, and [7s] has lost its spot.}
  d*2 r d d {[6s] is still at the bottom of its three.})
d
  (4s-f!?)
  (4s-5h!?)
r d 7s-8d! {With [7s] gone, [6s] will be the third card of the next
pass, and come up at its first draw. #shift-threes}
d*6 r d 6s-7d 5h-6s {[6s] came to the top, and a card turns.}

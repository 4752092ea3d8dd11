Format: 1
Game: klondike-3
Title: The price of a column
Goal: marked
Theme: empty-without-king
Level: hard
Prompt: The run under [6s] fits on [7d], and would empty column 3. Is there a better use for [7d]?
Hint: Both Kings that are still to be drawn are buried in their threes. So is [Ac].
Hint 2: [6c] tops the fourth three, and [Ac] comes right after it.
Deal: 109 8s 3c 7d 6s 8d 9c 7s Js 6d 4h As 3d Kh Qh 2d Ks Qd 5c 6h Th Jc 8h 7c 3s 4c Td 5h Ad 9s 4d 9d 2c 4s 2s Jh 5d 9h Kc 7h 2h 6c Ac Jd 8c 3h Qc Tc Kd Ah Ts Qs 5s
Cursor: 25

Ad-f 2d-f Jc-Qh Th-Jc 9c-Th 7d-8s 8d-9c 5h-6s d*7 Ah-f d 5s-6h 4h-5s r
d*4 2h-f @start d
  (6s-7d? {The column is empty, but no King comes to the top to fill it,
  and [6c] can no longer be played. #empty-without-king}
  d*4 r d*3 d {[6c] is on top, and no red 7 is free for it.})
d*3 r d*4 6c-7d! {Taking [6c] regroups the threes, and brings up both
[Ac] and [Kd] on the next pass. That will be the time to empty a column.
#shift-threes}
d*3 r d*4 Ac-f {The threes have shifted, and [Ac] is up.}

Format: 1
Game: vegas-3
Title: A King in the way
Goal: marked
Theme: count-the-passes
Level: medium
Prompt: [Ks] fits the empty column. One pass is left after this. Play on as far as the next card that you should take.
Hint: Taking a card moves each later one a place forward on the last pass.
Hint 2: As things stand, the last pass has [3h] and [Ah] on top of their threes.
Deal: 3389
Cursor: @start

d*4 9c-Th 5d-6c Jd-Qs Tc-Jd Qd-Kc d*2 Js-Qd Th-Js 4s-5d 6d-7c Qs-Kd 9d-Tc As-f Kc-3 5s-6d 4d-5s Kd-1 Ad-f
9h-Ts d*2 r d*2 8c-9d d*2 @start
d! {With the King left where he is, the last pass brings up [3h] and [Ah].}
  (Ks-5? {Every later card moves a place forward, so the last pass buries [3h] and [Ah] in their threes.})
d r d 7h-8c! {The last pass is the one that you arranged. The King comes back too, from under [3h]. #count-the-passes}

Format: 1
Game: vegas-3
Title: In the right order
Goal: play 7h-f 6c-f in 4
Theme: cash-in
Level: hard
Prompt: The last pass is over. Get [7h] and [6c] up.
Hint: [7h] is next for its foundation, but it is covered. So is [6c].
Hint 2: [5d] needs a black Six to move to, and [6s] is on the waste.
Foundations: 5c 2d 6h 2s
Waste: ... Kd 9c 6s
1: 8s 7h 6c 5d
2: x | 7d
3: x*2 | Jc
4: x*3 | Js
5: x*4 | 9s
6: x*5 | Qc
7: x*6 | Qs
Pass: 3
Cursor: 0

6s-7d! {The Six scores nothing itself, but it gives [5d] somewhere to go. #cash-in}
  (6c-7d? {That frees [7h], but [5d] has come along, and now [6s] has no place to take it from.})
5d-6s 6c-f 7h-f {Both go up.}

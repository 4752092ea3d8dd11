Format: 1
Game: vegas-1
Title: Under the Five
Goal: play 6h-f 7h-f in 3
Theme: cash-in
Level: medium
Prompt: The stock is spent. Get two more cards up.
Hint: The hearts foundation is waiting for [6h].
Hint 2: The card on it has another place to go.
Foundations: 2c Ad 5h 2s
Waste: ... Kd 9c 5s
1: 7s 6h 5c
2: x | 6d
3: 7h
4: x*3 | Jc
5: x*4 | Js
6: x*5 | Qc
7: x*6 | Qs
Cursor: 0

5c-6d! {The other red Six takes the Five, and [6h] is free. #cash-in}
  (5s-6d? {[5s] has taken the only other place for [5c], so [6h] stays covered.})
6h-f 7h-f {Ten more points.}

Format: 1
Game: vegas-1
Title: The last five points
Goal: marked
Theme: cash-in
Level: easy
Prompt: The stock is spent. What gets the best score?
Hint: Only cards on the foundations count.
Hint 2: Which card is the hearts foundation waiting for?
Foundations: 2c Ad 4h 2s
Waste: ... Kd 9c 4s
1: 6c 5h
2: x | Jc
3: x*2 | Js
4: x*3 | 9s
5: x*4 | 9d
6: x*5 | Qc
7: x*6 | Qs
Cursor: 0

5h-f! {Five more points. No card will ever need [5h] now. #cash-in}
  (4s-5h? {[4s] fits, but leads nowhere, and it covers a card that could have scored.})

Format: 1
Game: klondike-1
Title: Rule 3: part of a run
Goal: play 9c-f in 2
Theme: rule-3
Level: easy
Prompt: [9c] is next for its foundation, but two cards lie on it. Free it and send it up.
Hint: [8h] can take [7s] with it. Is there another black 9?
Foundations: 8c 5d 5h 5s
1: Kh Qs
2: x | 9c 8h 7s
3: x*2 | Kd
4: x | Jc
5: x*2 | 9s
6: x | 7h
7: x*3 | Js
Stock: ...

8h-9s {The lower part of the run has moved, and [9c] is free.}
9c-f {You can split a run anywhere, if the part that you pick up fits.}

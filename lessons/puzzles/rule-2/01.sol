Format: 1
Game: klondike-1
Title: Rule 2: two Threes
Goal: play 3h in 1
Theme: rule-2
Level: easy
Prompt: [3c] and [3h] both show, but only one can move. Move it.
Hint: A 3 needs a 4 of the other colour.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts @start
3h-4c {A red 3 goes on a black 4. [3c] has to wait for a red one.}

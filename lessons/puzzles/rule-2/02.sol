Format: 1
Game: klondike-1
Title: Rule 2: three homes
Goal: play Tc 8h 7c in 3
Theme: rule-2
Level: easy
Prompt: Find a home in the tableau for each of [Tc], [8h] and [7c].
Hint: Each needs a card one rank higher, of the other colour. A 10 goes on a Jack.
Deal: 17

As-f Ac-f @start
Tc-Jd 8h-9c 7c-8h {Black 10 on red Jack, red 8 on black 9, black 7 on red 8.}

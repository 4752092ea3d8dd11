Format: 1
Game: klondike-1
Title: Rule 3: four at once
Goal: play 9c in 1
Theme: rule-3
Level: easy
Prompt: Move all four face-up cards of column 6 in one go.
Hint: Pick the run up by its highest card, [9c]. That is the only one that has to fit.
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js @start
9c-Td {[9c] fits on [Td], and the other three come along.}

Format: 1
Game: klondike-1
Title: Rule 4: turn a card
Goal: reveal 1 in 1
Theme: rule-4
Level: easy
Prompt: Make a face-down card turn over.
Hint: All the face-up cards of a column must leave it. Which run has somewhere to go?
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd @start
Jd-Qc {With [Jd] and [Tc] gone, the card under them turns over by itself.}

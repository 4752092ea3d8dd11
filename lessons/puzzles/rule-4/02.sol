Format: 1
Game: klondike-1
Title: Rule 4: turn two
Goal: reveal 2 in 2
Theme: rule-4
Level: easy
Prompt: Turn two face-down cards, one with each move.
Hint: Take each card that lies on a face-down one, and look for its home.
Deal: 80

Ac-f Jh-Qc Ah-f Qh-Ks Kh-1 @start
Tc-Jh 2s-3h {Two moves, and two new cards to play with.}

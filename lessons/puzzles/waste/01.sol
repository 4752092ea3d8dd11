Format: 1
Game: klondike-1
Title: Find the waste
Goal: tap waste
Theme: waste
Level: easy
Prompt: Tap the waste.
Hint: Look for the card that was drawn last.
If stock: That is the stock, where cards wait face down to be drawn.
If waste: [2c] was drawn last, so it lies on top and can be played.
If foundations: That is a foundation, where a suit is collected.
If tableau: That is a column of the tableau.
Deal: 80

Ac-f Jh-Qc Ah-f Qh-Ks Kh-1 Tc-Jh 2s-3h 5s-6d Qc-Kh As-f 2s-f Ks-2 d*2 @start

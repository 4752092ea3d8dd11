Format: 1
Game: klondike-1
Title: Find the tableau
Goal: tap tableau
Theme: tableau
Level: easy
Prompt: Tap any part of the tableau.
Hint: It takes up more room than anything else.
If stock: That is the stock, where cards wait face down to be drawn.
If waste: That is the waste, where drawn cards land.
If foundations: That is a foundation, where a suit is collected.
If tableau: The seven columns together are the tableau.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts 3h-4c d @start

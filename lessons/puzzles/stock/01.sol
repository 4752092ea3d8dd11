Format: 1
Game: klondike-1
Title: Find the stock
Goal: tap stock
Theme: stock
Level: easy
Prompt: Tap the stock.
Hint: All its cards are face down.
If stock: In a game, each click here draws a card.
If waste: That is the waste, where drawn cards land.
If foundations: That is a foundation, where a suit is collected.
If tableau: That is a column of the tableau.
Deal: 98

Ac-f Kh-1 Qs-Kh Jh-Qs Ad-f d*2 @start

Format: 1
Game: klondike-1
Title: Find the foundations
Goal: tap foundations
Theme: foundations
Level: easy
Prompt: Tap any of the foundations.
Hint: There are four, and two of them hold an Ace.
If stock: That is the stock, where cards wait face down to be drawn.
If waste: That is the waste, where drawn cards land.
If foundations: There is one for each suit. Clubs and diamonds have been started.
If tableau: That is a column of the tableau.
Deal: 98

Ac-f Kh-1 Qs-Kh Jh-Qs Ad-f d @start

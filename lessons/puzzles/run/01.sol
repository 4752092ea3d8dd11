Format: 1
Game: klondike-1
Title: A run on the table
Goal: tap 3
Theme: run
Level: easy
Prompt: Tap the run that goes black, red, black.
Hint: Two runs have three cards. Compare their colours.
If stock: That is the stock, where cards wait face down to be drawn.
If waste: That is the waste, where drawn cards land.
If foundations: That is a foundation, where a suit is collected.
If tableau: That column has fewer than three face-up cards.
If 6: [5h] [4c] [3h] is a run too, but it goes red, black, red.
If 3: [5c] [4h] [3c]: each card is one lower than the last, and the other colour.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts 3h-4c d 4h-5c 3c-4h Qd-Ks 2s-f Ad-f 4c-5h @start

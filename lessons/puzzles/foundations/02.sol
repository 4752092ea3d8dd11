Format: 1
Game: klondike-1
Title: Waiting for an Ace
Goal: tap f-c
Theme: foundations
Level: easy
Prompt: Tap the foundation that is still waiting for its Ace.
Hint: A foundation is empty until its Ace arrives.
If stock: That is the stock, where cards wait face down to be drawn.
If waste: That is the waste, where drawn cards land.
If foundations: That one has its Ace already. Look for an empty one.
If tableau: That is a column of the tableau.
If f-c: The clubs cannot start until their Ace turns up.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts 3h-4c d 4h-5c 3c-4h Qd-Ks 2s-f Ad-f 4c-5h @start

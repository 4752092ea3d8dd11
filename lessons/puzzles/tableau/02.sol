Format: 1
Game: klondike-1
Title: The deepest column
Goal: tap 5
Theme: tableau
Level: easy
Prompt: Later in a game, the columns no longer go up in steps. Tap the one with the most face-down cards.
Hint: Count only the card backs above the face-up cards.
If stock: That is the stock, where cards wait face down to be drawn.
If waste: That is the waste, where drawn cards land.
If foundations: That is a foundation, where a suit is collected.
If tableau: Another column has more face-down cards. Count only the backs.
If 5: Three cards are still hidden under [Ks]. No other column hides more than two.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts 3h-4c d 4h-5c 3c-4h Qd-Ks 2s-f Ad-f 4c-5h @start

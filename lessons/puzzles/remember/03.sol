Format: 1
Game: klondike-3
Title: First three, bottom
Goal: choose 3
Theme: shift-threes
Level: medium
Prompt: [2s] could go up. You remember that it is the very first card of the stock, under [9c] and [8d]. What will it take to reach it?
Hint: Which cards come before it?
Choice 1: Playing any one card
Choice 2: Playing any two cards
Choice 3: Clearing the cards that lie on it
If 1: A card shifts only the cards after it, and the Two is first.
If 2: No shift can move the first card of the stock.
If 3: Yes. No shift can help a card in the first three, so note those three cards first. #shift-threes
Deal: 1000004

Ad-f 9s-Td As-f Kc-1 d*8 @start

Format: 1
Game: klondike-3
Title: Eight cards by heart
Goal: choose Ah
Theme: keep-keys
Level: easy
Prompt: You have learnt the top cards in order: [6c] [4h] [Ah] [2c] [8h] [Jc] [Jd] [6s]. Which is your second key?
Hint: Go along the list, and stop at each card that could be played now.
Choice 1: 4h
Choice 2: Ah
Choice 3: Jc
If 4h: That is the second top card, but no black Five is there to take it.
If Ah: Yes. [6c] fits on [7d], and the Ace can go up. #keep-keys
If Jc: It fits on [Qh], but two cards before it can be played too.
Deal: 1000319

Ad-f d*8 @start

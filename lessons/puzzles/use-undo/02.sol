Format: 1
Game: klondike-1
Title: Keep it or go back?
Goal: choose 2
Theme: use-undo
Level: medium
Prompt: First you tried [6s] on [7h]. It turned a Four of clubs, which had no move. You undid that and moved [6c] there instead, turning [4h]. Which line do you keep?
Hint: Can the card that has just turned move, and would that turn another?
Choice 1: Go back to the Six of spades: it covers more cards
Choice 2: Keep this one
If 1: Depth is the best guide while you do not know what will turn up. Now you do know, so compare what each card lets you do.
If 2: Yes. [4h-5s] turns a second card, and [3c] can follow it to turn a third. #use-undo
Deal: 455

Ad-f Ts-Jh 2d-f d*3 9d-Ts 8s-9d d*2 7h-8s 6c-7h @start

Format: 1
Game: klondike-1
Title: Which red Three?
Goal: choose 3d
Theme: use-undo
Level: easy
Prompt: Both red Threes fit on [4c]. Try each on the lesson's table, which is deal 449. Which one lets you turn more cards before you have to draw?
Hint: Move one Three, and play on until no card can be turned. Then undo back to here, and move the other.
Choice 1: 3h
Choice 2: 3d
If 3h: [3h] covers more cards, so it is the better guess. But the card that it turns has no move. Undo, and try the other.
If 3d: Yes. It turns a Six that fits at once, and a whole chain follows. Only looking could tell you that. #use-undo
Deal: 449

Jh-Qs 2s-3d 9d-Tc Tc-Jh Qs-Kh Kh-1 d*2 4c-5h @start

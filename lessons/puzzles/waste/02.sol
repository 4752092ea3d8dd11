Format: 1
Game: klondike-1
Title: Under the top card
Goal: choose 2
Theme: waste
Level: easy
Prompt: You have drawn seven cards. The first was [5s], and the last two were [Kc] and [9c]. If you play [9c] on [Td], what does the waste offer next?
Hint: Each card that you drew landed on the one before.
Choice 1: 5s
Choice 2: Kc
Choice 3: Nothing, until I draw again
If 1: It was drawn first, so it lies at the very bottom.
If 2: It was drawn just before [9c], so it lies right under it.
If 3: There is no need to draw. Whichever card is on top of the waste can be played.
Deal: 98

Ac-f Kh-1 Qs-Kh Jh-Qs Ad-f d*7 @start

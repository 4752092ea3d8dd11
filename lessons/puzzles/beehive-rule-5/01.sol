Format: 1
Game: beehive
Title: Rule 5: three at a time
Goal: choose 3
Level: easy
Prompt: Nothing matches, so you deal three cards. Which of them can you try to play first?
Hint: They land on the working pile one on top of another.
Choice 1: Any of the three
Choice 2: The first one dealt
Choice 3: The third one dealt
If 1: You see only one of them. The other two lie under it.
If 2: The other two land on top of it.
If 3: It lands on top. If you play it, you see the second and can try that.
Deal: 11

2h-2s 9s-9h Td-Tc @start

Format: 1
Game: klondike-3
Title: Nothing played
Goal: choose 7h
Theme: shift-threes
Level: easy
Prompt: The stock began [2h] [4c] [5h], then [3d] [4s] [7h]. You play no waste card. Which card is on top after the second draw of the next pass?
Hint: Turning the waste over keeps its order.
Choice 1: 3d
Choice 2: 4s
Choice 3: 7h
If 3d: That is the first card of its three, so it lands at the bottom.
If 4s: That stays in the middle. Nothing has left the stock to move it.
If 7h: Yes. With nothing played, every pass shows the same threes.
Deal: 1023

Ac-f d*2 @start

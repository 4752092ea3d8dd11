Format: 1
Game: klondike-3
Title: A later card played
Goal: choose 3c
Theme: shift-threes
Level: medium
Prompt: The stock began [Ts] [5h] [7h], then [Kd] [Qh] [3c], then [Kh] [7d] [7c]. You play [7c] and nothing else. Which card is on top after the second draw of the next pass?
Hint: Does the Seven come before those cards, or after them?
Choice 1: Qh
Choice 2: 3c
Choice 3: Kh
If Qh: That is still the fifth card.
If 3c: Yes. A card that leaves shifts only the cards after it. The earlier threes stay as they were. #shift-threes
If Kh: That would come up if an earlier card had left. The Seven lay after it.
Deal: 1040

d*3 @start

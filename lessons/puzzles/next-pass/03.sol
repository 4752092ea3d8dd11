Format: 1
Game: klondike-3
Title: Further along
Goal: choose Ah
Theme: shift-threes
Level: medium
Prompt: The stock runs [Ad] [Th] [Js], then [8s] [Kh] [Qs], then [Ah] [Td] [7d]. Again you play only [Js]. Which card is on top after the second draw of the next pass?
Hint: Cross out the Jack, then count six cards from the start.
Choice 1: Kh
Choice 2: Qs
Choice 3: Ah
If Kh: That is now the fourth card, at the bottom of the second three.
If Qs: That was the sixth card. With the Jack gone it is the fifth.
If Ah: Yes. Every later card comes one place sooner, so the first card of one three becomes the top card of the three before. #shift-threes
Deal: 1026

As-f d*8 r d @start

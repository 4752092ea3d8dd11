Format: 1
Game: klondike-3
Title: One card played
Goal: choose 8s
Theme: shift-threes
Level: easy
Prompt: The stock runs [Ad] [Th] [Js], then [8s] [Kh] [Qs], then [Ah] [Td] [7d]. You play [Js] and nothing else. Which card is on top after the first draw of the next pass?
Hint: Cross out the Jack, then count three cards from the start.
Choice 1: Th
Choice 2: 8s
Choice 3: Qs
If Th: That is on top as soon as the Jack leaves. But on the next pass it is only the second card.
If 8s: Yes. It moves up into the place that the Jack left. #shift-threes
If Qs: That is the fifth card once the Jack has gone. The first draw stops at the third.
Deal: 1026

As-f d*8 r d @start

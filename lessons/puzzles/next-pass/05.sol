Format: 1
Game: klondike-3
Title: A whole three played
Goal: choose 7d
Theme: shift-threes
Level: hard
Prompt: The stock runs [Ad] [Th] [Js], then [8s] [Kh] [Qs], then [Ah] [Td] [7d]. This time you play [Js], [Th] and [Ad]. Which card is on top after the second draw of the next pass?
Hint: Cross out all three, then count six cards.
Choice 1: Ah
Choice 2: Td
Choice 3: 7d
If Ah: That comes up when one card has left. Here three have.
If Td: That would come up if two cards had left.
If 7d: Yes. Take out three cards and the later threes are just as they were, one draw sooner. #shift-threes
Deal: 1026

As-f d*8 r d @start

Format: 1
Game: klondike-3
Title: A quiet finish
Goal: choose 1
Theme: some-deals-lose
Level: medium
Prompt: Early in this pass you played [Ah] and [As] from the waste. The last four draws offered nothing. What now?
Hint: What does playing a waste card do to the threes after it?
Choice 1: Go through the stock again
Choice 2: Deal again
If 1: Yes. Taking the Aces regrouped the threes, and [Jd] will come to the top and fit on [Qs]. Give up only after a whole pass with nothing to play. #shift-threes
If 2: Too soon. Two cards have left the stock, so the next pass brings different cards to the top.
Deal: 62

Ac-f d Ah-f d*3 As-f d*4 @start

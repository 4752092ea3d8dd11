Format: 1
Game: klondike-3
Title: Which move to study
Goal: choose 2
Level: medium
Prompt: A review says that move 12 lost the game through bad luck. It also lists move 30, made when the game was already lost, at a cost of 20 points. Which do you study?
Hint: At move 30, could you have known that the game was lost?
Choice 1: Move 12, since it lost the game
Choice 2: Move 30, since it cost the most
Choice 3: Neither, since nothing could be done
If 1: On what you could see, move 12 was about as good as any. You would be right to make it next time too.
If 2: Yes. You could not know that this game was lost. In other games that look the same, that choice throws away one in five.
If 3: That is true of this deal only. You will meet a position like move 30 again, with other cards hidden.
Deal: 409

d*2 Ad-f 2d-f d*6 r d*2 @start

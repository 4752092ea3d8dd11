Format: 1
Game: klondike-3
Title: Am I getting better?
Goal: choose 3
Level: medium
Prompt: Last week you won 4 games of 10, and gave up 50 points a game. This week you won 2 of 10, and gave up 25 points a game. What is most likely?
Hint: Which of the two figures leaves out the luck of the cards?
Choice 1: I am playing worse
Choice 2: Nothing has changed
Choice 3: I am playing better, with worse cards
If 1: Ten games say very little about a win rate. The same player often wins 4 in one week and 2 in the next.
If 2: The wins could be chance, but your choices now cost half of what they did.
If 3: Yes. Points given up leave out the turn of the cards, so they show progress long before wins do.
Deal: 407

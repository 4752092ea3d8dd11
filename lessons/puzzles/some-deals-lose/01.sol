Format: 1
Game: klondike-3
Title: A quiet pass
Goal: choose 2
Theme: some-deals-lose
Level: easy
Prompt: You have been through the whole stock. No top card fitted anywhere, and nothing on the table can move. What now?
Hint: What will the next pass show, if you have played nothing?
Choice 1: Go through the stock again
Choice 2: Deal again
If 1: Turning the waste over does not shuffle it. You would see the same eight top cards.
If 2: Yes. The next pass would be the same as this one. There was never a move to make, so there is nothing to regret. #some-deals-lose
Deal: 30

d*8 @start

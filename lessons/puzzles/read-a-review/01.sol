Format: 1
Game: klondike-3
Title: A line that adds up
Goal: choose 2
Level: easy
Prompt: You lose a game, and its review says: “The deal gave you 60%. The cards took 55 points and your choices 5.” What should you make of it?
Hint: Which of the two numbers was in your hands?
Choice 1: I threw away a game that I should have won
Choice 2: I played well, and the cards turned badly
Choice 3: The deal could never have been won
If 1: Your choices cost only 5 points. A chance of 60% still loses four games in ten.
If 2: Yes. Only the 5 points were yours, so there is little to change.
If 3: This line cannot tell you that, since the chances never see a hidden card. The headline does.
Deal: 409

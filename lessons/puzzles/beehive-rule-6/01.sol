Format: 1
Game: beehive
Title: Rule 6: a pass with no match
Goal: choose 1
Level: easy
Prompt: You have dealt the whole pack, and could not use one card. What will another pass bring?
Hint: Turning the working pile over does not shuffle it.
Choice 1: The same cards, so the game is lost
Choice 2: New cards, because the pack is shuffled
Choice 3: The cards that were second in each three
If 1: No card has left the pack, so it falls into the same threes for ever.
If 2: The working pile is only turned over. Its order never changes.
If 3: The threes shift only when a card is played, and none was.
Deal: 110

Ad-Ah d*12 @start

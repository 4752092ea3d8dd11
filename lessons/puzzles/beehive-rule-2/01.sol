Format: 1
Game: beehive
Title: Rule 2: make one pile of two
Goal: tap 5 6
Level: easy
Prompt: Two piles in the garden could be joined. Tap either of them.
Hint: Look for a rank that shows twice in the garden.
If pack: That is the pack, which you deal from.
If waste: That is the working pile, where dealt cards land.
If hive: That is the beehive.
If garden: No other garden pile has that rank.
If sets: That is where finished sets are put aside.
If 2: [9h] can take [9s] from the beehive, but no other garden pile is a 9.
If 5: [2s] and [2h] can share a pile. That makes room for a card from the beehive.
If 6: [2s] and [2h] can share a pile. That makes room for a card from the beehive.
Deal: 11

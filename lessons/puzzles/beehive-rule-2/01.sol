Format: 1
Game: beehive
Title: Rule 2: make one pile of two
Goal: marked
Level: easy
Prompt: Two piles in the garden can become one. Join them.
Hint: Look for a rank that shows twice in the garden.
Deal: 11

2h-2s! {The 2s now share a pile, which makes room for the top card of the beehive.}
  (9s-9h!? {That is a good match too, but it comes from the beehive. Join two garden piles.})

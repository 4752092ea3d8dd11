Format: 1
Game: beehive
Title: Rule 1: another match
Goal: play 2d in 1
Level: easy
Prompt: Two cards are on offer outside the garden. Play the one that fits.
Hint: Look at the top of the working pile as well as the beehive.
Deal: 11

2h-2s 9s-9h Td-Tc d*3 @start
2d-2h {The 2 joins the 2s. [Jc] must wait, for the garden has no Jacks.}

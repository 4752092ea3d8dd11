Format: 1
Game: beehive
Title: Rule 1: a match
Goal: play Ac in 1
Level: easy
Prompt: One card can be played into the garden. Play it.
Hint: Compare the top of the beehive with each garden pile.
Deal: 164

Js-Jh Ad-As Jc-Js @start
Ac-Ad {An Ace goes on the Aces. Its suit does not matter.}

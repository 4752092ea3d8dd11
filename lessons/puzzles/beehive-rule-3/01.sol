Format: 1
Game: beehive
Title: Rule 3: four of a kind
Goal: play Ah in 1
Level: easy
Prompt: Finish a set.
Hint: Which garden pile has three cards and is offered its fourth?
Deal: 164

Js-Jh Ad-As Jc-Js Ac-Ad 2h-2c d 5s-5d Th-Td 8d-8s d @start
Ah-Ac {That is all four Aces. They leave the garden by themselves.}

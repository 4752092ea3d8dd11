Format: 1
Game: beehive
Title: Rule 4: who moves in?
Goal: tap hive
Level: easy
Prompt: [Jd] is about to finish the Jacks, and leave a space. Tap the card that will fill it.
Hint: One pile always has first claim on a space, for as long as it has cards.
If pack: Cards never go straight from the pack to the garden.
If waste: The working pile fills a space only when the beehive is empty.
If hive: The beehive fills every space while it lasts, so [Qd] moves in.
If garden: Garden piles stay where they are. A new card comes in from outside.
If sets: That is where finished sets are put aside.
Deal: 164

Js-Jh Ad-As Jc-Js Ac-Ad 2h-2c d 5s-5d Th-Td 8d-8s d Ah-Ac d 2d-2h d*3 Tc-Th 5h-5s @start

Format: 1
Game: beehive
Title: Find the working pile
Goal: tap waste
Level: easy
Prompt: Three cards have been dealt from the pack. Tap the pile that they went to.
Hint: It lies beside the pack.
If pack: That is the pack, which you deal from.
If waste: That is the working pile. Of the three cards, you see only [5s].
If hive: That is the beehive.
If garden: That is a pile of the flower garden.
If sets: That is where finished sets are put aside.
Deal: 164

Js-Jh Ad-As Jc-Js Ac-Ad 2h-2c d @start

Format: 1
Game: beehive
Title: Find the beehive
Goal: tap hive
Level: easy
Prompt: Tap the beehive.
Hint: It is face up, but it is neither in the garden nor beside the pack.
If pack: That is the pack, which you deal from.
If waste: That is the working pile, where dealt cards land.
If hive: [Kc] is the only card of the beehive that you can see or play.
If garden: That is a pile of the flower garden.
If sets: That is where finished sets are put aside.
Deal: 164

Js-Jh Ad-As Jc-Js Ac-Ad 2h-2c d @start

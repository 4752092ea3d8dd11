Format: 1
Game: beehive
Title: Rule 4: an empty beehive
Goal: choose 2
Level: easy
Prompt: [Kd] is about to finish the Kings, and the beehive is empty. What fills the space?
Hint: With the beehive gone, one other pile is face up.
Choice 1: The top card of the pack
Choice 2: The card under [Kd]
Choice 3: Nothing: it stays empty
If 1: Cards never go straight from the pack to the garden.
If 2: Once the beehive is empty, the working pile fills the spaces.
If 3: A space stays empty only while the working pile is empty too.
Deal: 164

Js-Jh Ad-As Jc-Js Ac-Ad 2h-2c d 5s-5d Th-Td 8d-8s d Ah-Ac d 2d-2h d*3 Tc-Th 5h-5s Jd-Jc Kh-Kc Qs-Qd
Ks-Kh Qc-Qs d*3 @start

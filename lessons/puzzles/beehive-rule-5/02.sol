Format: 1
Game: beehive
Title: Rule 5: round again
Goal: play Qc in 3
Level: easy
Prompt: The pack has run out, and nothing matches. Start a new pass, and play the first card that fits.
Hint: Click the empty pack to turn the working pile over. Then click it again to deal.
Deal: 311

3d-3s Th-Ts d*3 Jh-Jd Js-Jh d*2 8s-8c d 2d-2h d*3 Tc-Th d*2 2c-2d d 2s-2c 8d-8s Td-Tc @start
r d Qc-Qh {The working pile becomes the pack again, as often as you like.}

Format: 1
Game: klondike-1
Title: Rule 1: two in a row
Goal: play 3c-f 3s-f in 2
Theme: rule-1
Level: easy
Prompt: Two cards can go to the foundations. Send both up.
Hint: Read the top card of each foundation, and look for the next of that suit.
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js 9c-Td 3c-4h Kd-1 2c-f Ah-f 2s-f
@start
3s-f 3c-f {Each 3 follows the 2 of its own suit. [4h] must wait for the 2 and 3 of hearts.}

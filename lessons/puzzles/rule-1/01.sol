Format: 1
Game: klondike-1
Title: Rule 1: the next card up
Goal: play 2s-f in 1
Theme: rule-1
Level: easy
Prompt: Two foundations have their Aces. One card can follow. Send it up.
Hint: After an Ace comes the 2 of the same suit.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts 3h-4c d 4h-5c 3c-4h Qd-Ks @start
2s-f {[2s] follows [As]. The hearts need their own 2.}

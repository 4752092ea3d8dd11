Format: 1
Game: klondike-1
Title: Rule 6: from the waste
Goal: play 4h in 1
Theme: rule-6
Level: easy
Prompt: You have just drawn a card. Play it.
Hint: A card from the waste follows the same rules as any other.
Deal: 1

Ah-f As-f Js-Qh 9d-Ts 3h-4c d @start
4h-5c {A red 4 goes on a black 5, wherever it comes from.}

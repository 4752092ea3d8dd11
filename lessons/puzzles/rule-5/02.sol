Format: 1
Game: klondike-1
Title: Rule 5: make room
Goal: reveal 1 in 2
Theme: rule-5
Level: easy
Prompt: [Kd] and [Kh] both lie on hidden cards, and have nowhere to go. Make room, and move one of them.
Hint: Columns 1 and 3 hold one card each. Can either card leave?
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js 9c-Td @start
3c-4h {A column is empty.}
Kd-1 {A King moves in, and the card under him turns over.}

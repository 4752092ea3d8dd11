Format: 1
Game: klondike-3
Title: A Ten for a Nine
Goal: plan
Theme: make-a-plan
Level: easy
Prompt: No move in the columns turns a card. The stock can help.
Hint: Both red Nines cover cards. What do they need?
Hint 2: [Ts] is on top of the second three. Count the cards under each Nine.
Deal: 1000613
Cursor: 11

As-f 9s-Th 3s-4d d*8 @start r d*2 Ts-Jh
9d-Ts! {Two steps, in a column that hid five cards. #make-a-plan}
  (9h-Ts? {That column hid only one card. [9d] covers five, and has lost the Ten.})

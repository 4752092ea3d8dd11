Format: 1
Game: klondike-3
Title: A King from nowhere
Goal: plan
Theme: make-a-plan
Level: medium
Prompt: Both black Queens cover cards, and no column is empty.
Hint: A black Queen needs a red King, and a King needs a column. Which column can you empty?
Hint 2: [7s] fits on [8h]. Then fetch [Kd], and count the cards under each Queen.
Deal: 1000080
Cursor: 73

As-f Jd-Qs d*8 r d*3 Ad-f d 2d-f 3d-f d*4 r d*6 Ah-f d*2 r d*3 4c-5h d*4 r d*2 2s-f 3s-f Qd-Ks 3h-4c
Js-Qd 2c-3h 8h-9s d*5 r d*3 Jh-Qc d*4 r d*4 Td-Js 9s-Td 2h-f @start 7s-8h d*2 r d*4 Kd-7
Qs-Kd! {The Queen needed a King, the King a column, and the Seven gave one. That column hid five
cards. #make-a-plan}
  (Qc-Kd? {That column hid only one card. [Qs] covers five, and has lost the King.})

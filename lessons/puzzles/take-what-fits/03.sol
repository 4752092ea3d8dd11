Format: 1
Game: vegas-3
Title: The last pass
Goal: marked
Theme: take-what-fits
Level: medium
Prompt: This is the last pass, and no move turns a card yet. What do you play?
Hint: Nothing that you draw past will come round again.
Hint 2: [Kc] needs an empty column. What would take [4d] out of column 1?
Deal: 3366
Cursor: @start

Ah-f Jd-Qc d*4 Ad-f d Ts-Jd d 7c-8d d Th-Jc d r d 6h-7c d*5 3s-4d d 5s-6h 4h-5s 8d-9s 9h-Ts 9s-Th r d
As-f @start
5c-6d! {[5c] is a home for [4d], and that will free a column for [Kc]. #take-what-fits}
  (d? {[5c] is buried in the waste, and there is no pass left to bring it back.})
4d-5c Kc-1 {The King moves, and a card turns.}

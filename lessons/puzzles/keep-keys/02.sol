Format: 1
Game: klondike-3
Title: One empty column
Goal: plan
Theme: keep-keys
Level: medium
Prompt: Two plans of two steps each turn a card. Which leaves the stock open?
Hint: Your keys are two Kings, and both depend on the empty column.
Hint 2: [Td] needs a black Jack, and [Js] comes up in this pass.
Deal: 1000054
Cursor: 88

Ac-f 2s-3h d*8 r d*6 2c-f d*2 r d*5 Ah-f 2h-f d*3 r d*5 Jd-Qc Ts-Jd Ad-f 7h-8s As-f 2s-f 3h-f d*3 r
d*5 2d-f d*2 r d*6 3c-f d r d*5 3s-f d*2 r d*5 4s-f d r d*2 9h-Ts 7c-8h 8s-9h @start d*2 Js-Qd
  (d*2 r d*5 Ks-1 Qd-Ks? {That dug one card deeper, but it filled the column. [Kh] now blocks the
  first three.})
Td-Js! {The column is still empty, so [Kh] is still a key on the very first three. #keep-keys}

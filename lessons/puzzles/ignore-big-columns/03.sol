Format: 1
Game: klondike-3
Title: Matching runs
Goal: marked
Theme: ignore-big-columns
Level: medium
Prompt: Two runs of three, each headed by a black Jack, and one red Queen. Does it matter?
Hint: The runs are alike. The columns under them are not.
Hint 2: Compare the backs in columns 5 and 6.
Deal: 251 5s Kc 6c 6d 7s 6h 8s 6s Th Td Kh Js 9c 9s Qc 8d Qd 3c Jc 4c 2s 7h 8h 9d 5h 4s 8c 5d 9h 2h Qh As Ah 4h Qs 5c 2c Ks 4d 2d 7d 3s Jh Kd 3d Ts 7c 3h Ad Ac Tc Jd
Cursor: 50

5d-6c d*7 Ad-f d Jd-Qc Tc-Jd Ac-f r d*3 2c-f 5s-6h d*4 r d*4 7d-8c 2d-f
6c-7d d Kd-1 Qc-Kd 9s-Td d*2 r d*2 4h-5s Ah-f As-f 2s-f 4c-5d Td-Jc
9c-Th Th-Js Qh-Kc 2h-f @start Jc-Qh! {When the moves look the same, the
depth decides: three hidden cards against one. #deepest-column}
  (Js-Qh? {You turn the single card under [Js]. The three under [Jc]
  must wait for a red Queen that is not in the stock.
  #ignore-big-columns})
  (9h-Tc? {That turns no card, and it regroups the threes before you
  know what you want from them. #table-first})

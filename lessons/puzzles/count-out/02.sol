Format: 1
Game: klondike-3
Title: The Six can wait
Goal: win
Theme: count-out
Level: medium
Prompt: Every card is known, and seven are left in the stock.
Hint: [6h] can go up. Which card would it uncover, and has that card a place?
Hint 2: [Jc] needs a red Queen, so fetch [Qd] first.
Foundations: 7c 8d 5h 9s
1: Kd Qc
2: Ks Qh Js Td 9c 8h
3: Kc
4: Kh Qs Jd Ts 9d 8c
5: 9h
Stock: | Qd Tc Jh Th 6h Jc 7h
Cursor: 0

d d
  (6h-f? {[Jc] has no place yet. Next pass [Th] will lie on it, and that Ten needs this very Jack.})
d Qd-Kc! {Now the Jack has a place for when the Six uncovers it. #count-out}
r d 6h-f Jc-Qd d r d Jh-Qc d Tc-Jh Th-Jc 7h-f
8h-f 8c-f 9c-f 9d-f 9h-f Tc-f Td-f Th-f Ts-f Jh-f Js-f Jc-f Jd-f Qc-f Qh-f Qd-f Qs-f Kd-f Ks-f Kc-f
Kh-f

Format: 1
Game: klondike-3
Title: Two red Nines
Goal: win
Theme: count-out
Level: hard
Prompt: Every card is known, and eight are left in the stock.
Hint: [Ts] will take only one red Nine. Where can the other go?
Hint 2: [9d] lies on the only other black Ten.
Foundations: 4c 7d Ah 5s
1: Kd Qc Jd Ts
2: Ks Qd Jc Th 9c 8h 7s 6h 5c 4h
3: Kc Qh Js Td 9s 8d 7c
4: Jh
5: 8s 7h 6s 5h
6: 3h
Stock: | 9h Qs 6c 8c Kh 9d 2h Tc
Cursor: 0

d 9d-Ts! {This Nine lay on [Tc], which will take the other. #count-out}
  (d d 9h-Ts? {[9d] needs a black Ten, and lies on the only one left.})
d*2 r d Kh-7 d Qs-Kh d r d 8c-9d 2h-f Tc-Jh d 9h-Tc 7d-8c 6c-7d
3h-f 4h-f 5c-f 5h-f 6c-f 6h-f 6s-f 7d-f 7s-f 7c-f 7h-f 8c-f 8h-f 8d-f 8s-f 9d-f 9c-f 9s-f 9h-f Ts-f
Th-f Td-f Tc-f Jd-f Jc-f Js-f Jh-f Qc-f Qd-f Qh-f Qs-f Kd-f Ks-f Kc-f Kh-f

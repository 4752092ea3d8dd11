Format: 1
Game: klondike-3
Title: Six cards to go
Goal: win
Theme: count-out
Level: easy
Prompt: Every card is known, and six are left in the stock.
Hint: [Ts] needs a red Jack. If it comes to the top too soon, what will cover it next?
Hint 2: Start from the end of the stock: [Qh], and then [Jd].
Foundations: 8c 3d 7h 6s
1: Ks Qd Js Th
2: Kc
3: Kd Qs Jh Tc 9h 8s 7d
4: Kh Qc
5: Jc Td 9c 8d
6: 8h 7s 6d
7: 5d
Stock: | Qh Jd 9d 9s Ts 4d
Cursor: 0

d d
  (9s-Th? {[Ts] has no place yet. Next pass [9d] will lie on it, and that Nine needs this very
  Ten.})
Qh-Kc! {The last card first: the first three stays as it is. #count-out}
Jd-Qc r d 9s-Th Ts-Jd 4d-f d 9d-Ts
5d-f 6d-f 7d-f 7s-f 8s-f 8d-f 8h-f 9s-f 9h-f 9d-f 9c-f Th-f Tc-f Ts-f Td-f Js-f Jh-f Jd-f Jc-f Qd-f
Qh-f Qs-f Qc-f Ks-f Kc-f Kd-f Kh-f

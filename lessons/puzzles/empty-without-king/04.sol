Format: 1
Game: klondike-3
Title: Three bare Kings
Goal: win
Theme: empty-without-king
Level: hard
Prompt: Two long runs could each move onto a King. Nine cards are left in the stock and the waste. Bring the game home.
Hint: No King is waiting for a column. What are the Queens in the stock and the waste waiting for?
Hint 2: Keep [Kh] for [Qs], and start with the last card of the stock.
Deal: 179 5h Qd 7d Qc 3c 9d 4c 4h Ac Ah 3s 3d 2d 7s Td 8h Kd Ad Ts Jd 4d Ks 6c 5s 2c 6s 8s 8d 9s Qs 4s 7c 2s Tc 5d 6h 2h Js 6d 5c Kc 9c As Kh 9h Jh Th 8c 7h Qh Jc 3h
Cursor: 66

Ah-f Ac-f d*3 2h-f d*2 As-f 9c-Td 8d-9c 8s-9d 6s-7d 2c-f 4d-5s 7d-8s d*3
3h-f 4h-f 5h-f Jc-Qd Td-Jc 7s-8d r d*2 Tc-Jd 2s-f 9d-Tc 3c-f 4c-f Jd-Qc
d*5 r d*2 6h-f d*2 9h-Ts Kh-1 d 8c-9h d r d*4 7h-f d r d*3 Kc-4 5c-f
6d-7s 5s-6d 6c-f @start d
  (Qc-Kh? {You have an empty column that no King needs, and [Qs] has
  lost the only red King in sight. #empty-without-king})
Qh-Ks! {The bare Kings are for the Queens that you draw. #keep-column}
r d*2 Js-Qh 5d-6s 7c-f 8c-f 4s-5d Qs-Kh d Th-Js Jh-Qs Ts-Jh Ad-f 2d-f
3d-f 3s-f 4d-f 4s-f 5s-f 5d-f 6d-f 6s-f 7s-f 7d-f 8d-f 8s-f 9c-f 9s-f
9d-f Td-f Tc-f Jc-f Jd-f Qd-f Qc-f Kc-f Kd-f 8h-f 9h-f Th-f Ts-f Js-f
Jh-f Qh-f Qs-f Ks-f Kh-f

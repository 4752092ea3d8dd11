Format: 1
Game: klondike-1
Title: Rule 7: the last six cards
Goal: win
Theme: rule-7
Level: easy
Prompt: Six cards are left, and one of them is in the stock. Win the game.
Hint: Send up whatever you can. When nothing can go, draw.
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js 9c-Td 3c-4h Kd-1 2c-f Ah-f 2s-f
3s-f Kh-3 d 2h-f d*3 5s-6d 4h-5s 4s-5d Js-Qd d*4 9d-Tc 8c-9d d*5 6s-7d 5h-6s d Ad-f 3c-f d*2 2d-f
4s-f 3d-f d 3h-f 4h-f 5h-f 5s-f d r d*2 6h-f 7h-f d Kc-2 Qd-Kc 5d-6s d 4c-f d Ks-5 d*3 4d-f 5d-f
6s-f 6d-f d*3 7s-f d Qh-Ks d*2 5c-f 7d-f 6c-f 7c-f 8c-f 8h-f 9c-f 9s-Td 8s-f 9s-f 9h-f 8d-f 9d-f
Tc-f Td-f Jd-f Th-f Jh-f r d Jc-f Qc-f d Ts-f Js-f Qd-f Kd-f @start
Kc-f Qh-f Kh-f d Qs-f Ks-f {All 52 cards are on the foundations. That is a win.}

Format: 1
Game: klondike-1
Title: Rule 6: round again
Goal: play 6h-f in 4
Theme: rule-6
Level: easy
Prompt: The hearts are waiting for [6h]. It lies second from the bottom of the waste, and the stock is empty. Get it back and send it up.
Hint: Click the empty stock to turn the waste over. Then draw twice.
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js 9c-Td 3c-4h Kd-1 2c-f Ah-f 2s-f
3s-f Kh-3 d 2h-f d*3 5s-6d 4h-5s 4s-5d Js-Qd d*4 9d-Tc 8c-9d d*5 6s-7d 5h-6s d Ad-f 3c-f d*2 2d-f
4s-f 3d-f d 3h-f 4h-f 5h-f 5s-f d @start
r {The waste is the stock again, in the same order.}
d*2 6h-f {A card that goes by is not lost. It comes round on every pass.}

Format: 1
Game: klondike-1
Title: Nothing left to draw
Goal: tap stock
Theme: stock
Level: easy
Prompt: Every card has been drawn, so the stock is empty. Tap the place where it was.
Hint: It is beside the pile that its cards went to.
If stock: In a game, a click here turns the waste over to make a new stock.
If waste: That is the waste, where drawn cards land.
If foundations: That is a foundation, where a suit is collected.
If tableau: That is a column of the tableau, even when it is empty.
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js 9c-Td 3c-4h Kd-1 2c-f Ah-f 2s-f
3s-f Kh-3 d 2h-f d*3 5s-6d 4h-5s 4s-5d Js-Qd d*4 9d-Tc 8c-9d d*5 6s-7d 5h-6s d Ad-f 3c-f d*2 2d-f
4s-f 3d-f d 3h-f 4h-f 5h-f 5s-f d @start

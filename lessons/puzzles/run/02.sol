Format: 1
Game: klondike-1
Title: Which is a run?
Goal: choose 3
Theme: run
Level: easy
Prompt: Only one of these three could lie in a column as a run. Which?
Hint: Check two things: one rank down each time, and a change of colour each time.
Choice 1: [8h] [7d] [6c]
Choice 2: [Js] [9d] [8c]
Choice 3: [Qc] [Jd] [Tc]
If 1: The ranks are right, but hearts and diamonds are both red.
If 2: The colours are right, but a 10 is missing after the Jack.
If 3: Queen, Jack, 10, and black, red, black. You can see them in column 5.
Deal: 17

As-f Ac-f Tc-Jd 8h-9c 7d-8c 7c-8h d*3 Qc-Kd Jd-Qc 6d-7c d*3 Td-Js 9c-Td @start

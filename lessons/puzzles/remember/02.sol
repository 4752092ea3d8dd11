Format: 1
Game: klondike-3
Title: Third three, bottom
Goal: choose 9d
Theme: shift-threes
Level: medium
Prompt: [3d] could go up. You remember that it is at the bottom of the third three. [9d] tops the second three, [5h] the third and [5d] the last, and each of them fits. Which one brings the Three to the top next pass?
Hint: A bottom card needs one earlier card gone.
Choice 1: 9d
Choice 2: 5h
Choice 3: 5d
If 9d: Yes. One place sooner, the Three is the top card of the second three. #shift-threes
If 5h: That lies on the Three, but so does [Ts]. Cards before the Five stay where they are.
If 5d: That comes after the Three, so it shifts nothing before it.
Deal: 1000309

2d-3s 6s-7h 3h-4c 7h-8s Ad-f 2d-f 7c-8h As-f Td-Jc 9c-Td d*8 @start

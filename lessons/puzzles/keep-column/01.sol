Format: 1
Game: klondike-1
Title: Kings in waiting
Goal: reveal 1 in 2
Theme: keep-column
Level: easy
Prompt: Two Kings lie on deep piles. Help one of them.
Hint: A King moves only to an empty column. Which column is nearest to empty?
Hint 2: [8h] is alone, and there is a black 9 for it.
Deal: 7 5c 8h Jh 5d Qh Qd 9d 2d 9h 9c 4s 2s Qs Qc 5h 8s 2c Ah 7s Kc Kd 3d 6h Td Tc Ts 6c Ks Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s
Cursor: 77

Qd-Ks d*2 Ad-f d*2 As-f d*17 Js-Qh d Ac-f d*2 r d Jc-Qd d*8 Th-Js 9c-Th
d*11 r d*3 8c-9h d*13 7d-8c d 6s-7d 5h-6s Qc-Kd Jh-Qs @start 8h-9c!
{This is when to empty a column: a King is ready for it.}
  (Th-Jc? {That moves part of a run, and every column is still occupied.
  The Kings go on waiting.})
Ks-2 {The King moves straight in, and a card turns. #keep-column}

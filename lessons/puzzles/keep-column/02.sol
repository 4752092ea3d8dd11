Format: 1
Game: klondike-1
Title: Worth emptying
Goal: reveal 2 in 3
Theme: keep-column
Level: medium
Prompt: [Kc] can take a Queen, and could use a column of its own. Get the most from it.
Hint: One card turns when the Queen moves, and another when the King does.
Hint 2: The King needs a column. [3d] is alone in one.
Deal: 8 7c 3d 7h Kd 3c Qs Td 2d 6h Qh 3s 8s 5s Ks 4s 5h Ah 4d 7d 9c Qd 4c Kc Jc 6d 8h 9h Tc Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd
Cursor: 49

d*5 Jh-Qs Tc-Jh 9h-Tc d*5 As-f d*2 2s-f d*4 6c-7h d Ac-f d*2 Js-Qh Th-Js
d Ad-f d*2 7c-8h Kh-1 Qs-Kh d 8c-9h 7h-8c d r d*5 9s-Th 8h-9s 6d-7c
Jc-Qd @start 3d-4s! {A column is empty, with [Kc] ready to fill it.}
  (2h-3c? {The Two turns nothing, and [Kc] still has no column.})
  (d!? {In a game there would be time to draw, but here moves are
  counted.})
Qh-Kc Kc-2 {The Queen turned one card and the King another. An empty
column is worth what the King uncovers. #keep-column}

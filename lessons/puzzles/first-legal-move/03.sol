Format: 1
Game: klondike-1
Title: Left to right
Goal: marked
Theme: first-legal-move
Level: medium
Prompt: Reading from the left, you find several moves. Which is best?
Hint: Keep reading to the last column.
Hint 2: Both black 10s fit on [Jh]. What is under each?
Deal: 92 Ac 4c 6d Tc 7c 2s 8d 8h Qc 5s Jh Qh 2d 2c 7h 5d 3h 6s Jd 7d As 7s Qd 3d 8c Ad Ah Ts 2h Qs 9c 4h Kc 6h 3c 5c 9h Th 4d Js 8s 6c 4s 9d Kd 9s Kh 3s Jc Ks 5h Td
Cursor: 111

Ac-f As-f 2s-f 5s-6d 6d-7c d*16 9d-Ts d Kd-1 Qc-Kd 7c-8h d*7 r d*9 9h-Tc
d*4 8s-9h 7h-8s 2c-f d*9 r d*4 4h-5s d*3 3c-4h 2d-3c d*4 Js-Qh d*9 Td-Js
r d*3 9c-Td 8h-9c d*6 6c-7h d*4 3s-f d*3 5h-6c 4c-5h Ks-2 Qh-Ks @start
Ts-Jh! {The best move was the last one along: [Ts] was covering six of
the ten hidden cards. #reveal}
  (Tc-Jh? {That frees a column for a King from the waste, but turns
  nothing, and [Ts] has lost its red Jack. #first-legal-move}
  r d*3 Kc-3 {[Kc] has a column, but [Ts] still covers six cards.})
  (Jh-Qc!?)

Format: 1
Game: klondike-1
Title: Before the Jack
Goal: reveal 1 in 2
Theme: table-first
Level: easy
Prompt: [Jd] has just come up, and it fits. Is there something better to do first?
Hint: Leave the waste for a moment. Can any column be emptied?
Hint 2: [Qc] is alone in column 1, and [Kd] covers a card.
Deal: 11 Qc Ts 4d 3s 7h 9d Jc 3h Td 9s Tc 9h As Qh 2s 2h Kc 4h 8s 6d 8c 6h Kd 3c 2d Js 5h 7c 8h 9c 2c Ad Jh Qs 4c Ks 6c Jd 7d Ah 5s Qd Th Kh 7s Ac 8d 5d 4s 3d 6s 5c
Cursor: 57

8c-9d 6d-7c d 8h-9s 7c-8h d*3 Ad-f d*7 7d-8c d Ah-f d 5s-6d 4d-5s 9d-Ts
7h-8s d*5 Ac-f d*5 6s-7d 5h-6s 3s-4d d r d*2 2c-f d*3 4c-5h d Ks-3 d
6c-7h d*2 Qd-Ks Js-Qd 2d-f 3c-f @start Qc-Kd! {Column 1 is empty, and a
King is ready.}
  (Jd-Qc!? {The Jack would have kept. It turns nothing, and the two
  moves on the table are still to be made.})
Kd-1 {The table had a card to turn all along, and [Jd] can still go on
the Queen. #table-first}

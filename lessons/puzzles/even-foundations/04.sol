Format: 1
Game: klondike-3
Title: One card still hidden
Goal: win
Theme: even-foundations
Level: hard
Prompt: [Ts] can go up and turn the last hidden card. Think before you do.
Hint: Which card on the table needs a black 10? What would its move give you?
Hint 2: [9h] and its run can leave column 1, and [Ks] is on the waste.
Deal: 111 9h Kd 4c 8d 8c 5c Kc 3h 3d 3c 4d Ad 2c 8s 7s 8h 6c Th Ah 6s As Td Ts 5d 9d Jh Js 7c Jd 5h Jc 6d Ks Ac 9s 7d 9c 5s Qs Qh Kh 4s Qd 2h 3s 7h Tc 4h 2d Qc 2s 6h
Cursor: 94

As-f d*2 Ac-f d*6 6h-7s 2s-f 5c-6h 8c-9h 7c-8d r d*5 2h-3c d*2 r d*6
4h-5c 3c-4h 3d-4c d r d*5 3s-f d*2 r d*5 7h-8c 6s-7h Ah-f 2h-f 3h-f
Th-Js Qd-Kc 4s-f Js-Qd d r d*3 5s-f 6s-f 6c-7h 7s-8h 6h-7c 7s-f 8s-f
2c-f 3c-f 4h-f Ad-f 4d-5c d Kh-5 d Qc-Kh 2d-f 3d-f 4c-f 4d-f 5c-f 6c-f
Jh-Qc Tc-Jh 9d-Tc 5d-f r d*2 9s-f @start 9h-Ts! {[Ts] is more use as a
home. Column 1 is empty for [Ks], and [6d] lies under the King.
#even-foundations}
  (Ts-f? {The spades run ahead, and [9h] loses its black 10. No column
  opens for [Ks] while it is on top, so [6d] stays beneath it.
  #rush-foundations})
Ks-1 6d-f d*2 Qh-Ks Qs-Kd 9c-Th 7d-f 7c-8h 8d-f 9d-f 9h-Tc Ts-f Td-f
Jc-Qh 5h-f Jd-f 6h-f Th-Jc Js-f 7c-f 7h-f Qs-f Qd-f 8c-f 8h-f 9h-f 9c-f
Kd-f Th-f Qh-Kc Ks-f Tc-f Jh-f Jc-f Qc-f Qh-f Kh-f Kc-f

Format: 1
Game: klondike-3
Title: The clubs are missing
Goal: win
Theme: rush-foundations
Level: hard
Prompt: Three suits are well on their way, and [7d] can go up. The clubs are still at the Ace. Win from here.
Hint: The low clubs cannot go up yet, so they need homes in the columns.
Hint 2: [6c] is the last card of the stock. Keep a red 7 for it.
Deal: 187 9s 2s 6s Ac Ad Qc 7h Ks 2d 4h Ah Qd Js 4c Kh 2c Th 7c Jd 9h 3h 7d 5d Kd 4s Tc 7s 8s Ts 8d 3s Jh 9c 6h 8c Qh Kc 3d 2h 8h Qs 5s 9d 3c 5h 5c 4d As 6d Td Jc 6c
Cursor: 75

Qc-Kh Ad-f Ac-f Kh-3 3h-4c 8s-9h d*4 8h-9s 7s-8h 9h-Tc Tc-Jd Jd-Qc d*3
6d-7s As-f d r d*2 6h-7c d*5 r d*4 5s-6d 4h-5s 2d-f d 5h-6s 4c-5h d
Td-Js 9s-Td Ks-1 6s-7h 2s-f d r d 3s-f 4s-f Kd-2 d*2 3d-f 7h-8s Kc-4
Qh-Ks Js-Qh Qd-Kc Ah-f d*2 4d-f 5d-f d r d*2 2h-f 3h-f 4h-f 5s-f 6d-f
@start d
  (7d-f? {[6c] needed that red 7, and the clubs are too far behind for
  it to go up. #rush-foundations})
d 6c-7d! {[7d] stayed, so [6c] has a home, and the stock begins to open.
#even-foundations}
5h-6c 6s-f 6c-7h 7d-f 7s-f Jc-Qd 5c-6h 7c-8h Th-Jc 2c-f 3c-f 4c-f 5c-f
5h-f 6h-f 6c-f 7c-f 7h-f 8h-f 8s-f 9s-f 9h-f Th-f 9d-Tc Qs-Kd 8c-f 9c-f
Jh-f 8d-f 9d-f Td-f Tc-f Ts-f Jc-f Js-f Jd-Qs Qc-f Jd-f Qd-f Qh-f Qs-Kh
Kd-f Qs-f Kc-f Ks-f Kh-f

Format: 1
Game: klondike-3
Title: Space for nobody
Goal: marked
Theme: empty-without-king
Level: medium
Prompt: [Kc] can take a red Queen. [Qd] would leave an empty column behind her. Which card do you play next?
Hint: Count the Kings. Could any of them use an empty column now?
Hint 2: The other red Queen tops the first three of the next pass.
Deal: 141 Qd Qc Qs 3h Js 6h 6s 2s 8c 5d Ac Kd Th Ad 7c 2c 6c Kh Ah 4d 2h 8s Ks 7h 9c 8h 9s 7s Tc 3s 9h Qh Ts Jd Td 7d 5h 6d Jh 4c 2d As 5s Jc 3d 9d 5c 4s 3c 4h 8d Kc
Cursor: 107

6h-7c Js-Qd d*8 r d*5 5s-6h d*3 r d*7 4h-5s 3c-4h 2h-3c d r d*2 Jd-Qs
d*5 r d*3 6d-7s d*4 r d*4 As-f d*3 r d*5 5c-6d 4d-5c Ah-f 2h-f Qs-Kh
3h-f Kh-3 5d-6c d r d*3 Jh-Qc d*3 r d*2 Td-Js Ts-Jh d*4 r d 9h-Ts 8c-9h
2s-f d 5h-6s 7d-8c 6c-7d d*2 4s-5d 3h-4s 2c-3h d Kc-6 @start r
  (Qd-Kc? {Both Kings in sight have columns already, and none is left to
  draw. [Qh] and [Jc] now have nowhere to go. #empty-without-king}
  r d d {[Jc] is on top, and no red Queen is free for it.})
d Qh-Kc! {No King was ready, so an empty column was worth nothing yet.
[Qh] gets the stock moving: [Jc] follows her, and uncovers [2d].
#keep-column}
d Jc-Qh {[Jc] has followed, and [2d] is on top.}

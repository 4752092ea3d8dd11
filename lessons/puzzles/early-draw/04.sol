Format: 1
Game: klondike-3
Title: A tempting Seven
Goal: marked
Theme: early-draw
Level: medium
Prompt: Playing [7h] from the waste would bring up [Tc]. Is that the best use of [8s]?
Hint: What would [Tc] do for you? What else fits on [8s]?
Hint 2: A red 7 on the table covers two cards.
Deal: 208 3s 2c Th 8h As 4d 5h 3h 8s 7c 9h Ks 8d Jc Ac 5d 2h 8c Js Ah Td Jd 7s 7d Qh 4h 3d 6c 6d Qs 9c Kd Qd 4s Kh Kc 2s 3c 9s 6s Tc 6h 5s 2d Ts Jh Qc 4c 7h 5c 9d Ad
Cursor: 82

Ac-f Td-Jc Ah-f Th-Js 2c-f d*8 Ad-f r d 9c-Td d*7 r d*3 3c-f d*2 2d-f
d*3 r d*4 6h-7c d*3 r d*4 5s-6h 4d-5s As-f 7c-8h d*3 r d Kd-2 3s-4d
Qs-Kd d Kh-1 d*3 4c-f Qc-Kh Jh-Qc Ts-Jh d 9d-Ts 8s-9d 5c-f 6c-f 3d-f
3s-4h 4d-f 4h-5s Jc-Qh 8d-9c Qh-Ks @start 7d-8s! {A turned card is worth
more than a new card on the waste, above all one that fits nowhere.
#table-first}
  (7h-8s? {[Tc] has no free red Jack, and [7d] has lost its black 8.
  #early-draw})
  (r!? {The stock can wait, and so can the table. But there is a card to
  turn now, and you would choose better for having seen it.})

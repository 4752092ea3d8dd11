Format: 1
Game: beehive
Title: A quiet pack
Goal: marked
Theme: now-or-never
Level: medium
Prompt: [Jh] matches. You have been through the rest of this pass before. Take it or leave it?
Hint: Does any card still to come fit the garden? Will the Jack show again?
Hint 2: It is the eleventh card of the working pile.
Deal: 147 7h 3h Qd 3d Td Ah 5c Qc 5s 7s 8s 5h Jd 9h 3c 8h 4s 2d 6h 7c 3s Kh 4d As 6d 2h Jh Jc Ks 7d Ad Qh 9d Ts Th 9c 4h 2s 9s Ac Qs 5d 6s Kd 6c 4c 2c 8c Tc Kc Js 8d
Cursor: 22

8h-8s 5s-5h d*12 8d-8h Js-Jd r d*4 Jc-Js @start Jh-Jc! {There is no
later match to wait for, and no second chance at this one.
#now-or-never}
  (d? {Nothing else in this pass fits, and the next one hides [Jh].}
  d*7 r d*3 d {[Jh] has gone by unseen, under [Ks].})

Format: 1
Game: klondike-3
Title: Seven cards to go
Deal: 1078

9h-Tc 4h-5c Ah-f 7s-8h 3c-4h 5c-6d 6d-7s Kh-2 8c-9h 8h-9c Ks-3 Tc-Jd d*2 Qs-Kh Jd-Qs Qd-Ks d*5 Jc-Qd
2h-f d r d Td-Jc 9s-Td d*6 r d*4 7d-8c 6c-7d 8d-9s d*3 r d*6 Jh-Qc d r d*5 Ts-Jh 9d-Ts d r d 5h-6c
7c-8d d*5 r d Kd-4 Qc-Kd 6h-7c Kc-7 d*2 5s-6h 4d-5s 7h-8s Ad-f d*3 r d*3 3s-4d 2s-3h d 2d-f d r d*2
Ac-f d*2 2c-f r d*2 3d-f 4c-5h @start {Nothing is face down, and [Qh] is on the waste. Seven cards
are left to get out.}
Qh-Kc! {The first three is topped by [Js], which needs this Queen. She lies at the bottom of her
three, so it is now or never.}
  (d? {The Queen has gone by, and the next pass will bury her.}
  r d*2 6s-7h d r d {[Js] needs the Queen, who is still at the bottom of the second three. With
  every card known, the game is lost. #count-out})
Js-Qh d r d Th-Js d r d 6s-7h 5d-6s d 4s-5d As-f {The stock is empty, so nothing can stop the rest
going up. #count-out}

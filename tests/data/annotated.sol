Game: klondike-1
Deal: 2449
Title: A column for the King

{Three cards can move: [Ac], [Qd] and [Jd].}
Ac-f {An Ace is no use in a column. #aces-twos}
Qd-Ks! {[Qd-Ks] digs where most is hidden, and [Kh] now waits for a column. #deepest-column}
  (Jd-Qs?! {It turns a card, but in a shallower column.} Qd-Ks (d? {Too soon. #early-draw}) 9d-Ts)
Jd-Qs 9d-Ts Ts-Jd @run As-f 2s-f 3c-4h 2d-3c {Next comes [Qs-Kh].}
Qs-Kh! {This empties column 1, and a King is ready: [Kh-1].} Kh-1 @king
d*4 3s-f d*3 2c-f d 6s-7d d Jc-Qd d*2 5s-6h 4h-5s Ks-5 Ad-f 2d-f 4s-f

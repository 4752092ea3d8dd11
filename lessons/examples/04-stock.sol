Format: 1
Game: klondike-1
Title: A Queen that fits
Deal: 1444

7c-8d 3d-4c d*3 @start {The columns have no move. [Qs] fits on [Kd]. Do you play her, or draw?}
d! {Draw. She could hold only a red Jack, and none is waiting. She will come round again. What about this Queen?}
  (Qs-Kd {She fits, but no card in the columns can follow her, and [Kd] is now taken.})
Qd-Ks! {This one has a job: she makes a home for [Js], which covers four cards. #reveal}
Js-Qd {And here is a black Queen with cards under her.}
Qc-Kd {[Kd] was still free, because you let the first Queen go by. #table-first}

Format: 1
Game: klondike-1
Title: Café opening
Goal: reveal 2 in 4
Opened with: an Ace
Deal: 42 8d Ad Td As 7s 9s Kd 2h 5h Jh Ks 4d Qh Jd Ac Js Ts 8s Jc 3c 5c 5s 4c 6c 7h Qs 3s 9c Kh Qd Tc 9h 8h 9d 2c 7d Th 2s 2d 7c 4s 6h 3h 6d 5d 6s Kc 4h 3d 8c Ah Qc
Cursor: 1 9s-Td 1

@start {Look at the table first. #table-first}
Ac-f! @first-ace {[Ac] goes up.\nBraces \{ \} and\u0020 a \\ survive.}
9c-Td!!
  (9s-Td?! {[9s-Td] digs in a shallower column.}
  8d-9s
    (d?)
  d)
  (d*2)
8d-9c d*3 @end

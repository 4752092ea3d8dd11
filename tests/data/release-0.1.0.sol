Format: 1
Game: klondike-3
Title: Première ♠
Player: A student
Deal: 42 8d Ad Td As 7s 9s Kd 2h 5h Jh Ks 4d Qh Jd Ac Js Ts 8s Jc 3c 5c 5s 4c 6c 7h Qs 3s 9c Kh Qd Tc 9h 8h 9d 2c 7d Th 2s 2d 7c 4s 6h 3h 6d 5d 6s Kc 4h 3d 8c Ah Qc
Cursor: 11

{Both [9s] and [9c] fit.\n\{$1\} \\ 好}
Ac-f 9c-Td! @dig {Dig. #deepest-column}
  (9s-Td?! {Shallow.}
  8d-9s)
d*8 r d

Format: 1
Game: klondike-3
Title: Stuck in thirty moves
Deal: 409

d*2 Ad-f 2d-f d*6 r d*2 Ks-1 d 8s-9h 7d-8s As-f 9h-Tc d Qh-Ks Js-Qh
Td-Js d*4 2h-3s Ac-f 2c-f

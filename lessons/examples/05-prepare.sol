Format: 1
Game: klondike-1
Title: Nothing turns a card
Deal: 1492

As-f 7d-8c d*4 6c-7d 5d-6c d 3s-4d Kc-1 Qd-Kc d*7 4s-5d 3d-4s 2s-f Jd-Qc 4c-5h d*2 Ah-f d Ac-f
d*9 2h-f r d*2 3h-f d*3 2c-f Js-Qd Td-Js d*2 Tc-Jd d*2 4h-f 3s-f 3d-4c
4s-f @start {No single move turns a card. Two moves in a row will. What is the first?}
4c-5d! {Split the run. [4c] and [3d] step across to the other red Five, and [5h] is free.}
5h-f {Hearts are far ahead of diamonds, but this move turns a card, and that comes first. #reveal}
9h-Tc {And another. Before you give up on a position, pick a card that is in the way and work backwards from it.}

Format: 1
Game: klondike-1
Title: A black Three
Deal: 1103

Jd-Qc d As-f d 2s-f d*4 5h-6c 4c-5h Qc-Kd d*6 Ts-Jd 9h-Ts 6c-7h d*8 7c-8d d*3 3d-4c 2c-3d
Jh-Qs Ah-f d r d*2 3s-4h @start {[3s] could go up. Diamonds have not started.}
2d-3s! {The Three stays down as a home for [2d]. #even-foundations}
  (3s-f?! {One more card up, but [2d] has nowhere to go. #rush-foundations}
  d*3 Jc-Qd d*2 6d-7c d*4 Th-Jc 9c-Th
  8d-9c {It took nine draws to turn one card. [2d] has not moved, and 12 cards are still face down. #rush-foundations})
6h-7c {That empties a column for [Kd].}
Kd-6 Qs-Kh 2h-f Js-Qd Td-Js 5c-6h
4h-5c {Seven cards have turned without a draw, and only 6 are face down.}

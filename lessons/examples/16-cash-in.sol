Format: 1
Game: vegas-3
Title: Counting out
Deal: 4195

Ac-f 9s-Th Tc-Jd d 2d-3c d*2 Js-Qh Th-Js 5d-6s d 8h-9s Ah-f 2c-f d 9d-Tc 4s-5h d*3 r d*4 4c-5d d Ad-f 2d-f
3c-f 8c-9d 6h-7c d r d*2 7d-8c 6s-7d 5c-6h 8s-9h 7h-8s Jd-Qs d 2h-f d 7s-8h 3h-f 4h-f 4c-f 4s-5d 5h-f As-f
@start {Nothing more in the stock can be played, and no card can be turned. Three more can score.}
5c-f! {Level foundations no longer matter: nothing is left that could need a home. #cash-in}
  (d?! {No card left in the stock can be played. The points are in the columns.})
6h-f 7h-f {Fifteen more points.}

Format: 1
Game: klondike-1
Title: Two red Jacks
Deal: 1151

d*6 As-f d 3c-4d 2d-3c @start {[Jd] is on the waste, and [Qs] has room for one red Jack.}
Jh-Qs! {The Jack from the columns goes, and a card turns. #table-first}
  (Jd-Qs?! {The waste card takes the place. Now [Jh] needs the other black Queen. #early-draw}
  d*7 {Seven draws later, nothing has turned and 20 cards are face down. [Kd] has no empty column to go to. #early-draw})
2s-f Ah-f {Column 3 is clear.}
d*7 Kd-3 Qs-Kd Ts-Jh
3d-4c {With the same seven draws, five cards have turned and 15 are face down.}

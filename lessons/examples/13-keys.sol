Format: 1
Game: klondike-3
Title: Two red Sixes
Deal: 1000214

2h-3c Ac-f 9c-Th d*8 @start {[5s] covers two cards and needs a red Six. [6h] is on the waste, and
the other is on top of the second three.}
r! {Leave [7c] free for the early Six.}
  (6h-7c?! 5s-6h {A card has turned. But the other Six has lost its place, and no three has
  shifted.}
  r d*2 {[6d] was the first key. Now it fits nowhere, and blocks its three. #keep-keys})
d*2 6d-7c 5s-6d {The same card has turned, and every three after the Six has shifted.}
d*6 r d*3 {[8d] is on top now, and fits on [9s]. The shift has made a new key. #keep-keys}

Format: 1
Game: klondike-3
Title: Bringing up a Queen
Deal: 1987

Ah-f d*8 r d @start {[Jd] covers three cards and needs a black Queen. [2s] fits on [3d].}
2s-3d! {The Two is no help in itself. But each card after it now comes one place sooner. #shift-threes}
  (d?! {The Two stays in the waste, so the threes stay as they are.}
  d*6 r d*6 {[Qc] is the first card of its three, under two others, as on every pass, and [Jd] cannot move. #shift-threes})
d*7 {The rest of this pass was the same as before. The change comes on the next.}
r d*5 {[Qc] was the first card of the sixth three. One place sooner, she is on top of the fifth.}
Qc-Kh
Jd-Qc {The Queen came up, the Jack moved, and a card turned. #shift-threes}

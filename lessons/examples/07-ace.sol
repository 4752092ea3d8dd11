Format: 1
Game: klondike-3
Title: An Ace on the waste
Deal: 2001

Ah-f As-f 9h-Ts 3c-4d Ks-1 d*5 Ad-f d 6h-7s Kd-2 Qs-Kd d*2 r d*6 2h-f d*2 r d
4c-5d @start {[Ac] can go up. [4d] covers three cards and needs the 5 of spades, which is due on top of the second three next pass.}
d! {Leave the Ace. It would turn no card, and taking it would shift the Five. This is the exception to #aces-twos}
  (Ac-f?! {Every later card now comes one place sooner. #shift-threes}
  d*6 r d*2 {[5s] has slipped to the middle of its three, under [7c]. Nothing has turned. #shift-threes})
d*5 r d*2 {[5s] is on top, as promised.}
5s-6h 4d-5s d*2 8d-9c
7s-8d {Two cards have turned. The Ace is still in the waste, to be dug out later.}

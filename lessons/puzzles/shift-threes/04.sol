Format: 1
Game: klondike-3
Title: Keep the Queen on top
Goal: marked
Theme: shift-threes
Level: hard
Prompt: You have seen the whole stock. More than one card can be played as you turn it. Which comes first?
Hint: [Qd] tops the third three on the next pass, unless an earlier card leaves.
Hint 2: Playing [Qd] uncovers a diamond that can go up.
Deal: 185 Jc As 9d Js Ah Kc Jd 6d 8d Tc Jh 7h Kh 7c 3s 2c Kd 9h Qc 6c Ks 5h 5s Td 8s Qs 4c Th 4s 7s 6s 3c 5d 3h 8c 8h 2d Ac 5c 2s Qh 4h 4d 6h 3d Ad Qd Ts 9c 7d 9s 2h
Cursor: 54

Th-Jc 9d-Tc As-f Ks-2 d*4 2s-f 3s-f d*2 Ad-f d 9c-Th d r d*3 2d-f 8h-9c
7c-8h 8c-9d d*2 6h-7c d*2 r d*5 7d-8c 6c-7d Qc-Kh d r d*2 3h-4c 5d-6c
4c-5d d*4 r d*2 5c-6h Ac-f @start d d
  (4d-5c? {A shift can bury a card too. With [4d] gone, [Qd] slides into
  the middle of her three.}
  d*2 r d*2 d {[Qd] is in the middle of her three, under [Ts].})
d r d*2 d
  (4h-5c!?)
Qd-Ks! {You let the earlier cards go by, so [Qd] stayed on top. Under
her is [3d], and [Jc] can now leave column 1 for a King. #shift-threes}
3d-f Jc-Qd Kc-1 {[Kc] has its column.}

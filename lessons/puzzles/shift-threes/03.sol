Format: 1
Game: klondike-3
Title: Digging for a Two
Goal: marked
Theme: shift-threes
Level: hard
Prompt: The hearts are stuck at the Ace, and [2h] never comes to the top. Which card do you play next?
Hint: [2h] is the first card of its three. One card must leave from somewhere before it.
Hint 2: Any card that you can play from the first five threes will do.
Deal: 57 9d Jc 3c Ah 9h 3d 8s 7h 4h 4s Th 5s Qc 5d 4d 2d 6d Jd Qs 6c 9s 5c Ts 7d Qh Ac 4c Tc 9c 6s 8d 3s Qd As 8c 3h Kh Td 2c 2s 7s Ad Js Ks 6h Kd 2h Jh Kc 5h 7c 8h
Cursor: 34

3d-4s 3c-4d 9h-Tc Ah-f d*2 As-f d*2 2s-f d*3 Kc-3 d r d*3 Td-Jc 9s-Td
d*4 r d*6 5h-6c 4s-5h @start d r
  (8h-9s? {[8h] is the very last card, so taking it regroups nothing. It
  also fills a spot that [8d] could have used to shift the threes.}
  r d*5 d {[2h] is still at the bottom of its three.})
d d
  (8d-9s! {[8d] lies before [2h], so taking it brings the Two to the top
  of a three on the next pass. #shift-threes}
  d*6 r d*5 2h-f {[2h] came to the top, and is up.})
d
  (8c-9d! {[8c] lies before [2h], so taking it brings the Two to the top
  of a three on the next pass. #shift-threes}
  d*5 r d*5 2h-f {[2h] came to the top, and is up.})
2c-3d! {You do not need [2c] on the table. You need it out of the stock,
so that [2h] tops a three. #shift-threes}
d*4 r d*5 2h-f {[2h] came to the top, and is up.}

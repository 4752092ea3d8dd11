Format: 1
Game: klondike-3
Title: A bare red King
Goal: marked
Theme: keep-column
Level: hard
Prompt: [Kh] can take a black Queen: one is in column 1 and one will come up on the next pass. Which card do you play next?
Hint: If you empty column 1 now, which King could you put there?
Hint 2: [Ks] is buried in the second three. It comes to the top if one earlier card leaves.
Deal: 11 Qc Ts 4d 3s 7h 9d Jc 3h Td 9s Tc 9h As Qh 2s 2h Kc 4h 8s 6d 8c 6h Kd 3c 2d Js 5h 7c 8h 9c 2c Ad Jh Qs 4c Ks 6c Jd 7d Ah 5s Qd Th Kh 7s Ac 8d 5d 4s 3d 6s 5c
Cursor: 49

8c-9d 6d-7c d*4 Ah-f d*2 Ac-f d*2 5c-6d 4d-5c 9d-Ts 7h-8c 6s-7h r d 2c-f
d*5 5d-6s 8d-9s 7c-8d d r d Ad-f d 4c-5d d*4 3d-4c 2s-3d 4s-5h r d Jh-Qc
Ts-Jh d*3 Kh-2 @start d
  (Qc-Kh? {Column 1 is empty, but [Ks] is still buried, and [Qs] has
  lost the spot that would have let you shift it. #empty-without-king}
  d r d d {[Ks] is still at the bottom of its three.})
r d Qs-Kh! {Taking [Qs] shifts [Ks] to the top of the first three. Now a
King is ready, and it is time to empty a column for it. #keep-column}
3s-4d d*3 r d Ks-3 {The column was emptied just in time for [Ks].}

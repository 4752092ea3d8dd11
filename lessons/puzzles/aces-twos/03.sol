Format: 1
Game: klondike-3
Title: Will it come back?
Goal: marked
Theme: aces-twos
Level: medium
Prompt: [Ad] is on top of the waste. Play it, or keep the threes as they are?
Hint: Work out where [Ad] will lie on the next pass.
Hint 2: It will be the first card of its three, under [Qs] and [2s].
Deal: 58 3c 5s Td Qc 4d 7d Kc 7s 4s 6h 9h 8h 7c Tc 4c 5h Kh 2d Jc 5d 3d 6c 6s 8c Th 9s As Ts Js 3s Jh 4h Kd 8s Jd 9d 9c Ac Qd 2c 5c 7h 6d Ad Ah 2h Qs 2s Qh 3h Ks 8d
Cursor: 20

3d-4c 4c-5d d*8 r d*6 2h-3c Ah-f 2h-f @start Ad-f! {This is your chance
at [Ad]: on the next pass it lies at the bottom of its three. An Ace
that will not come back is nearly always worth taking. #aces-twos}
  (d!? {[Ad] is covered now, and the next pass leaves it under [Qs] and
  [2s]. You would have to shift the threes to get it back.}
  d r d*5 d {There is [Ad], under [Qs] and [2s]. It will be there on every pass,
  unless an earlier card leaves.})

Format: 1
Game: klondike-3
Title: One King, two Queens
Goal: marked
Theme: ignore-big-columns
Level: easy
Prompt: [Ks] will take either red Queen, and both turn a card. Which do you move?
Hint: Do not stop at the first Queen from the left.
Hint 2: Count the hidden cards under each.
Deal: 90 9h Kc Qd 8h Jh Th 3c 7h 6h 7d 8s 6d Kd 5d 2c 5h 4s Ad Qh Ac 4c 6c Qs As 2s 3s 5s 9c Ks Ah Jc Ts 3d 4h 5c 8c 2d 3h Qc Kh 4d 9s 7c 7s 9d Js Jd Tc 6s Td 8d 2h
Cursor: 23

9c-Th d Jc-Qd Ah-f Th-Jc d*7 2h-f r d 3d-4c 2c-3d 4c-5d Ac-f 2c-f Ts-Jh
9h-Ts Ks-1 @start Qh-Ks! {Three cards lay under [Qh], and one under
[Qd]. Black Kings are scarce, so spend this one on the bigger pile.
#deepest-column}
  (Qd-Ks? {You were lucky: the one card under her was [Kc], a home for
  [Qh]. You could not know that. On most deals, [Qh] would now be stuck
  on three hidden cards. #ignore-big-columns})

Format: 1
Game: klondike-1
Title: The opening moves
Goal: reveal 2 in 3
Theme: first-legal-move
Level: medium
Prompt: Three cards can move. One of those moves does nothing for you.
Hint: One move turns a card at once. Another makes room for a King.
Hint 2: [Kh] covers a card, and [7s] is alone in its column.
Deal: 6 7s 2c Kh 6h 3h 9d 5c Qh 3c 4s 5s Jc Qc Ts Qs Js 2s 7c Ad Ks Tc 2h Th 9h Ac Qd 8d 8h Kd Jd 4h 8s 3s 5h 5d 4d 8c 3d Td 2d 4c 7h As 6s 7d 9s Kc 6d 9c 6c Jh Ah
Cursor: 2

Qs-Kh 9d-Ts @start 7s-8h! {This turns nothing yet, but [Kh] is ready for
the column.}
  (9d-Tc? {From one black 10 to the other: legal, and nothing has
  changed. #first-legal-move})
Kh-1 3h-4s {Every move turned a card or prepared to. #reveal}

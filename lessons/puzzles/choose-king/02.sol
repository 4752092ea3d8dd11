Format: 1
Game: klondike-3
Title: First come, first served?
Goal: marked
Theme: choose-king
Level: medium
Prompt: One column is empty. Both [Ks] and [Kh] come up if you turn the stock. Play the right one.
Hint: Which Queen would turn a card by moving?
Hint 2: [Qs] covers two cards. [Qd], in the stock, covers none.
Deal: 214 Th 3c 4c 8h Ts 6c 3s 5h 6h 8d 4s 4h 8c Kd Kc Jh Ac Qs 6s Js 9c 3d 7h Ah Jd 7d Td 7s 7c 6d 9d Qc 4d Ks 8s Qd 2h Tc Ad 9s Qh 5s 2d 9h Jc 2s Kh As 3h 2c 5d 5c
Cursor: 99

7s-8d 9c-Th Td-Js 8d-9c 6c-7d 6h-7s 4c-5h 5h-6c d*8 r d 9d-Ts d*7 r d*2
8s-9d 7d-8s Ts-Jd d*2 Qh-Kc Js-Qh d*4 r d*3 Ad-f d 2d-f d*3 r d*5 As-f
d*2 r d*3 9s-Td 8h-9s Kc-3 d*3 r d Qc-Kd Jd-Qc Ah-f 6s-7h d*3 2s-f 3s-f
Kd-4 7h-8c d*2 r d*2 2h-f d*3 5c-6h 5d-6s 2c-3d 3h-4c r d 4d-5c 3c-4d
@start d*3 Kh-2! {[Kh] gives [Qs] her home, and one of the last four
hidden cards will turn. #choose-king}
  (r d Ks-2? {[Ks] can take [Qd] from the stock, but that turns nothing.
  [Qs] needed a red King.}
  d*2 r d Qd-Ks {[Qd] has a home, but she turned no card.})
Qs-Kh {[Qs] has her home, and a card turns.}

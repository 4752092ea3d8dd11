Format: 1
Game: klondike-1
Title: A ladder of clubs
Goal: reveal 1 in 3
Theme: aces-twos
Level: easy
Prompt: The club foundation holds only its Ace. What can it do for you?
Hint: [4c] covers two cards, and no red 5 is free for it.
Hint 2: Find the 2, the 3 and the 4 of clubs. Is anything lying on them?
Deal: 22 2s 8s Js 4s Td 4c Qd 7d Qh As 9h 4d 8h 6d Ah 5h 6s Ks 3c 4h Jc 2h 9d Ad Tc 9c Kd 7s 8c 3d 2d Ac 3s 3h 6c Kc Ts Qc 9s 7c 7h Jh Th 5d Jd 6h 5c Kh Qs 8d 5s 2c
Cursor: 40

As-f 2s-f Ah-f Jc-Qh 6d-7s 7s-8h Kd-1 8h-9c d*4 Ac-f d*11 Th-Js 9c-Th
d*4 5c-6d 4h-5c 3c-4h Qh-Ks d*2 Qs-Kd d*2 d @start 2c-f! {The Two goes
first, and now [3c] can follow.}
  (3c-4d? {That only changes columns. The clubs still have to climb from
  [2c], and you have spent a move.})
  (r!? {In a game [2c] would come round again. Here you have put away the
  one card that you need.})
3c-f 4c-f {Three clubs in a row, and the last one turns a card. It all
began with a Two. #aces-twos}

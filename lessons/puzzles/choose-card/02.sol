Format: 1
Game: klondike-3
Title: Which black Six?
Goal: marked
Theme: choose-card
Level: medium
Prompt: [7d] is free. [6s] could go there now, and [6c] is on its way in the stock. Which card do you play next?
Hint: [5d] covers two cards. It needs a black 6 with nothing on it.
Hint 2: [6s] already carries a run.
Deal: 115 5h 4d Ah 6s 7c 8h 2s 5c 4c 2c 9h 7s Jc 9s Th 2d 5s 5d 2h 3d Jh Kh Kc 8d Ad Qs 8s 3c Td 4s 9c 6h Ks Qh Js Tc Kd 9d Jd 7d Ts As 3h Qd 4h 3s 6d 7h 8c Ac 6c Qc
Cursor: 57

Ah-f 3c-4d d 9c-Th 8h-9c 7c-8h d*7 r d*4 Ts-Jh d*3 Ac-f 2c-f 4c-5h d r d
6h-7c 5c-6h 5h-6s d*2 9d-Ts 8s-9d Jh-Qs 3d-4c 2h-f Kd-1 Qs-Kd Ad-f 3c-f
4d-5c d As-f 2s-f 7d-8s d*3 r d Ks-2 d*2 Qd-Ks 3h-f @start d
  (6s-7d? {You had an empty column already. [6s] brings its own red 5,
  so [5d] still has no home, and now [6c] has none either.
  #empty-without-king}
  d d {[6c] is on top, and no red 7 is free for it.})
d 6c-7d! {[6c] arrives bare, so [5d] can follow and turn a card.
#choose-card}
5d-6c {[5d] has its home, and a card turns.}

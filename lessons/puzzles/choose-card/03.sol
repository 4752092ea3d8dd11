Format: 1
Game: klondike-3
Title: Two red Eights
Goal: marked
Theme: choose-card
Level: hard
Prompt: [8d] in column 1 and [8h] on the waste both fit on [9s]. Neither turns a card. Choose.
Hint: You already have an empty column. What you lack is a King.
Hint 2: Which card lies just under [8h]?
Deal: 116 8d Th 3c Kh Ah 2h 7c Qs Ac 3h Kc Qh Ks 4d 4c 5d 5c 8c Jc 2c Js Ad Td 9c 6s 5h 6h 6c 6d 7h 9d 2d 7d 9h 4h Ts Jh 4s Qd 2s Jd 5s As Qc 7s 3s 9s 8s 3d Tc Kd 8h
Cursor: 69

3h-4c Ac-f 2h-3c Ah-f 2h-f Qs-Kh d*5 As-f 3h-f d*3 r d*3 Jh-Qs 7c-8d
Ts-Jh d 2s-f d*4 r d 9d-Ts d*6 r d*5 8s-9d d*2 r d 2d-3c 7h-8s 6c-7h
6h-7c 4c-5h 5h-6c 3c-4d d*5 r d*4 9s-Th d d @start 8h-9s! {The waste
Eight uncovers [Kd], which can take the empty column. Then [Qc] has a
home on the next pass. #choose-card}
  (8d-9s? {Now two columns are empty, and the King that could fill one
  is stuck under [8h]. #empty-without-king})
  (r d*4 3d-4c!?)
Kd-4 r d*3 Qc-Kd {[Kd] has the column, and [Qc] has a home.}

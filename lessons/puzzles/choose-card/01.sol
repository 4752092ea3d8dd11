Format: 1
Game: klondike-1
Title: Two red Sixes
Goal: marked
Theme: choose-card
Level: easy
Prompt: [6h] and [6d] both fit on [7s]. Which should go?
Hint: What does each one leave behind?
Hint 2: One leaves an empty column. The other leaves five cards to turn.
Deal: 142 9c 6h Ks 2c 6c 3s Jc 3c 8c Qs Qh 4c 3d Tc Ts Js 5h 6s Td 3h 6d 9h 4s 8d 5d 9d 7h 2s Kd Ah Ac Ad 8h Kc Kh 8s Jh 9s Qd Th 7s 5s 5c 2d Qc Jd 4h As 2h 7c 7d 4d
Cursor: 49

d*2 Ah-f d Ac-f d Ad-f d*5 Jh-Qs Ts-Jh d*7 2d-f d*4 As-f 2s-f 3s-f 6c-7h
2c-f Ks-3 d 2h-f d*3 r d*2 8h-9c d*7 7s-8h @start 6d-7s! {[6d] turns a
card in a pile of five. When two cards fit, look at what is under them.
#choose-card}
  (6h-7s? {You get an empty column, but [6d] has lost its black 7 and
  stays on five hidden cards. #first-legal-move})

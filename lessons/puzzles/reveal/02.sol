Format: 1
Game: klondike-1
Title: Busy or useful?
Goal: reveal 1 in 2
Theme: reveal
Level: easy
Prompt: Several cards can move. Which move gets you nearer to a face-down card?
Hint: Look only at the cards that lie directly on hidden ones. What does each need?
Hint 2: [5d] needs a black 6.
Deal: 2 7c 2c Ks 4c Js 9d 3c Jd 2d 7s Kc 4d 6d Jc Qh Qc 5c Qs Td 6c 5d Qd Kd 6h 9c 8c 8s 4s 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh
Cursor: 41

4s-5d 8s-9d Qh-Ks Jc-Qh 6d-7c d*3 Ac-f d*2 Ah-f d*7 2h-f d*2 Ad-f d
7h-8s d*5 7d-8c d As-f d 5s-6d 4d-5s d Th-Jc d r d @start 6s-7h! {Now
there is a black 6 on the table.}
  (6d-7s? {That shuffles face-up cards from one 7 to another. [5d] still
  has no black 6.})
  (d!? {In a game it would come round again, but you have just covered a
  useful card.})
5d-6s {The run leaves a pile of five hidden cards. Ask what each
covering card needs, then supply it. #reveal}

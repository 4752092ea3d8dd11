Format: 1
Game: klondike-3
Title: Two Kings in a row
Goal: marked
Theme: choose-king
Level: medium
Prompt: On the next pass [Ks] comes up, and then [Kh]. There is one empty column. Which King gets it?
Hint: Look for a Queen at the head of a run, with cards beneath her.
Hint 2: She is in column 7. What colour of King does she need?
Deal: 207 9h 7d Ah Tc Qh Kc 4h 2s 2d 8s Td 5d 7h 3h 2c 8d 3c 5h 4d 2h 7c Th 4c 6h 5s Qs Js 3d Qd 9c 4s Jh Ac As 6c Ks 6d 9d Jd Kh Kd Jc 8c 3s 8h 6s Ts 7s 5c 9s Ad Qc
Cursor: 37

Ah-f 2c-3d 8s-9h 7d-8s Kc-2 Qh-Kc d*2 As-f Ac-f 2c-f d*6 r d*7 Ad-f 2d-f
2s-f 3d-f Js-Qh d r d*3 Jd-Qs 9h-Tc @start d
  (Tc-Jd!? {That is sound, but it only puts off the question of which
  King comes first.})
d*3 r d*2 d
  (Ks-1? {The first King to come up was the wrong colour. It takes
  another move, and another column, to make room for [Kh].})
Kh-1! {You let the first King go by. [Kh] can take [Qs] and her Jack off
four hidden cards. #choose-king}
  (d*2 6s-7d!?)
Qs-Kh {[Qs] has her home, and a card turns.}

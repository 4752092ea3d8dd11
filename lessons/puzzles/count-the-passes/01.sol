Format: 1
Game: vegas-3
Title: Which King?
Goal: marked
Theme: count-the-passes
Level: easy
Prompt: Column 4 is empty, and [Kc] is on the waste. This is the second pass, so you know what is coming. What do you play?
Hint: [Qc] covers four cards. Which colour of King does she need?
Hint 2: Look at the last three of this pass.
Deal: 3426
Cursor: @start

As-f Qs-Kd d*2 6c-7h d Jc-Qd 3d-4c Jd-Qs Ts-Jd Ah-f 2h-f Ad-f 7h-8c Kd-2 d Th-Jc d 2d-f d*3 3h-f 2c-3d
5s-6d 4h-5s r d*2 6s-7d 9c-Th 3c-4h d Ks-1 Qd-Ks Ac-f 2c-f 3c-f 3d-f 4c-f 9d-Ts d 8c-9d @start
d! {The first pass showed you [Kh], so you could afford to let a card go by.}
  (Kc-4? {The only empty column is gone, and a black King is no home for [Qc].})
Kh-4! {A red King is a home for [Qc]. Once you have seen the stock, take the card that you need, and not the first that fits. #count-the-passes}
Qc-Kh {She moves, and a card turns.}

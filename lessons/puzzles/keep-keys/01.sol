Format: 1
Game: klondike-3
Title: Two black Queens
Goal: plan
Theme: keep-keys
Level: easy
Prompt: [Jh] covers three cards, and either black Queen would take it. Which do you use?
Hint: Whichever Queen you leave will have no King. Which threes does each Queen shift?
Hint 2: [Qs] is the last card of the stock, so playing her shifts nothing.
Deal: 1000213
Cursor: 57

d*8 r d Th-Jc d*7 r d*4 Ah-f 2h-f Ks-1 3h-f 4s-5d d*3 As-f d r d Qd-Ks Jc-Qd d*6 r d*4 Ad-f d*3 r
d*3 2d-f @start d*3 r
  (Qs-Kh Jh-Qs? {[Qc] was your first key. She has lost the King, and now blocks the second three.})
d*2 Qc-Kh
Jh-Qc! {The shift brings [4h] to the top of the second three and [5c] to the top of the fourth: two
new keys. #keep-keys}

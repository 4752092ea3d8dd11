Format: 1
Game: klondike-1
Title: Red or black?
Goal: marked
Theme: choose-king
Level: easy
Prompt: Column 1 is empty, and two Kings are in the waste: [Kd] on top, and [Kc] further down, for the next pass. Which do you want?
Hint: Is a Queen lying on hidden cards?
Hint 2: [Qs] is black, so she needs a red King.
Deal: 72 5d Jd 7s 9c Ac 7h Jh As 3s 5c 2h Ks 9h 9d 8c Js Ts Td 4c Qs 5s 4d 2c 8h 7c Jc 9s Qc 5h 2d 7d 3c 4s Ah Qd 3d 6d 4h Kc Th 8d 8s Kh Tc 2s 6h Kd Ad 6s 3h 6c Qh
Cursor: 60

7h-8c Ac-f d*6 Ah-f d*3 6d-7s 5s-6d d*4 8d-9c 7s-8d d*2 Jd-Qs Kh-2 Qc-Kh
d*5 Ad-f d*4 r d*2 2d-f d*3 4s-5d d*2 3d-4s d 4h-5s d*4 Tc-Jd d 2s-3d
d*3 6s-7h 5d-6s @start Kd-1! {A red King houses [Qs], and she is
covering four cards. Choose the King by the Queen who is waiting.
#choose-king}
  (d*3 r d*3 d
    (3c-4h? {[3c] turns nothing, and takes the place that the other black
    Three may need.})
  d Kc-1? {A black King takes only a red Queen. [Qs] is left on four
  hidden cards, and the empty column is gone.}
  Qd-Kc {[Qd] has a home, but she turned no card.})
Qs-Kd {[Qs] has her home, and a card turns.}

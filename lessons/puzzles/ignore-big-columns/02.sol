Format: 1
Game: klondike-1
Title: The last four cards
Goal: marked
Theme: ignore-big-columns
Level: easy
Prompt: Four cards are still face down. [Th] and [Td] both fit on [Jc]. Choose.
Hint: How are the four shared between the two columns?
Hint 2: Three of them lie under one Ten.
Deal: 100 3d 6d 6c 7c 5c 5h Qc Ts Kd 6s 4s Qh Jd Th As Js Td 4h Qs 8h Ac Ad Jh 9d Ah 7s 9c 6h 4d 2s 9h 7h 3c Ks Jc 3s Tc 4c 5d 3h 2c 2h Kh 8c 7d 8d Qd 2d 8s Kc 9s 5s
Cursor: 103

As-f Ac-f 5h-6c 5c-6h 6h-7c 9c-Th 8h-9c 7s-8h Ah-f d*2 2s-f d*11 2c-f d
2h-f 3h-f d*2 8c-9d d 7d-8c 6s-7d Qs-Kd 4h-5c d*7 r d*4 3c-4h d*3 3s-f
d*2 4c-5h 3d-4c Kd-1 9d-Ts Ts-Jh Jh-Qs Ad-f 3c-f 4h-f d*5 2d-f 3d-f 4c-f
5h-f 5c-f 6c-f d*2 Kc-7 6d-7s d*2 r d 4d-f d*3 Ks-2 d*3 5d-f d*3 Qd-Ks
d*3 r d*3 Jc-Qd @start Th-Jc! {Most of what you still need is in column
5, so that is where to dig. #deepest-column}
  (Td-Jc? {Finishing a column is satisfying, but three of the four
  hidden cards are still under [Th]. By luck you turned [Js], which will
  take it, but you could not count on that. #ignore-big-columns})

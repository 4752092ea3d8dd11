Format: 1
Game: klondike-3
Title: A close count
Goal: marked
Theme: deepest-column
Level: hard
Prompt: [Qs] will take one red Jack. Which?
Hint: Count the hidden cards under each Jack, then picture the column that each would build.
Hint 2: [Jd] hides more, and it travels alone.
Deal: 229 9c 3d Ah 8c 2d Jh 6h Th 5h 4s 9d 3c 3h 2c 7c 8d 5s Kd Jd 7d Ad 2h Tc 2s 8h 4d 6s Ts Qh Ks 5c 9s 3s 8s As Kc 7h 4h Ac Jc Qd 7s 9h Kh Td 6c Qs Js 4c 5d 6d Qc
Cursor: 25

Ah-f Ad-f Ts-Jh 6s-7d d*5 9h-Ts d*2 3d-4s d r d*2 8s-9h 7d-8s d*3 Kh-2 d
Qs-Kh @start Jd-Qs! {Three hidden cards against two. [Jd] also stays
bare, ready for a black 10. #deepest-column}
  (Jh-Qs? {The long run takes the only free black Queen, and the deeper
  pile under [Jd] stays shut. #ignore-big-columns})

Format: 1
Game: klondike-3
Title: The last card of the pass
Goal: marked
Theme: early-draw
Level: easy
Prompt: [Jd] is on the waste, and [Qs] is free. What do you play?
Hint: Check every column before you touch the waste.
Hint 2: There is another red Jack.
Deal: 172 8h Kc Tc Ah 9s 9c 4s 2d 3d Jh 9d 4c 2c 6h 6c 5d 5s 6d Qc Ac 6s 8c 2s Ts Qh 5h 7s 3h As Kd 2h Th 4h 3s Js 7h 5c Td Qd 8s 3c Ad Kh Ks 8d 7d 4d Jc 7c 9h Jd Qs
Cursor: 21

Tc-Jh d*8 8h-9c r d*5 Kh-1 d*3 Qs-Kh @start Jh-Qs! {[Jh] and its Ten
come off three hidden cards. The waste Jack could not have done that.
#table-first}
  (Jd-Qs? {That was the only free black Queen. [Jh] stays put, with
  three cards under it. #early-draw})

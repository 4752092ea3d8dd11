Format: 1
Game: klondike-1
Title: A King at last
Goal: marked
Theme: early-draw
Level: easy
Prompt: Column 1 is empty, and you have drawn [Kc]. Your move.
Hint: Was there a King on the table already?
Hint 2: Look at the top of the long run in column 6.
Deal: 181 9c Jd 6c Ad Qc 3h 9d 5h 4s 7c 6d Ac Jh 4h 6h 8h 2h 6s 5d Qs Ks 2d 9s 7d Jc 4d 9h Kd 3s 3d Ts 7h 8c Qd 5s 8s Qh Kh 3c Kc 4c Td As 2s Ah Js Th 7s 5c 8d 2c Tc
Cursor: 67

6h-7c d*7 5s-6h 4h-5s d*8 As-f d 2s-f d Ah-f d*5 8d-9c 7c-8d 3h-4s Jh-Qc
Ac-f Qc-Kd Ad-f Kd-3 d 2c-f d Tc-Jh 9h-Tc 5c-6d 4d-5c r d 3s-f d*4 8c-9h
7h-8c 6c-7h d Qd-Ks Jc-Qd d*4 3c-f d*2 4c-f d Td-Jc 9c-Td @start Ks-1!
{[Ks] was there all along, on five hidden cards. It is easy to miss a
King at the head of a long run. #table-first}
  (Kc-1? {The waste King turns nothing, and [Ks] must now wait for
  another empty column. #early-draw})

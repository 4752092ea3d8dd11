Format: 1
Game: klondike-3
Title: Spades in the lead
Goal: marked
Theme: even-foundations
Level: medium
Prompt: [6s] can go up and turn a card. The spades are well ahead of the rest. What do you play?
Hint: Which red 5 would miss [6s]?
Hint 2: [5d] covers four cards, and the diamonds are only at the Ace.
Deal: 222 5s 7h 8d 9h 9c Tc 7d Qc Ad Ks 2h Qd Ac Th Jd 5c 7s 4d 8s 5d 3s 9s 6s Jh 2c Kh 5h Qh 7c 6d 3c 8h Jc 4s 9d 4c 6c 2s Td Ts 3h Ah As 6h 2d 3d Js 8c Qs Kd 4h Kc
Cursor: 36

Qh-Ks Tc-Jd 8d-9c d*3 6c-7h 5h-6c d*2 As-f Ah-f d*2 Qs-Kh Jd-Qs 9c-Th
9h-Tc Kh-3 d r d*2 4s-5h Jc-Qh Th-Jc Ac-f 2c-f d 2s-f 3s-f 4s-f 5s-f
Ks-1 Ad-f Jh-Qc @start 5d-6s! {[5d] is a long way from its foundation,
so it needs a black 6. Use [6s] as a home before you think of sending it
up. #even-foundations}
  (6s-f? {That turns one card, but takes away the only free black 6.
  [5d] is left on four hidden cards. #rush-foundations})
  (4c-5h!?)

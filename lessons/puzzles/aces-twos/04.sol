Format: 1
Game: klondike-3
Title: The last Ace in sight
Goal: marked
Theme: aces-twos
Level: medium
Prompt: You have seen the whole stock, and the pass is nearly over. What now?
Hint: Which foundation has not been started, and which card of that suit comes up early in each pass?
Hint 2: [2h] tops the second three. It needs [Ah], which will not be on top next time.
Deal: 53 Qd Jd 5h Ts Th Qh 6s Qc 4c 8d 5d Tc 9s 2s 7s 8s 6h Kc 9h Ad 5s As 3d 4d 6c 6d 4h 3h 5c Qs Js 2d 7c 8c 3s 2c 2h 8h 3c Jc Kh 4s Ks Td Jh 9c Kd Ac 9d Ah 7d 7h
Cursor: 58

7s-8d 2s-3h 8d-9s 3h-4c 4h-5s 5s-6d Ad-f 6d-7s 4c-5h 5h-6c d*5 Jd-Qc
Ks-2 Qh-Ks 9s-Th 9h-Tc Tc-Jd Qd-Kc Kc-1 d*3 r d Js-Qd Th-Js d 8c-9h d*2
Jc-Qh d Td-Jc d*3 7h-8c 6c-7h r d 2d-f d*4 Ac-f d r d*4 9c-Td d @start
Ah-f! {[Ah] came near the end of the pass, so taking it moves no earlier
card. [2h] comes up as before, and now it has somewhere to go.
#aces-twos}
  (d? {[7d] covers the Ace, and will again on the next pass. [2h] will
  come up with nowhere to go.}
  r d d {[2h] is on top, and the Ace is out of reach.})
  (Ah-2s!?)
d r d*2 2h-f {The Two follows its Ace.}

Format: 1
Game: klondike-3
Title: A lonely Six
Goal: marked
Theme: empty-without-king
Level: easy
Prompt: [6s] could leave its column empty. Is that the best thing to do with it?
Hint: Can any King be played now? Look for a move that turns a card.
Hint 2: [5d] covers four cards.
Deal: 3 8d 8h Jd 6s 9d As 7h Jh 9c 4h Qc 7d 8s Qh Ad 2d 4d Qs Tc 5d 7c Kc Th Js Qd Ts 6h Ks Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c
Cursor: 70

As-f Ad-f 7c-8d Qh-Ks 8s-9d 7d-8s Jd-Qc d*8 r d*4 3s-4h 7s-8h d*4 r d*5
Ah-f d*3 r d*5 2h-f d*2 r d*6 4s-5d d r d 3d-4s 6d-7c d*5 5s-6d 4h-5s
8d-9c Ks-1 6h-7s Ts-Jd 9d-Ts @start 5d-6s! {A card turns, and [7d] stays
free for [6c], which has [Kh] beneath it in the waste. #keep-column}
  (6s-7d? {No King can reach the empty column. Worse, [6c] has lost its
  spot, and [Kh] lies right under it. #empty-without-king}
  d r d {[6c] has nowhere to go, so [Kh] stays under it.})

Format: 1
Game: beehive
Title: The fourth Seven
Goal: marked
Theme: now-or-never
Level: easy
Prompt: [7c] would complete a set. Take it, or save it for the next pass?
Hint: A match comes back only if the working pile holds a multiple of three cards.
Hint 2: It holds two.
Deal: 9 9d 9h Qc 6h 8c 3h 2d 2h 6s Ts 7d Jh 8h 7s 4c 8s Ac 7c 4s Jd 2s 5c 6d Ah Qd Kd As Ad 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h
Cursor: 20

7s-7d 8s-8h d*12 7h-7s 4d-4c Js-Jh r d 4s-4d @start 7c-7h! {On the next
pass [7c] would be second of its three, and never show. The set also
brings a new rank in from the beehive. #now-or-never}
  (d? {[7c] does not come back: the next pass deals another card on top
  of it.}
  d*9 r d {[7c] has gone by unseen, under [Jd].})

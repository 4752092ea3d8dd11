Format: 1
Game: vegas-3
Title: Two Sevens
Goal: marked
Theme: count-the-passes
Level: hard
Prompt: [7d] fits on [8c]. One pass is left after this. Play on as far as the next card that you should take.
Hint: The clubs foundation is waiting for [7c]. Where does it lie in the last pass?
Hint 2: It comes right after [7d]. Count the threes with that card gone, and with it left.
Deal: 3474
Cursor: @start

Ac-f 3c-4h d Ah-f 6s-7h d*2 5c-6d 4h-5c 5d-6s 4s-5d 3d-4s 9h-Ts 2s-3d Kh-2 Ad-f d 2d-f d*3 Qc-Kh d r d*4
8s-9h 2c-f 3c-f 7h-8s Ks-1 4c-f 4h-5s 5c-f 6c-f 5s-6d 2h-f Ts-Jh Jh-Qc @start
d! {[7d] stays, so the last pass has [7c] on top of its three, with [7d] right under it.}
  (7d-8c? {[7c] moves a place forward, into the middle of its three, where the last pass buries it.})
3s-4h! {This one lies after [7c], so taking it shifts nothing that matters. #count-the-passes}
  (d!? {That does no damage, but [3s] could have been taken for nothing.})

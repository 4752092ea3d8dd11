Format: 1
Game: klondike-1
Title: Too far ahead
Goal: reveal 2 in 3
Theme: rush-foundations
Level: hard
Prompt: The hearts and spades have raced to the 5, and the diamonds are left behind. Repair the damage.
Hint: [5d] needs a black 6, and [4d] a black 5. Where are the black 5s?
Hint 2: A foundation's top card may come back down.
Deal: 5 7h 9h Jd 4c 9c 7s Qs As 3c Td 2d 5c 2c 5d 8d 8s 3d 4d 3s 3h 6s Ah 2s Kh 4s Kc Kd 5h 8h Jh Jc 7d 5s Qh 8c 9d Ks Qd 4h Ac 2h Tc Th 6d 6h 6c Qc Js 9s Ad 7c Ts
Cursor: 75

5h-6s 6s-7h 7s-8d 8d-9c 9c-Td 3h-4c 4c-5h Kd-3 d*6 Qh-Kc d*6 Ac-f d*4
6d-7s d*3 Qc-Kd Jd-Qc d Js-Qh Td-Js d*2 Ad-f d*2 Ts-Jd 9h-Ts Kc-2 4s-5d
r d*5 5s-6d d 8c-9h 7h-8c Kh-1 2s-3h Ah-f d*4 4h-5s 3s-4h 3c-4d As-f
2s-f 3s-f 4s-f d 2h-f 3h-f 4h-f 5s-f 4c-5d 5h-f @start 5s-6d! {A card
that went up too soon can come back.}
  (6s-f? {[5d] needed that card, and [5s] is now covered as well.
  #rush-foundations})
  (5d-6s 2c-f {That works, because a lucky Two turned up. There is also
  a way that needs no luck: play it again, and bring a card back down.})
5d-6s 4d-5s {Both diamonds found a home, because two spades were on the
table and not on their foundation. #even-foundations}

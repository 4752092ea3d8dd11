Format: 1
Game: klondike-3
Title: A Two and two Queens
Goal: marked
Theme: aces-twos
Level: hard
Prompt: [2d] is on the waste and fits its foundation. Look at the next pass before you decide which card to play.
Hint: [Ts] covers a card. It needs a red Jack, and the Jack needs a black Queen.
Hint 2: [Qs] lies just after [2d]. Where does it land if the Two leaves first?
Deal: 123 7h 6h Ts 3s 5d Th 6d 8c 8d 2s 7d Tc Ah Kd Qh 8h 3c Ac 4h Js 4d 7c Kc 4c Jc 4s 7s 2h 5s 9s 2c 6s Ad 8s 6c Kh Qd Td Jh 9h 2d As 9d 9c Qs 5h Jd Ks Qc 3h 3d 5c
Cursor: 40

d*8 r d*5 9d-Ts As-f 2s-f d*3 r d*2 8s-9d Ad-f 7h-8s d*4 Ks-1 Qh-Ks d*2
r d*4 9c-Th @start d
  (2d-f? {The Two is up, but both black Queens drop into the middle of
  their threes, and [Kd] stays bare. #shift-threes}
  d*3 r d*3 d {[Qs] is in the middle of its three, under [5h].})
  (8d-9c!? {It turns a card and is sound, but it only puts off the
  question of [2d].})
d*2 r d*4 Qs-Kd! {The Queen first, and the Two is still there beneath
her. You get both, and a red Jack now has somewhere to go. #aces-twos}
2d-f {The Two goes up after all.}

Format: 1
Game: klondike-1
Title: A first win
Deal: 2449

{Three cards can move: [Ac], [Qd] and [Jd]. Each would uncover a face-down card. Start with the Ace: [Ac-f].}
Ac-f {An Ace starts a foundation, and the card under it turns over: [9d]. #aces-twos}
Qd-Ks! {A red Queen goes on a black King. She covered six hidden cards, and [Jd] covers only four. #deepest-column}
Jd-Qs {Another card turns over, and it has room for the Nine: [9d-Ts]. #reveal}
  (d?! {The stock can wait while [Jd-Qs] would turn a card. #early-draw})
9d-Ts {[Ts] and [9d] go down in rank and alternate in colour, so they are a run.}
Ts-Jd! {The run moves as a unit, and uncovers [As].}
As-f 2s-f 3c-4h
2d-3c {[Kh] and [Ks] both sit on hidden cards, and only an empty column can take them. Can you empty a column?}
Qs-Kh! {This turns no card, but it empties column 1 while two Kings are waiting. #keep-column}
Kh-1! @first-king {[Kh] moves in with its whole run. It covered five hidden cards, and [Ks] covers three. #deepest-column}
  (Ks-1?! {This turns a card too, but leaves five buried under [Kh]. #ignore-big-columns})

d {Nothing useful was left in the tableau, so now the stock is turned. [Qc] fits nowhere. #table-first}
d*3 {The top waste card can be played: [3s-f].}
3s-f d*3 2c-f d
6s-7d {A waste card can also go to the tableau.}
d Jc-Qd d*2
5s-6h {[Ks] still needs an empty column. What does [5s] make possible?}
4h-5s! {The run of three leaves, and column 5 is free: [Ks-5]. #keep-column}
Ks-5 @second-king {The second King moves in, and uncovers [Ad].}

Ad-f 2d-f 4s-f
2h-3c {Playing the top waste card frees the one beneath it: [3d-f].}
3d-f 4d-f Td-Jc 5d-f d*2 8d-9c d*2
Ah-f {The last Ace. Now the run in column 6 can start to go up: [2h-f].}
2h-f 3c-f d 3h-f 4h-f 5s-f 6s-f d*2
7c-8d {Eight tableau cards are still face down. Which move turns one?}
6h-7c! {It uncovers a King, and a column is ready: [Kc-4]. #reveal}
Kc-4 5h-f 4c-f 6h-f 7h-f 8s-9d 6c-7d 7d-8s
5c-f @all-face-up {[8c] was the last face-down card in the tableau.}

6c-f 7s-f 7c-f 8c-f d*2 8h-f 9h-f d 6d-f 7d-f 8s-f 8d-f 9d-f 9c-f Td-f d 9s-f Ts-f Jd-f
Js-f Th-f Jh-f Tc-f Jc-f Qs-f Qd-f Qc-f Kc-f Ks-f d Qh-f Kh-f d
Kd-f @won {All 52 cards are on the foundations.}

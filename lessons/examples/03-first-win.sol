Format: 1
Game: klondike-1
Title: A first win
Deal: 2449

{Three cards can move. Start with the one that can go to a foundation.}
Ac-f! {An Ace starts a foundation. Now find a place in the tableau for [Qd]. #aces-twos}
Qd-Ks! {A red Queen goes on a black King. [Jd] can move too, but the Queen covered more hidden cards. #deepest-column}
Jd-Qs {Another card turns over, and it has room for the Nine: [9d-Ts]. #reveal}
  (d?! {The stock can wait while [Jd-Qs] would turn a card. #early-draw})
9d-Ts {A red 9 goes on a black 10. [Ts] and [9d] are now a run.}
Ts-Jd! {[Ts] fits on [Jd], and takes [9d] with it. The card that they uncover turns over by itself: [As].}
As-f 2s-f {[2s] follows its Ace. Every move so far has turned a card.}
3c-4h
2d-3c {[Kh] and [Ks] both lie on hidden cards, and have nowhere to go.}
Qs-Kh! {This turns no card, but it empties column 1 while two Kings are waiting. Move in the one that lies on more hidden cards. #keep-column}
Kh-1! @first-king {[Kh] moves in with its whole run. It covered five hidden cards, and [Ks] covers three. #deepest-column}
  (Ks-1?! {This turns a card too, but leaves five buried under [Kh]. #ignore-big-columns})

d {Nothing useful was left in the tableau, so now the stock is turned. [Qc] fits nowhere. #table-first}
d*3 {Three cards went by, but the fourth fits: [3s-f]. The three stay in the waste, and can still be played whenever they are on top.}
3s-f d*3 2c-f d
6s-7d {A waste card can also go to the tableau.}
d Jc-Qd d*2
5s-6h {[Ks] still needs an empty column. Which move does [5s] make possible?}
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
5c-f @all-face-up {[8c] was the last face-down card in the tableau. That was the hard part: from here, the cards only have to go up.}

6c-f 7s-f 7c-f 8c-f d*2 8h-f 9h-f d 6d-f 7d-f 8s-f 8d-f 9d-f 9c-f Td-f d 9s-f Ts-f Jd-f
Js-f Th-f Jh-f Tc-f Jc-f Qs-f Qd-f Qc-f Kc-f Ks-f d Qh-f Kh-f d
Kd-f @won {All 52 cards are on the foundations.}

Format: 1
Game: klondike-1
Title: Dig deep
Deal: 451

{A win made of small, sound choices. Twenty-one cards are face down, and nearly every choice comes down to one question: which move turns one over?\n\nThree moves would do that now: [9c-Th], [8h-9c] and [7c-8h].}
9c-Th {Start where most is hidden: [9c] covered six cards. The other two moves will keep. #deepest-column}
8h-9c 7c-8h {Three moves, three new cards, and the stock has not been touched. #table-first}
5c-6d 6d-7c {[6d] takes [5c] along, since a run moves as a unit.}
Th-Jc @a-long-run {Six cards travel together, and a seventh turns over.\n\nNow no move turns a card at once. [Kh] covers three, and it needs an empty column. Before you read on: can you make one?}

2h-3s! {This turns nothing, but it empties column 1 while a King is waiting. #keep-column}
  (d?! {It is tempting to draw when nothing turns a card at once. But look two moves ahead first: the table still has work to do. #table-first})
Kh-1 Jh-Qs {[Qs] could have gone to her King at once. Taking [Jh] on board first digs in the deeper column, and she can still go afterwards.}
Qs-Kh
d {The table really had nothing useful left, so it was time to draw. [Ts] fits on [Jh]. What would it do for you there?}
Ts-Jh! {It makes a home for [9d], which covers four cards. That is the best reason to play a stock card. #reveal}
9d-Ts @a-useful-Ten

Ac-f 2c-f Ah-f 2h-f {Aces and Twos go straight up. A Two could hold only an Ace, and an Ace never needs holding. #aces-twos}
8c-9d 5h-6c @two-red-Sevens {Both [7h] and [7d] fit on [8c], and there is room for only one. Which would you move?}

7d-8c! {[7d] was covering a card. When two cards fit one spot, look at what lies under each. #choose-card}
  (7h-8c?! {This empties a column, but no King is waiting for it. Nothing turns, and [7d] has lost its place. #empty-without-king})
3d-4c Ad-f 6c-7d
As-f @four-Aces {All four Aces are up, after a single draw. Only column 6 still hides anything. To move [3s] you need a red Four, or the Two of spades on its foundation.}

d 3h-f {This Three is safe to send up. Only a black Two could want it, and the one that is left can go straight to its Ace.}
d*2 2s-f 3s-f 6s-7h {One card is left face down, under [9h]. The Nine needs a black Ten with a free place, or the hearts built up to the Eight.}
d 3c-f d*2 {[4s] could go up, but diamonds are still at the Ace. There is no hurry: at draw 1 every stock card comes round again. #even-foundations}
d*3 @which-King {[Ks] would fit in an empty column. But think about [9h] and work upwards: a black Ten, then what? Which colour of King does that run start with?}

d*2 {A black Ten needs a red Jack, then a black Queen, then a red King. So both black Kings are passed over. #choose-king}
d 2d-f 3d-f 4c-f 5c-f d*5 4h-f 5h-f d*4 4d-f 6c-f d
Kd-4 @the-right-King {Here is the red one. Three columns were free, so a wrong King would have cost little. With only one, this choice can decide a game.}

d r d*3 4s-f d 5d-f 6d-f 7c-f d*7 6h-f d Qc-Kd d
Jd-Qc {The place is ready for [Tc], which is buried in the waste until the next pass. Meanwhile the foundations have been rising side by side, and that opens the other road.}
d 5s-f 7d-f 8c-f 6s-f 7h-f 8h-f
9h-f @the-last-hidden-card {The hearts get there first. Nothing is face down now, and at draw 1 that means the game is won. The rest is tidying up.}

9c-f 7s-f d 8d-f 9d-f d 8s-f Th-f 9s-f Ts-f Jh-f Js-f r d*2 Tc-f Jc-f d Td-f Qs-f Jd-f Qc-f Qd-f
Kd-f d Ks-f d Qh-f Kh-f d
Kc-f @home {To take away: look at the table before you draw, and ask of every move which card it will turn, now or a move later.}

Format: 1
Game: klondike-3
Title: Under the top card
Deal: 112

{At draw 3 you see every stock card, but can play only the top one of each three. In this win the cards that matter keep turning up underneath. Watch how they are dug out.\n\nThe table comes first, as always.}
9d-Tc {Of the three moves that turn a card, this one digs deepest. #deepest-column}
8s-9d 2c-3d 2h-3s
d {[7h] fits on [8s], and [Ah] lies just under it. But the first three will be the same on the next pass, so this chance will keep. Look through the rest first.}
d Ad-f {Taking a card shifts everything after it by one place. On the next pass, the later threes will be grouped differently.}
d*6 @a-first-look {The whole stock has been seen. On the table, [Td] is waiting for a black Jack, and [Tc] for a red one.}

r d*2 {Here is the first result of taking that Ace: [Js] has slipped into its place, on top of the second three. #shift-threes}
Js-Qd Td-Js {A stock card that lets you turn a table card is worth taking. #reveal}
d*5 Jd-Qs @two-black-Tens {Both [Ts] and [Tc] fit on this Jack. Which should go?}

Tc-Jd {The tips choose [Tc], which covered five cards, and that is good enough to win here. #choose-card}
  (Ts-Jd!? {If you chose this, well seen. It turns nothing at once, but it empties a column with [Kd] on the waste. The expert, which looks further ahead than the tips, rates it higher.} Kd-2 Qs-Kd {A card turns this way too.})
d @a-buried-Ace {[As] is in view, but [9h] is on top of it. How do you get at the Ace?}

9h-Ts! {The Nine does nothing for the table. It is played only to get it out of the way. #shift-threes}
As-f r d {Back at the first three, just as it was left. The later cards have been collected, so now it is this one's turn.}
7h-8s Ah-f 2h-f @a-King-on-top {Two cards off the waste have uncovered a third, [Kc]. It needs an empty column. Can you make one, and would it be worth it?}

6s-7h! {Yes to both. The column is emptied with a King ready, and it is the right colour for [Qd], who covers five cards. #keep-column #choose-king}
Kc-3 Qd-Kc 2d-f Qs-Kh 9s-Td
3s-4d {[4d-5s] would turn a card too, but [3s] covered more.}
4h-5s 3d-4c {The same idea again: clear column 1, because [Kh] is waiting.}
Kh-1 @seven-new-cards {Seven cards have turned without a single draw. After each stock card that you play, look over the whole table again. #table-first}

d*4 8h-9s {You know this trick by now: [2s] was underneath.}
2s-f 3s-f d*2 r d*2 @a-Three-of-hearts {[3h] can go up, but that turns nothing. Look two moves further. Is there a good reason to play it?}

3h-f {There is a reason: [4h] can follow it.}
4h-f {Hearts are running ahead, but for a purpose: this clears [5s] for [4d], which covers a card. #reveal}
4d-5s 4c-5d 6h-7s {The Six was under the Three in the waste, and it is just what [5s] needs.}
5s-6h Ac-f 2c-f 3d-f 4d-f 4s-f 5s-f 5c-6h 6c-7d
7c-8h @nearly-there {Clubs need [3c]. It is the very next card in the stock, so it will be at the bottom of its three. What can you do now to change that?}

Th-Jc {[3c] is still in the stock, but with the Ten gone it will be the top card of the first three on the next pass. #shift-threes}
d*2 8c-9h 7d-8c {The last table card turns over.}
d r d 3c-f {The Three came out on top as planned, and up it goes. The rest is routine.}
6s-f 4c-f 5d-f 5c-f 6c-f 5h-f 7c-f 6h-f 7h-f 8h-f 7s-f d 6d-f 8s-f 7d-f 8c-f 9h-f 9s-f Th-f d r d
9c-f d Jh-f 8d-f 9d-f Tc-f Ts-f Td-f Jd-f Js-f Qs-f Qd-f Jc-f Qh-f Kh-f Qc-f Kc-f Ks-f d
Kd-f @home {To take away: at draw 3, a waste card is worth playing for what it uncovers or shifts, as well as for itself. Before you pass one by, look at the card beneath it and think of the next pass.}

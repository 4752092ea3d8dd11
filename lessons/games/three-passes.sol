Format: 1
Game: vegas-3
Title: Three passes
Deal: 4195

{No way of playing this deal wins it, and the player will still finish ahead. In Vegas you start at −52, and each card up scores 5. How many cards does it take to break even?}
Ac-f {Eleven put you ahead. This is the first. #aces-twos}
9s-Th Tc-Jd @the-table {The columns come first, as in Klondike, and two cards have turned. In this first pass, ask of each waste card only whether it fits. #reveal}

d 2d-3c {[2d] has no use in a column yet, but it is better there than buried. #take-what-fits}
d*2 Js-Qh Th-Js 5d-6s {One Jack from the waste, and two more cards turn.}
d @an-Eight {[8h] turns nothing. Look at what lies under it.}

8h-9s! {Playing the top card is the only way to the two beneath. #take-what-fits}
Ah-f 2c-f d 9d-Tc 4s-5h d*3 {That is the first pass. It has shown you every card of the stock.}
r d*3 @a-Two {The second pass, and [2h] can go up. Before you take it, think of the last pass: each card that you take now moves all the later ones a place forward.}

d! {The Two stays. It comes back on top of its three next time. [4c] is worth taking now, and that moves [7s] forward to the top of a three. Take the Two as well, and the Seven would go one place too far. #count-the-passes}
  (2h-f?! {It scores now, but it would have scored anyway. From here, taking every card that fits ends with 8 cards up.})
4c-5d d Ad-f 2d-f 3c-f 8c-9d 6h-7c {An Ace from the stock, and three cards turn in the deepest column.}
d r @the-second-pass {That was the second pass. Nothing that goes by from now on will come back, so there is nothing more to plan.}

d*2 7d-8c 6s-7d 5c-6h 8s-9h 7h-8s Jd-Qs {Three waste cards in a row, and three more turn.}
d 2h-f d 7s-8h @the-last-pass {The Two and the Seven came up as planned. Nothing else in the stock can be played. In Klondike, sending [3h] up so far ahead of the spades would be a mistake. Is it here?}

3h-f! {No: no card is coming that could need it. #cash-in}
4h-f 4c-f 4s-5d {With the black Four moved across, [5h] is free.}
5h-f {It even turns an Ace.}
As-f 5c-f 6h-f 7h-f {Fifteen cards are up, for a score of 23, on a deal that could not be won.\n\nTo take away: take what fits, use the second pass to arrange the third, and cash in at the end.} @cashing-in

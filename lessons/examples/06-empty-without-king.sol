Format: 1
Game: klondike-1
Title: A lone Nine
Deal: 4438

Ad-f Ah-f @start {[9c] fits on [Th], which would empty column 2. No King is in sight.}
d! {Draw, and leave the Nine where it is. It covers nothing, and [Th] stays free for a Nine that does. #keep-column}
  (9c-Th?! {An empty column, and nothing to put in it. [Th] is used up. #empty-without-king}
  d*2 Ac-f 2c-f d*2 3c-f 4c-f
  2h-f {[9s] covers a card and needs [Th], but the other Nine has taken it. The empty column has done nothing. #empty-without-king})
d Ac-f 2c-f d*2 3c-f 4c-f
2h-f {Here is the other black Nine, and this one covers a card.}
9s-Th
As-f {The red Ten was still free for it. One more card has turned, and it was an Ace.}

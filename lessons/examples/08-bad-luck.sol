Format: 1
Game: klondike-3
Title: Two more black Sevens
Deal: 100

As-f Ac-f 5h-6c 5c-6h 6h-7c 9c-Th
8h-9c @before {[7s] and [7c] both fit on [8h]. Which do you move?}
7s-8h! @after {It turns a card in the deepest column, as the tips say. And yet this is the move that loses. With the hidden cards as they happen to lie, the other Seven wins.\n\nThe review says: bad luck. On what could be seen, this was as good as any move. Play it again next time. #reveal}
  (7c-8h {This turns nothing, and empties a column with no King in sight. It happens to win, but only the hidden cards could have told you so.})
Ah-f d*7 8s-9d d {Stuck.}

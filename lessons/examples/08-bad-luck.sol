Format: 1
Game: klondike-3
Title: Two more black Sevens
Deal: 100

As-f Ac-f 5h-6c 5c-6h 6h-7c 9c-Th
8h-9c @before {[7s-8h] turns a card in the deepest column. [7c-8h] empties a column, with no King in sight. Choose, then step forward.}
7s-8h @after {The player follows the tips, and this is the move that loses. With the hidden cards as they happen to lie, the other Seven wins.\n\nThe review says: bad luck. On what could be seen, this was as good as any move. Play it again next time. #reveal}
  (7c-8h {The solver wins from here, but only because it sees the hidden cards.})
Ah-f d*7 8s-9d d {Stuck.}

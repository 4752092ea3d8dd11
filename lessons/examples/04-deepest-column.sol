Format: 1
Game: klondike-1
Title: Two red Eights
Deal: 1390

As-f 6h-7s 7s-8h 2s-f d 9c-Td @start {[8h] and [8d] both fit on [9c], and either would turn a card. Which do you move?}
8d-9c! {[8d] lay on five face-down cards, and [8h] on only one. A deep column needs many moves to clear, so take each chance it offers. #deepest-column}
  (8h-9c?! {This turns the one card in column 3. The five in column 6 must now wait for the other black Nine. #deepest-column})
6s-7h Tc-Jd {The same column again, and again.}
7h-8c {Four cards turned, all in the two deepest columns. Count the card backs before you choose. #deepest-column}

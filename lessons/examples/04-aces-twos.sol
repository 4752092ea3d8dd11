Format: 1
Game: klondike-1
Title: A fresh deal
Deal: 1232

@start {Several cards can move. Which would you play first?}
Ah-f! {Nothing can be built on an Ace, so it is no use in a column. Up it goes. And now? #aces-twos}
  (Tc-Jh {This turns a card too, and you will play it soon. But the Ace needs no thought at all.})
2h-f! {A Two could hold only an Ace, and an Ace never needs holding. So Twos go up as well. #aces-twos}
9s-Th {With the easy moves made, the real work starts: turning the cards that are face down.}

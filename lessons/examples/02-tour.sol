Format: 1
Game: klondike-1
Title: A tour of the table
Deal: 50

{One card can leave the tableau for a foundation. Drag it there.}
Ac-f! @foundation {[Ac] starts the foundation for clubs. The 2 of clubs will go on it, then the 3, and so on up to the King. Now make a run: put a red card on a black one that is one rank higher.}
4d-5c! {[5c] and [4d] now make a run: one rank down, and the other colour. The card that lay under [4d] has turned over. Press Next.}
8s-9h @runs {[9h] and [8s] make a second run. Now nothing else in the tableau can move.}
d {The stock starts with 24 cards. The first, [6d], is now on the waste. It fits nowhere.}
d {The next card lands on top of it. A black 3 is just what [2h] needs. Find a place for [3s].}
3s-4d! {With [3s] gone, [6d] is the top of the waste again. Press Next.}
2h-3s {One card from the stock got the tableau moving. The run is four long, and another hidden card has turned over.}

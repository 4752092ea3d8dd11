Format: 1
Game: beehive
Title: No room in the garden
Deal: 19

{There is one match on the table. Make it.}
3s-3d! @queen {[Qs] is on top of the beehive, and the garden has no Queens. What does she need?}
d {She needs a space. The six piles all differ, so only a finished set can make one. Watch whether any pile gets to four.}
d*3 7c-7h d
3h-3s {Three 3s. One more would free the Queen.}
Js-Jh d*5
{[Qh] is no help: cards never go on the beehive.}
d 6s-6h d
6d-6s {Three 6s as well, but no set.}
4d-4s {That was the last match. Go round once more to see why.}
r d*10 {A whole pass, and not one card could be used. Every further pass would be the same, so the game is lost.}

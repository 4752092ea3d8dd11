Format: 1
Game: beehive
Title: The last match first
Deal: 19

3s-3d {The same deal, and the same first move. This time the player looks through the whole pack before taking anything from it.}
d*4 {[7c] matches. It is the 12th card of the working pile, so it will come back. Leave it.}
d {[3h] is the 15th. Leave that too.}
d*6 {[6s] is the 33rd.}
d @four-matches {[6d] is the very last card. It is the fourth match of this pass, after the Seven, the Three and the other Six. Take it, or go round again for one of those?}
6d-6h! {The last. No card comes after it, so the other three will come back. #last-match-first}
  (r {Every match is saved, but the next pass will show nothing new. The last one can be taken without disturbing the others.})
4d-4s {The card under it matched too.}
r d*11 {The Seven and the Three came by as before. [6s] is now the last match.}
6s-6d d r d*5 {Nothing new yet, but two matches are still saved. [3h] is the later one.}
3h-3s Js-Jh {The Three uncovered a Jack, and the player took that too.}
d*6 r d*9 {Here is the reward. The threes have shifted, and [4c] is on top for the first time.}
4c-4d @uncovered {Taking the Four uncovers [3c], which matches [3h]. The working pile holds 26 cards.}
3c-3h! {Take it. Twenty-six is not a multiple of three, so the next pass would deal a card on top of it. #now-or-never}
6c-6s @two-sets {Two sets are finished, the beehive is moving, and the 7 of clubs is still saved, deep in the working pile. Played on in this way, the game is won.}
d 2c-2h d r d*7 7s-7h Jd-Js d*3 r d*8 Qh-Qs d r d*7 8d-8s d*2 r d*6 Qd-Qh Qc-Qd d Kh-Kd d r d*5
Ks-Kh d*2 r d*4 7c-7s d*3 r d*4 2s-2c d*3 r d*2 Kc-Ks 5c-5s 8c-8d Jc-Jd 7d-7c d*3 Ac-Ad Tc-Td
5d-5c Ts-Tc d r d*3 As-Ac d r d*3 5h-5d 4h-4c Ts-Th 9c-9d Ah-As 9h-9c 2s-2d 8c-8h d 9s-9h

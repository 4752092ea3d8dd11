Format: 1
Game: beehive
Title: The patient bee
Deal: 224

{Beehive has one real decision: take a match now, or leave it for later. This game is won by leaving them. Suits do not matter, so look only at the ranks.\n\nBegin with the garden, where two Fours lie apart.}
4d-4h {Joining two piles makes a space, and the beehive fills it at once. #garden-first}
4c-4d Ks-Kd Qs-Qc 5s-5c {Half the beehive is gone before the first deal. These moves cost nothing, since they leave the pack as it is.}
d @the-first-match {[3s] matches [3h]. Would you take it?}

d! {Leave it. If you take nothing before it, the same Three will be on top at the same point of the next pass. A match that keeps is something saved for when you run out of moves. #last-match-first}
  (3s-3h?! {The traditional way is to take every match. Step through this line to see where that leads.} d*3 5h-5s d*2 4s-4c 6s-6h d*3 Kc-Ks 8c-8h d*3 Qd-Qs Qh-Qd 6d-6s 3c-3s Js-Jc 8d-8c Kh-Kc {A splendid first pass, but every match has been spent.} r d*8 {The second pass offers nothing, and the game is lost.})
d*2 {[5h] is a second match. It stays too.}
d*2 {[4s] would finish a set. Even that can wait.}
d*6 @five-matches {The pack has run out. It offered five matches. [3s], [5h], [4s] and [Kc] are now buried in the working pile, and [Qd] is on top. Which one can you take without disturbing the other four?}

Qd-Qs! {The last. Taking a card regroups the threes after it, and never those before it.}
Qh-Qd {The card underneath matches too. That finishes the Queens, and the beehive fills their space.}
6s-6h {Always take a match from the beehive. #garden-first}
3c-3h r d*9 {The Three, the Five and the Four came by exactly as before. [Kc] is now the last match, so it is the one to take.}
Kc-Ks @now-or-later {That uncovers [8c], which matches [8h]. It is the middle card of its three. Will it keep, like the others?}

8c-8h! {No. On the next pass another card would have slid in on top of it. Take a match that will not come back. #now-or-never}
d*2 r d*10 {Here is the reward for shifting the threes: [8d] has never been on top before.}
8d-8c Kh-Kc 6d-6s d Js-Jc @the-savings {The end of the pack has no more to give. But three matches are still saved, buried in the working pile: [3s], [5h] and [4s]. Which is next?}

r d*6 4s-4c {The latest of the three. It finishes the Fours, and the last card leaves the beehive. Everything after this point in the pack will now be regrouped.}
d*4 r d*7 6c-6d {A new top card, and another set. With the beehive empty, the working pile fills the space.}
d*2 r d*8 7d-7c Ac-As d r d*6 3d-3c 7s-7d 5d-5s @working-backwards {See how the play has crept from the end of the pack towards its start. Each match that is taken brings fresh cards to the top behind it.}

d*2 r d*4 5h-5d {This Five was first offered at move 9. Only now is it needed.}
Ac-Ad d 2c-2h 7h-7s 2d-2c d*2 r d*4
2s-2d @seven-sets {The seventh set, and now the game cannot be lost. Six ranks are left, and the garden has six places. From here, take everything.}

Jd-Js Td-Ts 9d-9c Th-Td Jh-Jd Th-Tc {At last [3s], the very first match, reaches the garden. It never had to be spent.}
9s-9d Ah-Ac 3d-3s 8d-8s d
9s-9h @home {To take away: play from the garden and the beehive at once. In the pack, leave a match that will come back, and take the last one first.}

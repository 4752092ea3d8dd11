Format: 1
Game: beehive
Title: Five matches spent
Deal: 70

{This player follows the traditional advice, and takes every match. That wins many deals. Here it loses one that could have been won, and no move will look like a blunder.}
Kd-Kc {Right: a match from the beehive costs nothing. Now [Th] shows. The garden has no Tens, so the beehive must wait until a finished set makes a space. #garden-first}
d*2 @a-first-match {[2s] matches. Count the working pile: six cards, two whole threes. If you left this Two, would it be on top again in the next pass?}

2s-2c?! {It would have come back: with nothing taken before it, the threes fall the same way every time. The coach would save it, but the game can still be won. #last-match-first}
d*2 {[5s] matches, and this time the pile holds eleven cards. That is not a whole number of threes.}
5s-5h {So this Five would have been buried on the next pass, and taking it is right. #now-or-never}
d 6c-6h {The same goes for the Six, which was the thirteenth card in the pile.}
d*2 3h-3s {This Three was the eighteenth card, so it would have kept.}
d*5 @one-pass-done {The first pass is over. Four cards have left the pack, so the second will bring new ones to the top. Five of the garden's piles are half built, and none is finished.}

r d*2 @the-choice {[2d] matches, with six cards in the pile. Most of this pass is still to come. Take the Two, or deal on?}

2d-2s? {This loses the game. The Two would have kept, and it finishes no set. It was worth more as a way to regroup the whole pack later, once everything else had run dry. #last-match-first}
  (d! {Leave it, and look at the rest of the pass. From here, following the hints wins.} d*8 {Four more matches have gone by, and every one will keep.} r d*9 Kh-Kd {Take only the last.} d*2 r d*10 {That small shift brings up a Six, and four matches are still saved.} 6s-6c)
d @one-deal-later {[Ks] matches, with eight cards in the pile. A moment ago it would have been the ninth. What has taking the Two done to it?}

Ks-Kd {The King could no longer wait. One early match knocked the next out of step, so that could not be saved either. #now-or-never}
d*3 Qd-Qh {The Queen was out of step too, and is taken.}
d*2 3d-3h d
Kh-Ks @a-set-at-last {The Kings are finished, and [Th] has left the beehive to fill their space. Five matches in one pass feels like winning. But how many are left in reserve, if the next pass offers nothing?}

d*2 r {No match is left in reserve. All five were spent to buy a single new arrangement of the pack. Taken one at a time, from the back, each could have bought its own.}
d*4 {The garden wants a Queen, a Ten, a Six, a Five, a Three or a Two. So far there is none.}
d*3 @stuck {The last two top cards are already known, and neither matches. The game is lost.\n\nTo take away: when the working pile holds a multiple of three cards, its top card will come back. Leave it, finish the pass, and take the last match first.}

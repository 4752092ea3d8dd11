Format: 1
Game: klondike-3
Title: Working back from a Five
Deal: 1000324

Ac-f d*8 r d*4 Ah-f d*4 r d 2h-f d*7 r d*2 @start {[5c] covers six cards and needs a red Six. There
is one on the waste, just under [As]. What comes first?}
As-f! {The Ace is out of the way, and [6h] is on top.}
6h-7s! {Now [5c] has its place.}
5c-6h! {Three steps, and a card has turned in the deepest column. #make-a-plan}

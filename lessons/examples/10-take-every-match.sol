Format: 1
Game: beehive
Title: Take every match
Deal: 19

{This player takes every match as it comes. Make the first.}
3s-3d! {Two garden piles are joined, and the beehive fills the space. #garden-first}
d*4 7c-7h {The first match from the pack.}
d 3h-3s Js-Jh {Two more. The Jack lay under the Three.}
d*6 6s-6h d 6d-6s
4d-4s {Six cards from one pass, and the game is already lost. The next pass has no match on top of any three, and with nothing to play, neither will the one after.}

Format: 1
Game: klondike-3
Title: Round and round
Deal: 1740

@start {Nothing can move in the columns. Tap the stock.}
d! {Three cards turn, and you can see them all. Only [6s], on top, could be played. Leave it, and step through the whole pass.}
d*5 {Here is [As], but it lies under [5d], which fits nowhere. Will the next pass free it?}
d*2 {That was the last three. Of 24 cards, only eight were ever on top.}
r d {The same first three, with [6s] on top again.}
d*5 {And [As] is under [5d] again. If you play nothing, every pass is the same. To change the threes, you must take a card out. #shift-threes}

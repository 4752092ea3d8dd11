Format: 1
Game: klondike-1
Title: One red Ten
Deal: 1398

6s-7d d*3 Th-Jc @start {[Th] has room for one black Nine. Which do you move?}
9c-Th! {[9c] was covering a card, and now you have [4s] to play with. Step on to see what one new card can do. #reveal}
  (9s-Th?! {Legal, but nothing turns over, and [9c] has lost its place. #reveal})
3d-4s {[4s] took [3d], which turned [5c].}
4h-5c {[5c] took [4h], which turned [5d].}
4s-5d
7c-8d {Five moves, five new cards, and all from choosing the Nine that had something under it. #reveal}

Format: 1
Game: klondike-1
Title: Two black sevens
Foundations: Ah
1: 7c
2: x | 8h
3: x*2 | Qd
4: x*3 | 4s
5: x*4 | Jd
6: x*5 | 4c
7: x*5 2h | 7s
Stock: ...

{Both [7c] and [7s] fit on [8h]. Which should go?}
7s-8h! {It turns a card in the deepest column. #reveal}
  (7c-8h? {A column is empty and no King is ready. #empty-without-king})
2h-f

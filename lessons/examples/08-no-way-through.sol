Format: 1
Game: klondike-3
Title: A promising start
Deal: 41

{An Ace is showing, and [6d] fits on [7s]. Start with the Ace.}
Ad-f! 6d-7s {Two moves, two cards turned. Now the table wants a card from the stock.}
d*3 {Three draws, and no top card has fitted.}
d {[3h] is no use either. [2s] would go on it, but the Three has no black Four to stand on.}
d*4 {Not one. Nothing was played, so the next pass would show the same eight top cards. The game is stuck.\n\nNobody could have done better. The solver, seeing every card, proves that this deal cannot be won. Deal again. #some-deals-lose}

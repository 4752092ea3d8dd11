"""The solver's judge: a search of every legal move of the readable engine."""


def takes_back(position, move):
    """Whether the move brings a card down from its foundation."""
    if move.card is None or position.variant == "beehive":
        return False
    return move.card in position.pile(f"f-{move.card.suit}")


def unpruned_verdict(game, most_positions, *, taking_back=True):
    """Try everything. Its one short cut is that the numbered piles' order does not matter."""
    tree = game.tree
    first = [place.name for place in tree.rules.board.places].index("1")

    def key(position):
        piles = position.piles
        return piles[:first], frozenset(piles[first:]), position.redeals

    def promise(position, move):
        return (move.to == "f") - 2 * takes_back(position, move) - (move.card is None)

    waiting, reached = [game.position], {key(game.position)}
    for _ in range(most_positions):
        if not waiting:
            return "unwinnable"
        position = waiting.pop()
        if tree.rules.is_won(position.piles):
            return "winnable"
        for move in sorted(position.moves, key=lambda move: promise(position, move)):
            if taking_back or not takes_back(position, move):
                _, after = tree.after(position, move)
                if key(after) not in reached:
                    reached.add(key(after))
                    waiting.append(after)
    return "unknown"

"""Beehive: gather all thirteen sets of four in the garden."""

from collections import Counter
from collections.abc import Sequence

from . import referee
from .cards import PACK, RANKS, SUITS, Card, Pile, a_rank, card_of, rank_name, read_card
from .errors import DealError, quoted
from .position import Position, Stock
from .rules import STOCK, UNDO_OR_DEAL, WASTE, Board, Caption, Piles, Place, Rules, Transfer, moved

HIVE, SETS = 2, 3
GARDEN = range(4, 10)
HIVE_SIZE, SET_SIZE = 10, len(SUITS)
_ROWS, _SIDE_ROW, _PACK_ROW = (54, 284), 169, 518
_WIDE_ROWS = 50, 282

_IN_PACK = "The {card} is in the pack. It can be played only from the top of the working pile."
_UNDER_WORKING = "Only the working pile's top card can be played; the {card} is under the {top}."
_IN_SET = "The {card} is in a finished set, which stays put aside."
_NOT_ON_HIVE = "Nothing ever goes on the beehive. Cards go only to the garden."
_SETS_ARE_AUTOMATIC = "A set is put aside by itself once all four {rank}s are in one garden pile."
_GARDEN_ONLY = "Cards go only to the garden, onto a pile of their own rank."
_SPACE = "A space fills by itself, from the beehive or else from the working pile."
_WRONG_RANK = "{a_rank} goes only on another {rank}; that is the {top}."


def _board() -> Board:
    garden = [
        Place(
            f"{n}",
            f"garden pile {n}",
            1.3 + (n - 1) % 3 * 1.1,
            _ROWS[(n - 1) // 3],
            spread="down",
            mark="flower",
            key=f"{n}",
            counted_in=1,
        )
        for n in range(1, 7)
    ]
    places = (
        Place("stock", "the pack", 1.75, _PACK_ROW, shows=0, mark="redeal", key="s", counted_in=1),
        Place("waste", "the working pile", 3.05, _PACK_ROW, key="w", counted_in=1),
        Place("hive", "the beehive", 0, _SIDE_ROW, mark="hive", key="b", counted_in=1),
        Place("sets", "the finished sets", 4.8, _SIDE_ROW, mark="sets", counted_in=SET_SIZE),
        *garden,
    )
    upper, lower = _WIDE_ROWS
    spots = {"hive": (0, upper), "stock": (0, lower), "waste": (1.25, lower), "sets": (6.5, upper)}
    spots |= {f"{n + 1}": (2.8 + n % 3 * 1.1, _WIDE_ROWS[n // 3]) for n in range(6)}
    wide = moved(places, spots)
    return Board(5.8, 678, places, _captions(places), Board(7.5, 496, wide, _captions(wide)))


def _captions(places: tuple[Place, ...]) -> tuple[Caption, ...]:
    names = ("Pack", "Working pile", "Beehive", "Sets", *(places[n].name for n in GARDEN))
    captions = (Caption(text, at.column, at.y) for text, at in zip(names, places, strict=True))
    middle = places[GARDEN[1]]
    return (*captions, Caption("Flower garden", middle.column, middle.y - 24))


class Beehive(Rules):
    name, title, draw = "beehive", "Beehive", 3
    draw_verb = "deal"
    board = _board()
    targets, suits_matter = GARDEN, False
    goal_key, goal_piles = "Sets", ("sets",)
    nowhere = "The {card} has nowhere to go yet. It needs another garden pile of {rank}s."
    stuck_advice = (
        "Dealing will never offer a card that fits the garden, so this game is lost. "
        + UNDO_OR_DEAL
    )
    help = (
        "Win by gathering all thirteen sets of four of a kind in the garden. Suits do not matter.",
        "The top card of the beehive or of the working pile can go on a garden pile of its rank.",
        "Two garden piles of one rank can be joined. Cards go nowhere but the garden.",
        "A pile of four is a set, and is put aside at once.",
        "A space is filled at once from the beehive or, once that is empty, from the working pile.",
        (
            "Click the pack to deal three cards onto the working pile; only the third shows. "
            "When the pack is empty, click again to turn the working pile over, "
            "as often as you like."
        ),
        "You may decline a match. The game is lost when dealing can never offer a card that fits.",
    )

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        pack_start = HIVE_SIZE + len(GARDEN)
        garden = ((card,) for card in cards[HIVE_SIZE:pack_start])
        return (tuple(reversed(cards[pack_start:])), (), tuple(cards[:HIVE_SIZE]), (), *garden)

    def read_goal(self, words: Sequence[str]) -> dict[str, Pile]:
        ranks = []
        for word in words:
            card = read_card(word) or read_card(word + SUITS[0])
            if card is None:
                raise DealError(f"{quoted(word)} is not a rank (A, 2 to 10, J, Q, K) or a card.")
            ranks.append(card.rank)
        return {"sets": tuple(card_of(r, suit) for r in dict.fromkeys(ranks) for suit in SUITS)}

    def write_goal(self, piles: Sequence[Pile]) -> str:
        return " ".join(RANKS[card.rank - 1] for card in piles[0][::SET_SIZE])

    def hidden_in_setup(self, number: int, size: int) -> int:
        if number in (HIVE, WASTE):
            return max(size - 1, 0)
        return super().hidden_in_setup(number, size)

    def why_not_set_up(self, piles: Piles, number: int) -> str | None:
        pile = piles[number]
        if number in (HIVE, WASTE) and pile and sum(card.seen for card in pile) != 1:
            return "This pile shows its top card and no other. Leave out the |."
        if number not in GARDEN:
            return None
        if not pile:
            return f"{_SPACE} Put a card here." if piles[HIVE] or piles[WASTE] else None
        if not pile[0].seen:
            return "Every card in the garden is face up. Leave out the |."
        if stray := next((card for card in pile if card.rank != pile[0].rank), None):
            return f"A garden pile is of one rank, but the {stray.name} is on the {pile[0].name}."
        if len(pile) == SET_SIZE:
            return "A pile of four is put aside at once. List its rank under 'Sets:'."
        return None

    def why_fixed(self, piles: Piles, source: int, index: int) -> str | None:
        if source in (STOCK, SETS):
            return _IN_PACK if source == STOCK else _IN_SET
        return None if source in GARDEN or index == len(piles[source]) - 1 else _UNDER_WORKING

    def lift(self, piles: Piles, source: int, index: int) -> int:
        return 0 if source in GARDEN else index

    def why_not(self, piles: Piles, source: int, index: int, target: int) -> str | None:
        if target not in GARDEN:
            return {HIVE: _NOT_ON_HIVE, SETS: _SETS_ARE_AUTOMATIC}.get(target, _GARDEN_ONLY)
        if not piles[target]:
            return _SPACE
        return None if piles[target][-1].rank == piles[source][index].rank else _WRONG_RANK

    def wording(self, card: Card, top: Card | None) -> dict[str, str]:
        return {"rank": rank_name(card.rank), "a_rank": a_rank(card.rank)}

    def settle(self, piles: list[Pile]) -> None:
        for bed in GARDEN:
            if len(piles[bed]) == SET_SIZE:
                piles[SETS], piles[bed] = piles[SETS] + piles[bed], ()
            source = HIVE if piles[HIVE] else WASTE
            if not piles[bed] and piles[source]:
                piles[source], piles[bed] = piles[source][:-1], piles[source][-1:]

    def is_won(self, piles: Piles) -> bool:
        return len(piles[SETS]) == len(PACK)

    def is_stuck(self, position: Position) -> bool:
        piles = position.piles
        if not all(piles[bed] for bed in GARDEN) or any(referee.transfers(self, piles)):
            return False
        wanted = {piles[bed][-1].rank for bed in GARDEN}
        seen = Counter(card.rank for pile in piles for card in pile)
        unseen_may_fit = any(seen[rank] < SET_SIZE for rank in wanted)
        offered = Stock.of(position).reachable_cards()
        return not any(card.rank in wanted if card.seen else unseen_may_fit for card in offered)

    def obviousness(self, piles: Piles, transfer: Transfer) -> int:
        return len(piles[transfer.target])

    def can_finish(self, position: Position) -> bool:
        # With no more ranks left than garden piles, every card finds a match or a space.
        return 0 < len(PACK) - len(position.piles[SETS]) <= SET_SIZE * len(GARDEN)

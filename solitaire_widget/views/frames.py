"""A whole passage at once, packed so that a replay can step without asking Python."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from ..engine.cards import Pile
from ..engine.game import Game
from ..engine.tree import MARKS, GameTree, Node
from ..records.comments import SEAL_BITS, TIPS, Part, comment_parts, move_symbols, plain, showable
from .markup import render
from .messages import Arrow, CardView
from .passage import Moment, Passage
from .picture import picture_html, still_html
from .replay_messages import CommentPart, FilmPile, FilmView, Frame, ReviewView
from .scene import Pointers, layout, pile_view, pointers_at
from .words import move_sentence


def film(
    passage: Passage,
    numbers: Mapping[Node, int],
    review: ReviewView | None = None,
    own_comment: Callable[[Node], str] | None = None,
    *,
    xray: bool,
) -> FilmView:
    """`numbers` gives each node its frame. `own_comment` is the part of a comment to edit."""
    tree, questions = passage.tree, passage.questions()
    scenes, draw = _Scenes(tree, xray), tree.rules.draw_verb
    frames = []
    for node in numbers:
        frame: Frame = {
            "parent": numbers.get(node.parent, -1) if node.parent else -1,
            "next": [numbers[child] for child in passage.following(node) if child in numbers],
            "step": node.depth,
            "piles": [scenes.pile_number(*key) for key in enumerate(node.position.piles)],
            "move": move_symbols(node.move, draw) if node.move else "",
            "said": move_sentence(node),
        }
        if node.move and node.move.card is None:
            frame["draws"] = True
        if passage.begins_line(node):
            frame["begins"] = "kept" if node.is_kept else "alternative"
        if node.note.mark:
            frame["mark"] = node.note.mark
        comment = _comment_on(node, review)
        if answers := questions.get(node):
            frame["asks"], frame["spoils"] = True, _spoils(comment, answers)
        if parts := comment_parts(comment, draw):
            (lit, arrows), dashed = _pointers(node, parts)
            frame["comment"] = {
                "source": showable(own_comment(node) if own_comment else comment),
                "parts": [*map(_part, parts)],
                "lit": lit,
                "arrows": arrows,
                "dashed": dashed,
            }
        frames.append(frame)
    return {
        "title": title_of(tree),
        "layout": layout(tree.rules),
        "marks": MARKS,
        "cards": scenes.cards,
        "piles": scenes.piles,
        "frames": frames,
        "review": review,
    }


def title_of(tree: GameTree) -> str:
    number = f", deal {tree.deal.number}" if tree.deal.number else ""
    return showable(str(tree.headers.get("Title") or tree.rules.title + number))


def _comment_on(node: Node, review: ReviewView | None) -> str:
    """A review's headline and its account have a place of their own."""
    comment = node.note.comment
    if review and (apart := review["account"] if node.parent else review["headline"]):
        pieces = (piece.lstrip(SEAL_BITS).strip() for piece in comment.split(apart))
        return "\n\n".join(filter(None, pieces))
    return comment


def _spoils(comment: str, answers: Sequence[Node]) -> bool:
    """Whether it names an answer, or tells a worse move from a better."""
    parts = comment_parts(comment)
    return any(part.dashed or part.move == answer.move for answer in answers for part in parts)


def _pointers(node: Node, parts: list[Part]) -> tuple[Pointers, list[Arrow]]:
    """The lights and the solid arrows, and then the dashed arrows."""
    worse = [part.move for part in parts if part.move and part.dashed]
    dashed = pointers_at(node, worse).arrows
    lit, arrows = pointers_at(node, [part.move for part in parts if part.move])
    return Pointers(lit, [arrow for arrow in arrows if arrow not in dashed]), dashed


def _part(part: Part) -> CommentPart:
    if part.tip:
        return {"text": part.text, "tip": TIPS[part.tip].text}
    return {"text": part.text, "cards": True} if part.move else {"text": part.text}


class _Scenes:
    """Scenes share most piles, and piles share most cards, so each is stored once."""

    def __init__(self, tree: GameTree, xray: bool) -> None:
        self.cards: list[CardView] = []
        self.piles: list[FilmPile] = []
        self._tree, self._dealt = tree, tree.deal.cards if xray else None
        self._card_numbers: dict[tuple[object, ...], int] = {}
        self._pile_numbers: dict[tuple[int, Pile], int] = {}

    def pile_number(self, place_number: int, pile: Pile) -> int:
        """Store a pile; return its index in `piles`."""
        number = self._pile_numbers.setdefault((place_number, pile), len(self.piles))
        if number == len(self.piles):
            place = self._tree.rules.board.places[place_number]
            view = pile_view(place, pile, self._tree.slots, self._dealt)
            cards = [self._card_number(card) for card in view["cards"]]
            self.piles.append({"pile": {**view, "cards": []}, "cards": cards})
        return number

    def _card_number(self, card: CardView) -> int:
        number = self._card_numbers.setdefault(tuple(card.items()), len(self.cards))
        if number == len(self.cards):
            self.cards.append(card)
        return number


MOST_MOVES = 20_000
"""A replay sends all its positions to the page at once."""


def number_nodes(passage: Passage, numbers: dict[Node, int]) -> dict[Node, int]:
    """Add the passage's new nodes to `numbers`. Old ones keep theirs, which the page holds."""
    nodes = list(islice(passage.nodes(), MOST_MOVES + 2))
    if len(nodes) > MOST_MOVES + 1:
        raise ValueError(
            f"A replay shows at most {MOST_MOVES:,} moves, alternatives included. "
            "Choose a passage: sw.Replay(game, 1, 1000)."
        )
    for node in nodes:
        numbers.setdefault(node, len(numbers))
    return numbers


def picture_of(
    passage: Passage, node: Node, review: ReviewView | None = None, answers: Sequence[Node] = ()
) -> str:
    """One position of a replay as HTML, with its comment unless that spoils the `answers`."""
    comment = _comment_on(node, review)
    comment = "" if _spoils(comment, answers) else comment
    picture = picture_html(node.position, *_pointers(node, comment_parts(comment)))
    words = plain(comment, passage.tree.rules.draw_verb)
    html = render("stills.replay", picture, title_of(passage.tree), node.depth, words)
    if review is None:
        return html
    summary = f"{review['account']} {review['summary']}"
    return render("stills.review", html, review["headline"], summary)


def still(game: Game, start: Moment = None, end: Moment = None) -> str:
    """The HTML that `Replay(game, start, end)` leaves in a notebook."""
    passage = Passage(game.tree, start, end)
    return still_html(picture_of(passage, passage.line[0]))

"""From a game to a record's text."""

from collections.abc import Iterator

from ..engine.deals import PASS, piles_as_given
from ..engine.errors import RecordError, quoted
from ..engine.game import Game, checked
from ..engine.moves import DRAW
from ..engine.tree import NO_NOTE, GameTree, Node
from .headers import canonical_key, is_reserved
from .moves import write_cursor
from .text import FORMAT, MOST_LEVELS, MOST_MOVES, TOO_DEEP, TOO_MANY_MOVES, check_size, escape

_WIDTH = 72  # mail leaves lines of this length alone
_DEEPEST_INDENT = 8


def dumps(game: Game) -> str:
    """A game as the text of a record. Raises RecordError for one that could not be read back."""
    tree = checked(game).tree
    with tree.lock:
        headers = [f"{key}: {value}".rstrip() for key, value in _headers(tree)]
        moves = _moves(tree.root)
    text = "\n".join([*headers, "", *moves] if moves else headers) + "\n"
    check_size(text)
    return text


def _headers(tree: GameTree) -> Iterator[tuple[str, str]]:
    yield "Format", str(FORMAT if tree.unnamed else 1)
    yield "Game", tree.rules.name
    yield from _own_headers(tree.headers)
    deal = tree.deal
    if deal.piles and tree.rules.passes and PASS.lower() in map(str.lower, tree.headers):
        raise RecordError(f"The header '{PASS}' belongs to this set-up. Rename it.")
    yield from piles_as_given(deal) or [("Deal", f"{deal.number or ''} {deal}".lstrip())]
    yield "Cursor", write_cursor(tree.cursor)


def _own_headers(headers: dict[str, str]) -> Iterator[tuple[str, str]]:
    taken = set()
    for given, value in headers.items():
        key = canonical_key(given) if isinstance(given, str) else None
        if key is None or given != " ".join(given.split()):
            raise RecordError(
                f"{quoted(given)} cannot be a header's key. Use up to 40 letters, digits, "
                "hyphens and single spaces that do not read as moves, such as 'Title'."
            )
        if is_reserved(key):
            raise RecordError(f"The header {quoted(given)} belongs to the format. Rename it.")
        if key.casefold() in taken:
            raise RecordError(f"Two headers are named {quoted(key)}; letter case does not count.")
        if not isinstance(value, str):
            raise RecordError(f"The header {quoted(key)} must be text, not {type(value).__name__}.")
        taken.add(key.casefold())
        yield key, escape(value)


class _Page:
    """Words wrapped into lines, each alternative indented on lines of its own."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._is_open = False

    def add(self, word: str, level: int) -> None:
        if self._is_open and len(self.lines[-1]) + len(word) < _WIDTH:
            self.lines[-1] += " " + word
        else:
            self.lines.append("  " * min(level, _DEEPEST_INDENT) + word)
        self._is_open = True

    def add_note(self, node: Node, level: int) -> None:
        if node.note.name:
            self.add("@" + node.note.name, level)
        if node.note.comment:
            for word in f"{{{escape(node.note.comment)}}}".split(" "):
                self.add(word, level)
            self.end_line()

    def end_line(self) -> None:
        self._is_open = False


def _moves(root: Node) -> list[str]:
    page, count = _Page(), 0
    page.add_note(root, 0)
    # Each entry is a move to write, its level, and whether it opens an alternative; None closes.
    waiting: list[tuple[Node, int, bool] | None] = [(n, 0, False) for n in root.children[:1]]
    while waiting:
        entry = waiting.pop()
        if entry is None:
            page.lines[-1] += ")"
            page.end_line()
            continue
        first, level, opens = entry
        node = _last_of_draws(first, opens)
        times = node.depth - first.depth + 1
        count += times
        if count > MOST_MOVES or level > MOST_LEVELS:
            raise RecordError(TOO_MANY_MOVES if count > MOST_MOVES else TOO_DEEP)
        if opens:
            page.end_line()
        move = f"d*{times}" if times > 1 else str(node.move)
        page.add("(" * opens + move + node.note.mark, level)
        page.add_note(node, level)
        waiting += [(child, level, False) for child in node.children[:1]]
        for other in [] if opens else _others(node)[::-1]:
            waiting += [None, (other, level + 1, True)]
    return page.lines


def _others(node: Node) -> list[Node]:
    return node.parent.children[1:] if node.parent else []


def _last_of_draws(node: Node, opens: bool) -> Node:
    """The end of the run of draws that starts here, if it can be folded: all of it is bare."""
    if node.move != DRAW or node.note != NO_NOTE or (_others(node) and not opens):
        return node
    while len(node.children) == 1 and (child := node.children[0]).move == DRAW:
        if child.note != NO_NOTE:
            break
        node = child
    return node

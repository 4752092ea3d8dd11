"""What the stock viewer shows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..engine.cards import Card, symbol, the
from ..engine.errors import listed
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.stock import Group, StockView, stock_view
from ..views import messages
from ..views.words import aloud, counted

_LEGEND = "Only the last card of each three can be played."
_GAINED, _LOST = " (+)", " (crossed out)"


def applies(rules: Rules) -> bool:
    return rules.draw > 1


def for_page(position: Position) -> messages.StockView:
    view = stock_view(position)
    top = view.waste[-1] if view.waste else None
    rows = [
        _row("This pass", ((top,),) * bool(top) + view.this_pass, {top: "top"} if top else {}),
        _row("Next pass", view.next_pass, {}),
    ]
    if top is None:
        rows.append({"title": "", "groups": [], "marks": {}, "spoken": ""})  # keeps its room
        summary = _LEGEND if view.next_pass else "No cards are left to draw."
    else:
        marks = dict.fromkeys(view.gained, "gained") | dict.fromkeys(view.lost, "lost")
        rows.append(_row(f"Next pass, if you play {the(top)}", view.if_played or (), marks))
        summary = _change(view, top)
    change = aloud(summary).replace(_GAINED, "").replace(_LOST, "")
    spoken = " ".join([rows[0]["spoken"], rows[1]["spoken"], change])
    return {"rows": rows, "summary": summary, "spoken": spoken}


def _row(title: str, groups: tuple[Group, ...], marks: Mapping[Card, str]) -> messages.StockRow:
    tops = [group[-1] for group in groups]
    reached = [card.name for card in tops if card]
    if unseen := tops.count(None):
        reached.append(counted(unseen, "unseen card"))
    return {
        "title": title,
        "groups": [[symbol(card) if card else "" for card in group] for group in groups],
        "marks": {symbol(card): mark for card, mark in marks.items()},
        "spoken": f"{aloud(title)}: you reach {listed(reached or ['nothing'])}.",
    }


def _change(view: StockView, top: Card) -> str:
    changes = []
    if view.gained:
        changes.append(f"gain {_symbols(view.gained)}{_GAINED}")
    if view.lost:
        changes.append(f"lose {_symbols(view.lost)}{_LOST}")
    if changes:
        return f"Play {the(top)}, and next pass you {', but '.join(changes)}."
    return f"Playing {the(top)} brings up no other card that you have seen, and buries none."


def _symbols(cards: Iterable[Card]) -> str:
    return listed([symbol(card) for card in cards])

"""What the stock viewer shows."""

from collections.abc import Callable, Mapping

from ..engine.cards import Card, Pile, symbol, the
from ..engine.errors import listed
from ..engine.position import Position, Stock
from ..engine.rules import WASTE, Rules
from ..views import messages
from ..views.words import aloud, counted

_LEGEND = "Only the last card of each three can be played."
_GAINED, _LOST = " (+)", " (crossed out)"


def applies(rules: Rules) -> bool:
    return rules.draw > 1


def for_page(position: Position) -> messages.StockView:
    stock = Stock.of(position)
    top = next((card for card in position.piles[WASTE][-1:] if card.seen), None)
    next_pass = stock.draws(next_pass=True)
    rows = [
        _row("This pass", ([(top,)] if top else []) + stock.draws(), {top: "top"} if top else {}),
        _row("Next pass", next_pass, {}),
    ]
    if stock.redeals == 0:
        del rows[1:]
        summary = f"This is the last pass. {_LEGEND}" if stock.draws() else "The stock is spent."
        return {"rows": rows, "summary": summary, "spoken": f"{rows[0]['spoken']} {summary}"}
    if top is None:
        rows.append({"title": "", "groups": [], "marks": {}, "spoken": ""})  # keeps its room
        summary = _LEGEND if next_pass else f"No cards are left to {position.rules.draw_verb}."
    else:
        if_played = stock.without(stock.turned - 1).draws(next_pass=True)
        before, after = _tops(next_pass), _tops(if_played)
        gained = [card for card in after if card not in before]
        lost = [card for card in before if card not in (*after, top)]
        marks = dict.fromkeys(gained, "gained") | dict.fromkeys(lost, "lost")
        rows.append(_row(f"Next pass, if you play {the(top)}", if_played, marks))
        summary = _change(top, gained, lost)
    change = aloud(summary).replace(_GAINED, "").replace(_LOST, "")
    spoken = " ".join([rows[0]["spoken"], rows[1]["spoken"], change])
    return {"rows": rows, "summary": summary, "spoken": spoken}


def _tops(groups: list[Pile]) -> list[Card]:
    return [group[-1] for group in groups]


def _row(title: str, groups: list[Pile], marks: Mapping[Card, str]) -> messages.StockRow:
    reached = _names(_tops(groups), lambda card: card.name)
    return {
        "title": title,
        "groups": [[symbol(card) if card.seen else "" for card in group] for group in groups],
        "marks": {symbol(card): mark for card, mark in marks.items() if card.seen},
        "spoken": f"{aloud(title)}: you reach {listed(reached or ['nothing'])}.",
    }


def _names(cards: list[Card], name: Callable[[Card], str]) -> list[str]:
    seen = [name(card) for card in cards if card.seen]
    unseen = len(cards) - len(seen)
    return seen + [counted(unseen, "unseen card")] * (unseen > 0)


def _change(top: Card, gained: list[Card], lost: list[Card]) -> str:
    changes = []
    for verb, cards, legend in (("gain", gained, _GAINED), ("lose", lost, _LOST)):
        names = _names(cards, symbol)
        if seen := sum(card.seen for card in cards):
            names[seen - 1] += legend  # only a seen card has a mark
        changes += [f"{verb} {listed(names)}"] if names else []
    change = ", but ".join(changes) or "gain no card, and lose none"
    return f"If you play {the(top)}, next pass you {change}."

"""Puts a Klondike plan into words, under the tip that decided it."""

from collections.abc import Callable, Iterator

from ...engine.cards import KING, Card, the
from ...engine.klondike import FOUNDATIONS
from ...engine.moves import DRAW, Move, card_in
from ...views.words import doing, face_down, whereabouts
from ..claims import Claim, Plan, Reason, about, because, of_line
from .guide import buried_by_playing, use_of
from .survey import Survey

_STEPS_SPELLED_OUT = 3


def explain(table: Survey, plan: Plan) -> tuple[Reason, Card | None]:
    """The reason, and the card that was held back if one was."""
    if not plan.turns:
        return FOR_A_CARD[plan.why](table, plan), None
    aim = _aim(table, plan)
    for temptation in (_card_that_buries, _king_without_queen, _column_to_keep, _card_to_keep_down):
        if held := temptation(table):
            card, reason = held
            if plan.why != "shift" and card not in (move.card for move in plan.line):
                text = f"{reason.text} {aim.text}"
                return Reason(reason.tip, text, reason.claims + aim.claims), card
    text = f"No move in the columns turns a card. {aim.text}"
    return because(aim.tip, text, about("no-turn"), *aim.claims), None


def _aim(table: Survey, plan: Plan) -> Reason:
    """What the stock is being turned for."""
    turn = "Draw" if plan.first == DRAW else "Turn the waste over"
    stock = table.stock
    card = card_in(plan.line[0]) if plan.line else None
    if card is None or (not stock.cards[-1].seen and stock.cards.index(card) < stock.turned):
        text = f"{turn}: the stock has cards you have not seen."
        return because("table-first", text, about("unseen-ahead"))
    coming = about("reachable", card)
    if plan.why == "shift":
        wanted = plan.cards[0]
        text = f"{turn} and head for {the(card)}: playing it will bring up {the(wanted)}."
        return because("shift-threes", text, coming, about("brings-up", card, wanted))
    text = f"{turn}: {the(card)} is coming, and you can play it."
    return because("table-first", text, coming, of_line("legal", *plan.line))


def _card_that_buries(table: Survey) -> tuple[Card, Reason] | None:
    card = table.waste_top
    if not (card and use_of(table, card)):
        return None
    if not (buried := buried_by_playing(table, table.stock.turned - 1)):
        return None
    text = (
        f"Leave {the(card)} for now: taking it regroups the threes and buries {the(buried)}, "
        "which helps to turn a card."
    )
    use = use_of(table, buried)
    assert use is not None
    return card, because("shift-threes", text, about("buries", card, buried), *_use(table, use))


def _king_without_queen(table: Survey) -> tuple[Card, Reason] | None:
    king = table.waste_top
    if not (king and king.rank == KING and table.gap) or use_of(table, king):
        return None
    text = f"Leave {the(king)} for now: no Queen on a face-down card is waiting for it."
    return king, because("choose-king", text, about("gap"), about("no-queen", king))


def _column_to_keep(table: Survey) -> tuple[Card, Reason] | None:
    if not (emptyings := table.emptyings()):
        return None
    run, move = emptyings[0]
    if table.gap:
        fact, claim = "you have an empty one already", about("gap")
    elif kings := table.kings_ready():
        fact = f"no Queen on a face-down card is waiting for {the(kings[0])}"
        claim = about("no-queen", kings[0])
    else:
        fact, claim = "no King is ready to fill it", about("no-king-ready")
    text = f"Leave {the(run.head)} where it is: moving it empties a column, and {fact}."
    return run.head, because("keep-column", text, of_line("empties", move), claim)


def _card_to_keep_down(table: Survey) -> tuple[Card, Reason] | None:
    for card in (table.waste_top, *(run.end for run in table.runs)):
        if card and table.up(card) and not use_of(table, card):
            risk, claims = why_unsafe(table, card)
            text = f"Do not send {the(card)} up yet: {risk}."
            return card, because("even-foundations", text, *claims)
    return None


def why_unsafe(table: Survey, card: Card) -> tuple[str, tuple[Claim, ...]]:
    unsafe = about("unsafe", card)
    if guest := table.needs_as_host(card):
        claims = unsafe, about("builds", card, guest), about("homeless", guest)
        return f"{the(guest)} may need it as a home", claims
    return "another foundation is too far behind, so a lower card may need it", (unsafe,)


def _ace(table: Survey, plan: Plan) -> Reason:
    card = card_in(plan.first)
    kind = "an Ace" if card.rank == 1 else "a Two"
    text = f"{doing(plan.first)}: {kind} is no use in a column."
    return because("aces-twos", text, about("safe", card))


def _safe(table: Survey, plan: Plan) -> Reason:
    text = f"{doing(plan.first)}: the foundations are level enough that no card will need it."
    return because("even-foundations", text, about("safe", card_in(plan.first)))


def _turn(table: Survey, plan: Plan) -> Reason:
    move, card, reveals = plan.first, card_in(plan.first), table.reveals()
    turns = of_line("turns", move)
    chosen = next(run for run, _ in reveals if run.head is card)
    if shallower := [(run, other) for run, other in reveals if run.hidden < chosen.hidden]:
        run, other = next((each for each in shallower if each[1].to == move.to), shallower[0])
        text = (
            f"{doing(move)} first: it lies on {face_down(chosen.hidden)}. "
            f"Moving {the(run.head)} would also turn one, but its column hides only {run.hidden}."
        )
        depths = (about("hides", each.head, number=each.hidden) for each in (chosen, run))
        claims = turns, of_line("turns", other), about("deepest", card), *depths
        return because("deepest-column", text, *claims)
    for run, _ in table.emptyings():
        if (rival := table.across(run.head)) and rival.to == move.to:
            text = (
                f"{doing(move)}: it turns a card. "
                f"The same spot takes {the(run.head)}, but that would only empty a column."
            )
            return because("choose-card", text, turns, of_line("empties", rival))
    if table.waste_top and (rival := table.anywhere(table.waste_top)):
        waste, tip = f"{the(table.waste_top)} from the waste", "table-first"
        contrast = f"Playing {waste} would turn nothing."
        if rival.to == move.to != "f":
            tip = "choose-card"
            contrast = f"The same spot takes {waste}, but that would turn nothing."
        text = f"{doing(move)}: it turns a card. {contrast}"
        return because(tip, text, turns, of_line("turns-nothing", rival))
    return because("reveal", f"{doing(move)}: it turns a face-down card.", turns)


def _make_room(table: Survey, plan: Plan) -> Reason:
    king = plan.cards[0]
    filler = whereabouts(table.position, [king])
    text = f"{doing(plan.first)}: it empties a column, and {filler} is ready to fill it."
    return because("keep-column", text, of_line("empties", plan.first), about("king-ready", king))


def _use(table: Survey, plan: Plan) -> tuple[Claim, ...]:
    """How a stock card leads to turning one."""
    *links, guest = plan.cards
    hidden = next(run.hidden for run in table.runs if run.head is guest)
    chain = about("builds" if plan.why == "bridge" else "follows", card_in(plan.first), *plan.cards)
    return chain, about("in-stock", *links), about("hides", guest, number=hidden)


def _bridge(table: Survey, plan: Plan) -> Reason:
    card, (*links, guest) = card_in(plan.first), plan.cards
    does = "builds towards" if links else "makes"
    home = f"a home for {the(guest)}, which covers a face-down card"
    text = f"{doing(plan.first)}: it {does} {home}."
    if links:
        text = f"{text} That also takes {whereabouts(table.position, links)}."
        if links[0] not in table.stock.without(table.stock.turned - 1).reachable_cards():
            text = f"{text} The threes keep {the(links[0])} out of reach for now."
    others = (king for king in table.kings_ready() if king.red != card.red)
    if card.rank == KING and (other := next((k for k in others if not table.bridge(k)), None)):
        text = f"{text} No covering card is waiting for {the(other)}."
        passed_over = about("king-ready", other), about("no-queen", other)
        return because("choose-king", text, *_use(table, plan), *passed_over)
    return because("reveal", text, *_use(table, plan))


def _lead_up(table: Survey, plan: Plan) -> Reason:
    text = f"{doing(plan.first)}: then {the(plan.cards[0])} can follow it and turn a card."
    return because("reveal", text, *_use(table, plan))


def _prepare(table: Survey, plan: Plan) -> Reason:
    first, *middle, last = _steps(table, plan.line)
    if len(middle) > _STEPS_SPELLED_OUT:
        middle = [f"make {len(middle)} more moves"]
    text = f"{first}. Then you can {', '.join(middle)}{' and ' * bool(middle)}{last}"
    card, legal = card_in(plan.line[-1]), of_line("legal", *plan.line)
    if card in table.waiting:
        return because("reveal", f"{text}, which turns a card.", of_line("turns", *plan.line))
    if card in table.stock.cards:
        text = f"{text}{'' if card is table.waste_top else ' when it comes up'}."
        return because("table-first", text, legal, about("reachable", card))
    return because("even-foundations", f"{text}.", legal)


def _steps(table: Survey, line: tuple[Move, ...]) -> Iterator[str]:
    up = {card for pile in FOUNDATIONS for card in table.piles[pile]}
    for move in line:
        card = card_in(move)
        if card in up:
            to = f"onto {the(move.to)}" if isinstance(move.to, Card) else "to an empty column"
            yield f"take {the(card)} back down {to}"
        else:
            yield doing(move)
        up = up | {card} if move.to == "f" else up - {card}


def _shift(table: Survey, plan: Plan) -> Reason:
    card, wanted = card_in(plan.first), plan.cards[0]
    text = f"{doing(plan.first)}: that shifts the threes and brings up {the(wanted)}, now buried."
    return because("shift-threes", text, about("brings-up", card, wanted))


def _spare(table: Survey, plan: Plan) -> Reason:
    card, facts = card_in(plan.first), (about("no-turn"), about("stock-seen"))
    text = f"You have seen the whole stock and no move turns a card, so {doing(plan.first)}"
    if table.stock.draw > 1 and card is not table.stock.cards[-1]:
        text = f"{text}: it regroups the threes that follow."
        return because("shift-threes", text, *facts, about("regroups", card))
    return because("table-first", f"{text} and build on from there.", *facts)


FOR_A_CARD: dict[str, Callable[[Survey, Plan], Reason]] = {
    "ace": _ace,
    "turn": _turn,
    "safe": _safe,
    "make-room": _make_room,
    "bridge": _bridge,
    "lead-up": _lead_up,
    "prepare": _prepare,
    "shift": _shift,
    "spare": _spare,
}

"""Puts a Beehive plan into words, under the tip that decided it."""

from ...engine.beehive import GARDEN, SET_SIZE
from ...engine.cards import Card, the
from ...engine.moves import DRAW, card_in
from ...views.words import doing
from ..claims import Plan, Reason, about, because, of_line
from .guide import Garden, worth_waiting_for


def explain(garden: Garden, plan: Plan) -> tuple[Reason, Card | None]:
    """The reason, and the match that was declined if one was."""
    if not plan.turns:
        return (_take if plan.why == "match" else _on_the_table)(garden, plan), None
    top = garden.pack.turned - 1
    if top >= 0 and garden.match(card := garden.pack.cards[top]):
        later = worth_waiting_for(garden, top)
        assert later is not None
        return _decline(card, later), card
    return _deal(garden, plan), None


def _on_the_table(garden: Garden, plan: Plan) -> Reason:
    move, piles = plan.first, garden.position.piles
    card = card_in(move)
    held = sum(each.rank == card.rank for bed in GARDEN for each in piles[bed])
    if plan.why == "hive" and held + 1 == SET_SIZE:
        text = f"{doing(move)}: it finishes a set."
        return because("garden-first", text, of_line("finishes", move))
    gain = "joining the piles frees a place" if plan.why == "join" else "it shortens the beehive"
    return because("garden-first", f"{doing(move)}: {gain}.", about("matches", card))


def _take(garden: Garden, plan: Plan) -> Reason:
    card, take = card_in(plan.first), doing(plan.first)
    if garden.cannot_lose:
        text = f"{take}: every rank that is left has room in the garden, so take every match."
        return because("garden-first", text, about("cannot-lose"))
    if not garden.pack.comes_back(garden.pack.turned - 1):
        text = f"{take} now: on the next pass it would be buried in its three."
        return because("now-or-never", text, about("gone", card))
    text = f"{take}: it is the last match of this pass, so taking it spoils no other."
    return because("last-match-first", text, about("last-match"))


def _decline(card: Card, later: Card) -> Reason:
    ahead, claims = "so look at the rest of the pack first", [about("unseen-later")]
    if later.seen:
        ahead = f"and {the(later)} matches later in this pass"
        claims = [about("later", later), about("matches", later)]
    text = f"Leave {the(card)} and deal: it will come back on the next pass, {ahead}."
    back = about("matches", card), about("comes-back", card)
    return because("last-match-first", text, *back, *claims)


def _deal(garden: Garden, plan: Plan) -> Reason:
    deal = "deal" if plan.first == DRAW else "turn the working pile over"
    if plan.why == "space":
        aim, claims = "the next card fills a space", [about("gap")]
    elif plan.line:
        card = card_in(plan.line[0])
        aim = f"{the(card)} is coming, and it matches"
        claims = [about("reachable", card), about("matches", card)]
    else:
        aim, claims = "cards you have not seen are coming", [about("unseen-ahead")]
    text = f"Nothing on the table matches, so {deal}: {aim}."
    return because("garden-first", text, about("no-table-match"), *claims)

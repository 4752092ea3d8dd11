"""Set-ups: games that start from any position, written pile by pile."""

import re
from collections.abc import Mapping
from itertools import islice

from . import deals
from .cards import PACK, UNSEEN, Card, plain_suits
from .deals import LONGEST_DEAL_TEXT, Deal, Stack
from .errors import DealError, SetUpError, listed, quoted
from .rules import Piles, Rules

_ANY, _REST, _BAR = "x", "...", "|"
_SEVERAL = re.compile(r"x(?:\*([1-9][0-9]?))?")
_KEY = re.compile(r"(?<![^\s,;])([^\s,;:]+) ?:")
_FILLING_ORDER = deals.numbered_deal(1).cards  # records depend on this: it never changes


def pile_key(key: str) -> str:
    """A pile's key as it is written: 'Stock', '3', 'Foundations'."""
    key = key.capitalize()
    return "Foundations" if key == "Foundation" else key


def pile_keys(rules: Rules) -> list[str]:
    """The keys of a game's set-up, in the order that they are written."""
    names = [place.name for place in rules.board.places if place.name not in rules.goal_piles]
    keys = [pile_key(name) for name in (*names[2:], names[1], names[0])]
    return [rules.goal_key, *keys] if rules.goal_key else keys


def pile_words(text: str) -> list[str]:
    """The words of a pile, with 'x * 3' joined and '|' and '...' apart."""
    text = " ".join(plain_suits(text).split())
    text = re.sub(r" ?[*×] ?", "*", text).replace(_BAR, " | ")
    return deals.card_words(re.sub(r"…|\.{3,}", " ... ", text))


def read_setup_line(rules: Rules, text: str) -> Deal:
    """The deal for a set-up on one line, such as '1: 7c; 2: x | 8h; Stock: ...'."""
    if len(text) > LONGEST_DEAL_TEXT:
        raise DealError(f"That is too long for a set-up: over {LONGEST_DEAL_TEXT:,} characters.")
    before, *parts = _KEY.split(" ".join(text.split()))
    if before:
        raise DealError(f"A set-up starts with a pile, such as '1: 7c', not {quoted(before)}.")
    texts: dict[str, str] = {}
    for key, cards in zip(map(pile_key, parts[::2]), parts[1::2], strict=True):
        if key in texts:
            raise SetUpError(key, "This pile is listed twice.")
        texts[key] = cards
    return read_setup(rules, texts)


def read_setup(rules: Rules, texts: Mapping[str, str]) -> Deal:
    """The deal for these piles, by key. Raises SetUpError, which names the pile at fault."""
    keys = pile_keys(rules)
    words: dict[str, list[Card | str]] = {}
    used: dict[Card, str] = {}
    for key, text in texts.items():
        try:
            if key not in keys:
                raise DealError(f"{rules.title} has no such pile, only {listed(keys)}.")
            piles = _read_pile(rules, key, text)
            for card in (word for pile in piles.values() for word in pile):
                if isinstance(card, Card):
                    if card in used:
                        raise DealError(f"{card} is doubled: it is already in '{used[card]}:'.")
                    used[card] = key
        except DealError as error:
            raise SetUpError(key, str(error)) from None
        words |= piles
    spare = [card for card in _FILLING_ORDER if card not in used]
    _spread_the_rest(words, len(spare))
    filling, cards, stacks = iter(spare), [], []
    for number, place in enumerate(rules.board.places):
        pile = words.get(place.name, [])
        filled = [w if isinstance(w, Card) else next(filling) for w in pile if w != _BAR]
        hidden = pile.index(_BAR) if _BAR in pile else rules.hidden_in_setup(number, len(filled))
        cards += filled
        stacks.append(Stack(len(filled), hidden))
    try:
        deals.check_whole_pack(cards)
    except DealError as error:
        raise DealError(f"{error} Write ... in a pile to put all the rest there.") from None
    deal = Deal(tuple(cards), _stacks=tuple(stacks))
    written = _write(rules, deal)
    deal = Deal(deal.cards, _stacks=deal._stacks, piles=tuple(written.items()))
    start_of(rules, deal)
    return deal


def _read_pile(rules: Rules, key: str, text: str) -> dict[str, list[Card | str]]:
    if len(text) > LONGEST_DEAL_TEXT:
        raise DealError(f"That is too long for a pile: over {LONGEST_DEAL_TEXT:,} characters.")
    if key == rules.goal_key:
        return {name: [*pile] for name, pile in rules.read_goal(pile_words(text)).items()}
    pile: list[Card | str] = []
    for word in pile_words(text):
        if several := _SEVERAL.fullmatch(word.lower()):
            pile += [_ANY] * int(several[1] or 1)
        else:
            pile += [word] if word in (_REST, _BAR) else deals.read_cards([word])
    if pile.count(_BAR) > 1:
        raise DealError("A pile has one |, with its face-down cards on the left.")
    return {key.lower(): pile}


def _spread_the_rest(words: dict[str, list[Card | str]], spare: int) -> None:
    """Replace '...' by an x for each card that nothing else claims."""
    rests = []
    for name, pile in words.items():
        spare -= pile.count(_ANY)
        rests += [name] * pile.count(_REST)
        if spare < 0:
            raise SetUpError(pile_key(name), f"This makes more than {len(PACK)} cards.")
        if len(rests) > 1:
            raise SetUpError(pile_key(name), "Only one ... can stand for all the rest.")
    for pile in (words[name] for name in rests):
        at = pile.index(_REST)
        pile[at : at + 1] = [_ANY] * spare


def _write(rules: Rules, deal: Deal) -> dict[str, str]:
    """The text of each pile that holds a card, with every card named."""
    cards, texts, goal = iter(deal.cards), {}, []
    for number, (place, stack) in enumerate(zip(rules.board.places, deal._stacks, strict=True)):
        pile = tuple(islice(cards, stack.size))
        words = [str(card) for card in pile]
        if stack.hidden != rules.hidden_in_setup(number, stack.size):
            words.insert(stack.hidden, _BAR)
        texts[pile_key(place.name)] = " ".join(words)
        if place.name in rules.goal_piles:
            goal.append(pile)
    texts[rules.goal_key] = rules.write_goal(goal)
    return {key: texts[key] for key in pile_keys(rules) if texts[key]}


def start_of(rules: Rules, deal: Deal) -> Piles:
    """The piles that a deal starts with, before their top cards are turned."""
    if not deal._stacks:
        return rules.lay_out(UNSEEN)
    if len(deal._stacks) != len(rules.board.places):
        raise DealError(f"This set-up is for another game, not {rules.title}.")
    piles, slot = [], 0
    for size, hidden in deal._stacks:
        piles.append((*UNSEEN[slot : slot + hidden], *deal.cards[slot + hidden : slot + size]))
        slot += size
    for number, place in enumerate(rules.board.places):
        if reason := rules.why_not_set_up(tuple(piles), number):
            raise SetUpError(pile_key(place.name), reason)
    return tuple(piles)

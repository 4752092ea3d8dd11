"""Deals: the 52 cards from a number or a deal line, or set up pile by pile in any position."""

import operator
import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import groupby, islice
from typing import NamedTuple

from . import shuffles
from .cards import KING, PACK, SUITS, UNSEEN, Card, Pile, Unseen, card_of, plain_suits, read_card
from .errors import DealError, SetUpError, listed, quoted
from .rules import STOCK, WASTE, Piles, Rules

LAST_NUMBER = 10**20 - 1
LONGEST_DEAL_TEXT = 10_000
_LAST_RANDOM_NUMBER = 999_999  # short enough to read out to a friend
_NUMBER = re.compile(r"#?\s*([-+]?(?:[0-9]{1,3}(?:[,_\s][0-9]{3})+|[0-9]+))")
_BETWEEN_CARDS = re.compile(r"[\s,;\-\u2010-\u2015\u2212]+")
_GREENFELT = re.compile(
    r"(?i)green ?felt(?:\.net)?[\s:#]*(?:game|deal)?[\s:#]*([0-9]+)"
    r"|(?:https?://)?(?:www\.)?greenfelt\.net/klondike3?/?\?(?:\S*&)?game=([0-9]+)(?:[&#]\S*)?"
)
_MICROSOFT = re.compile(r"(?i)ms ?([0-9]{1,10})")
_DIGITS = re.compile(r"(?:[0-9] ?){156}")
_UNKNOWN = "?"
_RANGE = "Deal numbers run from 1 to 99999999999999999999 (twenty nines)"


class Stack(NamedTuple):
    """How many cards a pile of a set-up holds, and how many at its bottom are unseen."""

    size: int
    hidden: int


@dataclass(frozen=True)
class Deal:
    """The 52 cards in deal-line order, and the deal's number if it has one.

    A set-up has `_stacks`, one for each place on the board. Its cards fill them in turn, each
    from the bottom up, and `piles` holds the same as keys and text. `_invented` are the cards
    that nobody gave: those that fill its x and .... Past the first of a limited number of passes,
    it has the `_redeals` left. One that was taken from a game in progress also has what its text
    cannot say: the covered cards `_remembered`.

    With a real deck, each card that has not been named yet is its own stand-in, and is written ?.
    """

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)
    _stacks: tuple[Stack, ...] = field(default=(), repr=False)
    piles: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    _invented: frozenset[Card] = field(default=frozenset(), compare=False, repr=False)
    _remembered: frozenset[Card] = field(default=frozenset(), compare=False, repr=False)
    _redeals: int | None = field(default=None, repr=False)

    def __str__(self) -> str:
        if self.piles:
            return "; ".join(f"{key}: {cards}" for key, cards in self.piles)
        return " ".join(map(_word, self.cards))

    def __getstate__(self) -> list[object]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, state: list[object]) -> None:
        """An older pickle lacks the last fields, which then have their defaults."""
        vars(self).update(zip((each.name for each in fields(self)), state, strict=False))


def _word(card: Card) -> str:
    return str(card) if card.seen else _UNKNOWN


def unnamed(deal: Deal) -> int:
    """How many cards of a real deck are not known."""
    return sum(not card.seen for card in deal.cards)


def with_cards(rules: Rules, deal: Deal, changes: Mapping[Card, Card]) -> Deal:
    """The deal with some of its cards, or stand-ins, changed for others."""
    changed = replace(deal, cards=_completed([changes.get(card, card) for card in deal.cards]))
    return _written(rules, changed) if deal.piles else replace(changed, number=None)


def _completed(cards: Sequence[Card]) -> tuple[Card, ...]:
    """With each stand-in that of its own slot. One alone follows from the rest."""
    last, *others = [card for card in PACK if card not in cards] or PACK
    return tuple(c if c.seen else UNSEEN[at] if others else last for at, c in enumerate(cards))


def read_deal(deal: Deal | int | str | None) -> Deal:
    """The deal for a number or a deal line, or a random one for None."""
    if isinstance(deal, Deal):
        return deal
    if deal is None:
        return numbered_deal(random.SystemRandom().randint(1, _LAST_RANDOM_NUMBER))
    if isinstance(deal, str):
        return _read_text(deal)
    if isinstance(deal, bool) or not hasattr(deal, "__index__"):
        raise DealError(f"A deal is a whole number or a line of 52 cards, not {quoted(deal)}.")
    return numbered_deal(operator.index(deal))


def _read_text(text: str) -> Deal:
    if len(text) > LONGEST_DEAL_TEXT:
        raise DealError(f"That is too long for a deal: over {LONGEST_DEAL_TEXT:,} characters.")
    if deal := deal_from_elsewhere(text):
        return deal
    if number := _NUMBER.fullmatch(plain_suits(text).strip()):
        digits = re.sub(r"[,_\s]", "", number[1])
        if len(digits) > 2 * len(str(LAST_NUMBER)):
            raise DealError(f"{_RANGE}; {quoted(digits)} is too large.")
        return numbered_deal(int(digits))
    words = card_words(text)
    if words == [_UNKNOWN]:
        return Deal(UNSEEN)
    if len(words) < 2 or not any(read_card(word) or word == _UNKNOWN for word in words):
        raise DealError(f"A deal is a whole number or a line of 52 cards, not {quoted(text)}.")
    cards = [UNSEEN[0] if word == _UNKNOWN else read_cards([word])[0] for word in words]
    check_whole_pack(cards)
    return Deal(_completed(cards))


def greenfelt_number(text: str) -> str:
    """The digits in 'greenfelt 42' or in a game's address there, or ""."""
    found = _GREENFELT.fullmatch(text.strip()) if len(text) <= LONGEST_DEAL_TEXT else None
    return found[1] or found[2] if found else ""


def names_greenfelt(text: str) -> bool:
    return bool(re.search(r"(?i)green ?felt", text))


def is_from_elsewhere(text: str) -> bool:
    return bool(greenfelt_number(text) or _MICROSOFT.fullmatch(text) or _DIGITS.fullmatch(text))


def deal_from_elsewhere(text: str) -> Deal | None:
    """The deal for a Greenfelt number or address, PySolFC's 'ms42', or Klondike-Solver's digits."""
    if _DIGITS.fullmatch(text.strip()):
        return _read_digits(text.strip().replace(" ", ""))
    if digits := greenfelt_number(text):
        if len(digits) > len(str(shuffles.MODULUS)) or not 0 < int(digits) < shuffles.MODULUS:
            raise DealError(f"Greenfelt's numbers run from 1 to {shuffles.MODULUS - 1}.")
        return Deal(shuffles.as_greenfelt(int(digits)))
    if found := _MICROSOFT.fullmatch(text.strip()):
        if not 0 < (number := int(found[1])) <= shuffles.MODULUS:
            raise DealError(f"Numbers that start with ms run from 1 to {shuffles.MODULUS}.")
        is_ours = number < shuffles.FIRST_MERSENNE_NUMBER
        return Deal(shuffles.as_microsoft(number), number if is_ours else None)
    if re.fullmatch(r"[0-9]{100,200}", text.strip()):
        raise DealError(f"A deck in digits has 156 of them, and this has {len(text.strip())}.")
    if names_greenfelt(text):
        raise DealError(
            "Give a Klondike game of Greenfelt's by its number, as in greenfelt 1492773577, "
            "or by an address that ends in ?game= and the number."
        )
    return None


def _read_digits(digits: str) -> Deal:
    """Three for each card: its rank from 01 to 13, and its suit from 1 to 4."""
    cards = []
    for code in (digits[at : at + 3] for at in range(0, len(digits), 3)):
        if not (1 <= int(code[:2]) <= KING and code[2] in "1234"):
            raise DealError(f"{quoted(code)} is no card: ranks are 01 to 13, and suits 1 to 4.")
        cards.append(card_of(int(code[:2]), SUITS[int(code[2]) - 1]))
    check_whole_pack(cards)
    return Deal(shuffles.dealt_in_rows(cards))


def card_words(text: str) -> list[str]:
    """The words of a list of cards, whatever stands between them."""
    return [word for word in _BETWEEN_CARDS.split(text) if plain_suits(word)]


def read_cards(words: Sequence[str]) -> tuple[Card, ...]:
    cards = []
    for word in words:
        card = read_card(word)
        if card is None:
            raise DealError(
                f"{quoted(word)} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (c, d, h, s), such as 7s or Qh."
            )
        cards.append(card)
    return tuple(cards)


def check_whole_pack(cards: Sequence[Card]) -> None:
    """Raise DealError, naming the cards, unless each of the 52 is there once."""
    counts = Counter(cards)
    doubled = [str(card) for card in PACK if counts[card] > 1]
    missing = [str(card) for card in PACK if not counts[card]]
    if not all(card.seen for card in cards):
        missing = []
        if len(cards) != len(PACK):
            raise DealError(f"A deal has 52 cards, counting each ?, and this has {len(cards)}.")
    faults = [
        f"{listed(codes)} {'is' if len(codes) == 1 else 'are'} {fault}"
        for codes, fault in ((doubled, "doubled"), (missing, "missing"))
        if codes
    ]
    if faults:
        count = "" if len(cards) == len(PACK) else f" (this has {len(cards)})"
        raise DealError(f"A deal has each of the 52 cards once{count}: {'; '.join(faults)}.")


def numbered_deal(number: int) -> Deal:
    """Deal `number`, which is the Klondike game of that number in PySolFC."""
    if not 1 <= number <= LAST_NUMBER:
        fault = "smaller" if number < 1 else "larger"
        raise DealError(f"{_RANGE}; this one is {fault}.")
    return Deal(shuffles.as_pysol(number), number)


PASS = "Pass"
"""The key that says which pass a set-up is in, if the game limits them."""
_WOULD_SHOW = "here would lie face up. Name the card, or put it left of a |."
_ANY, _REST, _BAR = "x", "...", "|"
_SEVERAL = re.compile(r"([x?])(?:\*([1-9][0-9]?))?")
_KEY = re.compile(r"(?<![^\s,;])([^\s,;:]+) ?:")
_FILLING_ORDER = numbered_deal(1).cards  # records depend on this: it never changes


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
    return card_words(re.sub(r"…|\.{3,}", " ... ", text))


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
    keys, texts = pile_keys(rules), dict(texts)
    redeals = _redeals_in(rules.passes, texts.pop(PASS, "1")) if rules.passes else None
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
    is_real = any(_UNKNOWN in pile for pile in words.values())
    if is_real and (mixed := next((name for name in words if _ANY in words[name]), None)):
        raise SetUpError(pile_key(mixed), "A set-up with ? has no x. Write ? for this card too.")
    _spread_the_rest(words, len(spare))
    spare = [*UNSEEN[: len(spare)]] if is_real and spare[1:] else spare
    filling, cards, stacks = iter(spare), [], []
    for number, place in enumerate(rules.board.places):
        pile = words.get(place.name, [])
        filled = [w if isinstance(w, Card) else next(filling) for w in pile if w != _BAR]
        hidden = pile.index(_BAR) if _BAR in pile else rules.hidden_in_setup(number, len(filled))
        cards += filled
        stacks.append(Stack(len(filled), hidden))
    try:
        check_whole_pack(cards)
    except DealError as error:
        raise DealError(f"{error} Write ... in a pile to put all the rest there.") from None
    invented = frozenset(spare if spare[1:] and not is_real else ())  # one follows from the rest
    deal = Deal(_completed(cards), _stacks=tuple(stacks), _invented=invented, _redeals=redeals)
    deal = _written(rules, deal)
    try:
        start_of(rules, deal)
    except SetUpError as error:
        if any(card.name in str(error) for card in invented):
            raise SetUpError(error.args[0], f"An x or ... {_WOULD_SHOW}") from None
        raise
    return deal


def _redeals_in(passes: int, text: str) -> int | None:
    """None in the first pass, as for a deal."""
    number = text.strip(" ;,").removesuffix(f" of {passes}")
    if number not in (known := [str(n + 1) for n in range(passes)]):
        raise SetUpError(PASS, f"The pass is {listed(known, 'or')}, not {quoted(number)}.")
    return None if number == "1" else passes - int(number)


def deal_at(rules: Rules, piles: Piles, dealt: Sequence[Card], redeals: int | None) -> Deal:
    """The set-up of these piles, with each unseen card taken from its slot in `dealt`."""
    cards = [card for pile in piles for card in pile]
    deal = Deal(
        tuple(dealt[card.slot] if isinstance(card, Unseen) else card for card in cards),
        _stacks=tuple(
            Stack(len(pile), face_down_in(rules, n, pile)) for n, pile in enumerate(piles)
        ),
        _remembered=frozenset(card for card in cards if card.seen),
        _redeals=None if rules.passes and redeals == rules.passes - 1 else redeals,
    )
    return _written(rules, deal)


def face_down_in(rules: Rules, number: int, pile: Pile) -> int:
    """How many cards of a pile a set-up writes left of its '|'."""
    usual = rules.hidden_in_setup(number, len(pile))
    if number == WASTE or (usual and number != STOCK):
        return usual
    covered = pile[: len(pile) - rules.board.places[number].shows]
    return max((size for size, card in enumerate(covered, 1) if not card.seen), default=0)


def _read_pile(rules: Rules, key: str, text: str) -> dict[str, list[Card | str]]:
    if len(text) > LONGEST_DEAL_TEXT:
        raise DealError(f"That is too long for a pile: over {LONGEST_DEAL_TEXT:,} characters.")
    if key == rules.goal_key:
        return {name: [*pile] for name, pile in rules.read_goal(pile_words(text)).items()}
    pile: list[Card | str] = []
    for word in pile_words(text):
        if several := _SEVERAL.fullmatch(word.lower()):
            pile += [several[1]] * int(several[2] or 1)
        else:
            pile += [word] if word in (_REST, _BAR) else read_cards([word])
    if pile.count(_BAR) > 1:
        raise DealError("A pile has one |, with its face-down cards on the left.")
    return {key.lower(): pile}


def _spread_the_rest(words: dict[str, list[Card | str]], spare: int) -> None:
    """Replace '...' by an x for each card that nothing else claims."""
    rests = []
    for name, pile in words.items():
        spare -= pile.count(_ANY) + pile.count(_UNKNOWN)
        rests += [name] * pile.count(_REST)
        if spare < 0:
            raise SetUpError(pile_key(name), f"This makes more than {len(PACK)} cards.")
        if len(rests) > 1:
            raise SetUpError(pile_key(name), "Only one ... can stand for all the rest.")
    for pile in (words[name] for name in rests):
        at = pile.index(_REST)
        pile[at : at + 1] = [_ANY] * spare


def _written(rules: Rules, deal: Deal) -> Deal:
    """With the text of each pile that holds a card, and every invented card named."""
    cards, texts, goal = iter(deal.cards), {}, []
    for number, (place, stack) in enumerate(zip(rules.board.places, deal._stacks, strict=True)):
        pile = tuple(islice(cards, stack.size))
        words = [*map(_word, pile)]
        if stack.hidden != rules.hidden_in_setup(number, stack.size):
            words.insert(stack.hidden, _BAR)
        texts[pile_key(place.name)] = " ".join(words)
        if place.name in rules.goal_piles:
            goal.append(pile)
    texts[rules.goal_key] = rules.write_goal(goal)
    piles = [(key, texts[key]) for key in pile_keys(rules) if texts[key]]
    if rules.passes and deal._redeals is not None:
        piles.append((PASS, str(rules.passes - deal._redeals)))
    return replace(deal, piles=tuple(piles))


def piles_as_given(deal: Deal) -> tuple[tuple[str, str], ...]:
    """A set-up's keys and text, with x for each invented card. Reading invents the same again."""
    invented, piles = {str(card) for card in deal._invented}, []
    for key, text in deal.piles:
        runs = groupby(_ANY if word in invented else word for word in text.split())
        counts = ((word, len([*run])) for word, run in runs)
        piles.append((key, " ".join(word if n == 1 else f"{word}*{n}" for word, n in counts)))
    return tuple(piles)


def as_given(deal: Deal) -> str:
    """Like `str(deal)`, but with x for each invented card."""
    return str(replace(deal, piles=piles_as_given(deal)))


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
        is_blank = not all(card.seen for card in piles[number][deal._stacks[number].hidden :])
        if place.shows and is_blank:
            raise SetUpError(pile_key(place.name), f"A ? {_WOULD_SHOW}")
        if reason := rules.why_not_set_up(tuple(piles), number):
            raise SetUpError(pile_key(place.name), reason)
    known: dict[Card, Card] = {
        UNSEEN[at]: card for at, card in enumerate(deal.cards) if card in deal._remembered
    }
    return tuple(tuple(known.get(card, card) for card in pile) for pile in piles)


def redeals_of(rules: Rules, deal: Deal) -> int | None:
    """How often the waste may be turned over from the start, if there is a limit."""
    return rules.passes and (rules.passes - 1 if deal._redeals is None else deal._redeals)

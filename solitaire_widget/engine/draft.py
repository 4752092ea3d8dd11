"""A position that is being set up by hand, and so may be one that the rules do not allow.

All 52 cards are always somewhere. Those that have not been placed lie in the stock, unnamed.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .cards import UNSEEN, Card, Pile, Unseen, card_named
from .deals import PASS, Deal, face_down_in, pile_key, read_setup
from .errors import DealError, SetUpError
from .position import Position, pass_of
from .rules import STOCK, WASTE, Piles, Rules
from .tree import GameTree
from .variants import rules_named


@dataclass(frozen=True)
class Draft:
    """Each change gives a new draft. One that cannot be made raises DealError."""

    rules: Rules
    piles: Piles
    slots: dict[Card, int] = field(default_factory=dict, compare=False)
    """The stand-in that each named card took the place of."""
    behind: dict[Card, Card] = field(default_factory=dict)
    """What the stand-ins are in the game that it came from. They are never shown."""
    passes: int = 1
    is_real: bool = False
    """Its unnamed cards are asked for as they turn, and not invented."""

    @classmethod
    def empty(cls, rules: Rules) -> Draft:
        return cls(rules, tuple(UNSEEN * (at == STOCK) for at in range(len(rules.board.places))))

    @classmethod
    def of(cls, tree: GameTree, position: Position) -> Draft:
        rules, cards = tree.rules, [card for pile in position.piles for card in pile]
        hidden = {card: tree.deal.cards[card.slot] for card in cards if isinstance(card, Unseen)}
        return cls(
            rules,
            position.piles,
            {card: tree.slots[card] for card in cards if card.seen},
            {at: c for at, c in hidden.items() if c.seen and c not in tree.deal._invented},
            pass_of(position),
            bool(tree.unnamed),
        )

    def for_game(self, rules: Rules) -> Draft:
        """The same cards, if that game has the same piles."""
        names = [[place.name for place in each.board.places] for each in (rules, self.rules)]
        draft = self if names[0] == names[1] else Draft.empty(rules)
        return replace(draft, rules=rules, passes=min(draft.passes, rules.passes or 1))

    def takes_face_down(self, number: int) -> bool:
        place = self.rules.board.places[number]
        is_column = place.spread == "down" and not place.counted_in
        return number != STOCK and (is_column or self.rules.hidden_in_setup(number, 2) > 0)

    def put(self, card: Card, number: int) -> Draft:
        """On top, from wherever it is. In the stock it is turned after the other named cards.

        A card that goes home brings along those that must be there with it.
        """
        names = [place.name for place in self.rules.board.places]
        if names[number] not in self.rules.goal_piles:
            return self._put(card, number)._tidied()
        ((name, cards),) = self.rules.read_goal([str(card)]).items()
        draft = self
        for each in cards:
            draft = draft._put(each, names.index(name))
        return draft._tidied()

    def remove(self, card: Card) -> Draft:
        """It goes to the bottom of the stock, unnamed."""
        return self._removed(card)._tidied()

    def add_face_down(self, number: int) -> Draft:
        place = self.rules.board.places[number]
        if not self.takes_face_down(number):
            raise DealError(f"No card is put face down in {place.label}.")
        spare = self._spare()
        piles = self._without(spare)
        piles[number] = (spare, *piles[number])
        return replace(self, piles=tuple(piles))

    def _spare(self) -> Card:
        if spare := next((card for card in self.piles[STOCK] if not card.seen), None):
            return spare
        raise DealError(
            "All 52 cards are placed, counting those face down. Take one away, and try again."
        )

    def _without(self, card: Card) -> list[Pile]:
        return [tuple(other for other in pile if other is not card) for pile in self.piles]

    def _put(self, card: Card, number: int) -> Draft:
        spare = card if card in self.slots else self._spare()
        piles, slots, behind = self._without(spare), self.slots, dict(self.behind)
        if isinstance(spare, Unseen):
            # Whichever stand-in hid this card now hides what the spare one did.
            slots, displaced = slots | {card: spare.slot}, behind.pop(spare, None)
            behind = {at: new for at, c in behind.items() if (new := displaced if c is card else c)}
        pile = piles[number]
        unnamed = max((size for size, c in enumerate(pile, 1) if not c.seen), default=0)
        at = unnamed if number == STOCK else len(pile)
        piles[number] = (*pile[:at], card, *pile[at:])
        return replace(self, piles=tuple(piles), slots=slots, behind=behind)

    def _removed(self, card: Card) -> Draft:
        piles, slots = self._without(card), dict(self.slots)
        piles[STOCK] = (UNSEEN[slots.pop(card)] if card.seen else card, *piles[STOCK])
        return replace(self, piles=tuple(piles), slots=slots)

    def _tidied(self) -> Draft:
        """Without the cards at home that have lost one of those that must be there with them."""
        draft = self
        for place, pile in zip(self.rules.board.places, self.piles, strict=True):
            for card in pile if place.name in self.rules.goal_piles else ():
                if not {*self.rules.read_goal([str(card)])[place.name]} <= {*pile}:
                    draft = draft._removed(card)
        return draft

    def unlike_a_deal(self) -> str:
        """What shows that no game gets here, if its counts do. It can be played all the same."""
        places, dealt = self.rules.board.places, self.rules.lay_out(UNSEEN)
        for number in range(WASTE + 1, len(places)):
            most = max(len(dealt[number]) - 1, 0)
            if sum(not card.seen for card in self.piles[number]) > most:
                count = f"over {most} cards" if most > 1 else "two cards" if most else "a card"
                return f"{count} face down in {places[number].label}"
        if len(self.piles[STOCK]) + len(self.piles[WASTE]) > len(dealt[STOCK]):
            return f"over {len(dealt[STOCK])} cards in {places[STOCK].label}"
        return ""

    def deal(self) -> Deal:
        """Raises SetUpError, with the name of the pile at fault and a reason fit for the table."""
        rules, places = self.rules, self.rules.board.places
        texts = {rules.goal_key: "", **({PASS: str(self.passes)} if rules.passes else {})}
        for number, (place, pile) in enumerate(zip(places, self.piles, strict=True)):
            if place.shows and pile and not pile[-1].seen:
                raise SetUpError(place.name, "It needs a face-up card on top.")
            if place.name in rules.goal_piles:
                texts[rules.goal_key] += f" {rules.write_goal([pile])}"
            else:
                words = [*map(self._word, pile)]
                words.insert(face_down_in(rules, number, pile), "|")
                texts[pile_key(place.name)] = " ".join(words)
        try:
            return read_setup(rules, texts)
        except SetUpError as error:
            key, reason = error.args
            # The rest says how to type a set-up.
            raise SetUpError(key.lower(), re.sub(r" [^.]*(?:\||:')[^.]*\.$", "", reason)) from None

    def _word(self, card: Card) -> str:
        return "?" if self.is_real and not card.seen else str(self.behind.get(card, card))

    def written(self) -> str:
        """As text for `read_draft`. A hidden card that is known has a dash before it."""
        piles = [
            [f"-{self.behind[c]}" if c in self.behind else str(c) for c in p] for p in self.piles
        ]
        return json.dumps([self.rules.name, piles, self.passes, self.is_real])


def read_draft(text: object) -> Draft | None:
    """None for anything that `Draft.written` did not give."""
    try:
        variant, words, passes, is_real = json.loads(str(text))
        draft = _draft_of(rules_named(variant), words)
        return replace(draft, passes=int(passes), is_real=bool(is_real))
    except (ValueError, TypeError, LookupError, AttributeError, StopIteration):
        return None


def _draft_of(rules: Rules, words: Sequence[Sequence[str]]) -> Draft:
    slots, behind, piles, spare = {}, {}, [], iter(UNSEEN)
    for _, pile in zip(rules.board.places, words, strict=True):
        cards: list[Card] = []
        for word in pile:
            cards.append(stand_in := next(spare))
            if word.startswith("-"):
                behind[cards[-1]] = card_named(word[1:])
            elif word != "x":
                cards[-1] = card_named(word)
                slots[cards[-1]] = stand_in.slot
        piles.append(tuple(cards))
    return Draft(rules, tuple(piles), slots, behind)

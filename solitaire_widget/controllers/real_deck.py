"""Following a real deck at a table: each card is asked for as it turns, and can be corrected."""

from dataclasses import replace

from ..engine.cards import Card, the
from ..engine.deals import read_cards
from ..engine.game import Game
from ..engine.position import awaits_a_card
from ..engine.rules import Rules
from ..store.circumstances import REAL_DECK, aids_of
from ..views import pack
from ..views.messages import PackView
from ..views.words import capitalised, counted
from .advice import Advice
from .base import action
from .gestures import Gesture, GestureError, card_words_in
from .table_games import GamesController

AT_ANY_TIME = {
    *("appearance", "option", "dismiss", "stop", "undo", "edit", "follow"),
    *("replay", "close-replay", "history", "statistics"),
    *("deal", "switch", "link", "daily", "resume", "open", "play-record"),
}
"""The gestures that need no position to play in."""
_WHILE_NAMING = {*AT_ANY_TIME, "name", "correct", "download", "redo", "restart", "analyse"}


class RealDeckController(GamesController):
    _said = ""
    """To be spoken with the next view, in place of the move."""

    def act(self, name: str, gesture: Gesture) -> object:
        if self._waits_for_a_card() and name not in _WHILE_NAMING:
            raise GestureError(f"First name the card. {self._naming().text}")
        return super().act(name, gesture)

    def _waits_for_a_card(self) -> bool:
        return awaits_a_card(self.game.position)

    def _rules_on_show(self) -> Rules:
        return self.tree.rules

    @action("follow")
    def _follow_deck(self, _gesture: Gesture) -> None:
        self._take_up(Game(self._rules_on_show().name, "?"))

    @action("name")
    def _name_cards(self, gesture: Gesture) -> None:
        cards = read_cards(card_words_in(gesture))
        if twice := next((c for c in cards if c in self._cards_seen()), None):
            raise GestureError(
                f"You have named {the(twice)} already. If that was a slip, press Correct a card."
            )
        with self.tree.changing():
            self.tree.name_cards(cards)
            aids_of(self.tree).add(REAL_DECK)
            self._said = f"{', '.join(card.name for card in cards)}."

    @action("correct")
    def _correct_card(self, gesture: Gesture) -> None:
        """If the right card was named elsewhere, the two change places."""
        cards = read_cards(card_words_in(gesture))
        if len(set(cards)) != 2 or len(cards) != 2 or not self._is_real():
            raise GestureError("Give the card that is wrong, and then the one that it really is.")
        wrong, right = cards
        if wrong not in self._cards_seen():
            raise GestureError(f"You have not named {the(wrong)}, so it cannot be the wrong one.")
        is_swap = right in self.tree.slots
        with self.tree.changing():
            dropped = self.tree.change_cards({wrong: right} | ({right: wrong} if is_swap else {}))
            said = f"{capitalised(the(wrong))} is now {the(right)}"
            said += ", and the other way round." if is_swap else "."
            lost = f" That ruled out {counted(dropped, 'line')} that you had undone."
            self._news.next_remark = said + lost * bool(dropped)
            self._drop_questions()

    def _cards_seen(self) -> set[Card]:
        return {card for pile in self.game.position.piles for card in pile if card.seen}

    def _is_real(self) -> bool:
        return bool(self.tree.unnamed) or REAL_DECK in aids_of(self.tree)

    def _naming(self) -> Advice:
        text, pile = pack.question(self.game.position) or ("", "")
        return Advice(text, "hint", piles=(pile,), follows_move=True, keys="Type it, such as 7s.")

    def _pack_advice(self) -> Advice | None:
        if not self._waits_for_a_card():
            return None
        asked = self._naming()
        return replace(asked, text=f"{self._news.remark} {asked.text}".strip())

    def _pack_view(self) -> PackView:
        if not self._is_real():
            return {}
        placed = pack.placed(self.tree.rules, self.game.position.piles)
        return {"mode": "naming" if self._waits_for_a_card() else "following", "placed": placed}

    def _publish_pack(self) -> None:
        self.publish(_pack=self._pack_view())

"""Setting up a position at a table, and going on from it."""

from contextlib import suppress
from dataclasses import replace

from ..analysis.registry import study_of
from ..engine.deals import read_cards
from ..engine.draft import Draft, read_draft
from ..engine.errors import SetUpError
from ..engine.game import Game
from ..engine.position import Position
from ..engine.rules import STOCK, Rules
from ..engine.tree import GameTree
from ..engine.variants import rules_named
from ..records import dumps, file_name
from ..store.circumstances import PUZZLE, SET_UP, aids_of
from ..store.database import StoreError
from ..store.preferences import preferences
from ..store.saved_games import saved_games
from ..views import pack
from ..views.messages import PackView, TableView, TextFile
from ..views.words import capitalised
from .advice import Advice
from .base import action
from .gestures import Gesture, GestureError, card_words_in, number_in, text_in
from .puzzle_making import PuzzleMakingController
from .real_deck import AT_ANY_TIME

_DRAFT, _IS_OPEN = "set-up", "setting-up"
"""Their names among the preferences."""
_MOST_KEPT = 10
_HOW = "Choose a pile, then pick its cards."
_HOW_BY_KEYS = "On a pile, press Enter to type its cards, with x for one face down."


def _stored() -> list[Draft]:
    return [*filter(None, map(read_draft, str(preferences().read().get(_DRAFT)).split("\n")))]


class SetUpController(PuzzleMakingController):
    """While there is a draft, the table shows that in place of its game."""

    def __init__(
        self, game: Game | None, variant: str | None, *, resume: bool, welcome: bool
    ) -> None:
        super().__init__(game, variant, resume=resume, welcome=welcome)
        self._drafts: list[Draft] = []
        """The last is on the table. Undo goes back through the others."""
        self._source: GameTree | None = None
        self._kept: list[Draft] = []
        """Those from before this one was opened, latest first."""
        self._earlier: list[Draft] = []
        """Those of them that are still on offer."""
        self._note = ""
        self._replay.on_edit = self._edit

    def _reopen_draft(self) -> None:
        """One that was left on the table."""
        if self._resumes and preferences().read().get(_IS_OPEN) is True:
            self._open(_stored())

    def _redraw(self) -> None:
        """Lay the table out afresh, and ask nothing more about what was on it."""
        raise NotImplementedError

    def act(self, name: str, gesture: Gesture) -> object:
        if self._drafts:
            if name in ("move", "undo", "switch"):
                name = f"draft-{name}"
            elif not (name.startswith("draft-") or name in AT_ANY_TIME):
                raise GestureError("This is a set-up. Press Play or Analyse to go on from it.")
        elif name.startswith("draft-"):
            raise GestureError("No position is being set up.")
        return super().act(name, gesture)

    def _waits_for_a_card(self) -> bool:
        return not self._drafts and super()._waits_for_a_card()

    def _rules_on_show(self) -> Rules:
        return self._drafts[-1].rules if self._drafts else self.tree.rules

    @action("edit")
    def _edit_this(self, _gesture: Gesture) -> None:
        if not self._drafts:
            is_answer = PUZZLE in aids_of(self.tree)
            self._edit(self.tree, (self.tree.root if is_answer else self.tree.cursor).position)

    def _edit(self, tree: GameTree, position: Position) -> None:
        self._replay.close()
        self._dealer.stop()
        self._open([Draft.of(tree, position), *_stored()])
        self._source = tree
        self._said = "Setting up a position."
        self._redraw()

    def _open(self, drafts: list[Draft]) -> None:
        self._drafts, self._note = drafts[:1], ""
        self._kept = self._earlier = drafts[1:]

    def _change(self, draft: Draft, said: str, note: str = "") -> None:
        is_another_game = draft.rules is not self._drafts[-1].rules
        self._drafts.append(draft)
        self._said, self._note = said, note
        self._keep(draft)
        if is_another_game:
            self._redraw()
        else:
            self.refresh()

    def _keep(self, draft: Draft | None) -> None:
        with suppress(StoreError):  # the table says when nothing is being saved
            if draft:
                texts = dict.fromkeys(each.written() for each in (draft, *self._kept))
                preferences().keep(_DRAFT, "\n".join([*texts][:_MOST_KEPT]))
            preferences().keep(_IS_OPEN, draft is not None)

    def _end_draft(self) -> None:
        if self._drafts:
            self._drafts = []
            self._keep(None)

    def _take_up(self, game: Game, remark: str = "") -> None:
        was_open = bool(self._drafts)
        self._end_draft()
        if was_open and game is self.game:
            self._redraw()
        super()._take_up(game, remark)

    def _deal(self, variant: str) -> None:
        if self._drafts:  # a deal may take a while to find, and the table says so meanwhile
            self._close_draft({})
        super()._deal(variant)

    def _pile_in(self, gesture: Gesture) -> int:
        if (number := number_in(gesture, "pile")) >= len(self._drafts[-1].piles):
            raise GestureError("This game has no such pile.")
        return number

    def _change_pile(self, draft: Draft, number: int) -> None:
        self._change(draft, f"{pack.draft_scene(draft)[number]['label']}.")

    @action("draft-cards")
    def _put_cards(self, gesture: Gesture) -> None:
        """A single card that is in the pile already is taken out."""
        draft, number = self._drafts[-1], self._pile_in(gesture)
        for word in (words := card_words_in(gesture)):
            kind, _, times = word.lower().partition("*")
            if kind == "x" and (times or "1").isdecimal():
                for _ in range(int(times or 1)):
                    draft = draft.add_face_down(number)
            else:
                (card,) = read_cards([word])
                is_there = card in draft.piles[number] and not words[1:]
                draft = draft.remove(card) if is_there else draft.put(card, number)
        self._change_pile(draft, number)

    @action("draft-remove")
    def _remove_card(self, gesture: Gesture) -> None:
        """The one named last, or else one that is face down."""
        draft, number = self._drafts[-1], self._pile_in(gesture)
        pile = draft.piles[number]
        named = [card for card in (pile[::-1] if number == STOCK else pile) if card.seen]
        face_down = [card for card in pile if not card.seen and number != STOCK]
        if not (cards := face_down if gesture.get("faceDown") else face_down + named):
            raise GestureError("There is no such card in this pile.")
        self._change_pile(draft.remove(cards[-1]), number)

    @action("draft-move")
    def _drag(self, gesture: Gesture) -> None:
        if "to" not in gesture:
            raise GestureError(f"This is a set-up. {_HOW}")
        draft, (card,) = self._drafts[-1], read_cards([text_in(gesture, "card")])
        number = draft.rules.pile_named(text_in(gesture, "to"), card)
        pile = next((pile for pile in draft.piles if card in pile), None)
        if number is None or pile is None:
            raise GestureError("That card, or that pile, is not on the table.")
        for each in (other for other in pile[pile.index(card) :] if other.seen):
            if number != STOCK:
                draft = draft.put(each, number)
            elif each in draft.slots:  # it may have left its foundation with the one before
                draft = draft.remove(each)
        self._change_pile(draft, number)

    @action("draft-undo")
    def _undo_change(self, _gesture: Gesture) -> None:
        if not self._drafts[1:]:
            raise GestureError("There is no change to undo.")
        undone = self._drafts.pop()
        self._said, self._note = "Undone.", ""
        self._keep(self._drafts[-1])
        if undone.rules is self._drafts[-1].rules:
            self.refresh()
        else:
            self._redraw()

    @action("draft-switch")
    def _switch_game(self, gesture: Gesture) -> None:
        rules = rules_named(text_in(gesture, "variant"))
        draft = self._drafts[-1].for_game(rules)
        is_cleared = self._drafts[-1].slots and not draft.slots
        note = f"{rules.title} has other piles. Undo brings your cards back." * bool(is_cleared)
        self._change(draft, f"{rules.title}.", note)

    @action("draft-clear")
    def _clear(self, _gesture: Gesture) -> None:
        draft = self._drafts[-1]
        self._change(
            replace(Draft.empty(draft.rules), is_real=draft.is_real), "The table is clear."
        )

    @action("draft-earlier")
    def _take_earlier(self, _gesture: Gesture) -> None:
        if not (others := self._others()):
            raise GestureError("There is no earlier set-up.")
        self._earlier = others[1:]
        self._change(others[0], "This is an earlier set-up.")

    def _others(self) -> list[Draft]:
        return [each for each in self._earlier if each.written() != self._drafts[-1].written()]

    @action("draft-terms")
    def _set_terms(self, gesture: Gesture) -> None:
        draft, passes = self._drafts[-1], number_in(gesture, "passes")
        if not 1 <= passes <= (draft.rules.passes or 1):
            raise GestureError("This game has no such pass.")
        self._change(replace(draft, passes=passes, is_real=gesture.get("isReal") is True), "")

    @action("draft-close")
    def _close_draft(self, _gesture: Gesture) -> None:
        if self._drafts[1:]:
            self._news.next_remark = (
                "Your set-up is kept, under Set up a position ▸ Earlier set-up."
            )
            self._news.move_on()
        self._end_draft()
        self._redraw()

    def _fault(self) -> Advice | None:
        draft = self._drafts[-1]
        try:
            draft.deal()
        except SetUpError as error:
            name, reason = error.args
            label = next(place.label for place in draft.rules.board.places if place.name == name)
            return Advice(f"{capitalised(label)} is not possible yet. {reason}", "bad")
        is_won = draft.rules.is_won(draft.piles)
        return Advice("Every card is home, so nothing is left to play.", "bad") if is_won else None

    def _drafted_game(self) -> Game:
        """It may show the hidden cards of the game that it came from, which is help there."""
        draft, source = self._drafts[-1], self._source
        if fault := self._fault():
            raise GestureError(fault.text)
        game = Game(draft.rules.name, draft.deal())
        aids_of(game.tree).add(SET_UP)
        if source and PUZZLE in aids_of(source):
            game.headers.update(source.headers)
        if source and draft.behind and not draft.is_real:
            saved_games().note_aid(source, "solver")
        self._keep(draft)
        return game

    @action("draft-play")
    def _play_draft(self, _gesture: Gesture) -> None:
        self._take_up(self._drafted_game(), "This is your set-up.")

    @action("draft-save")
    def _save_draft(self, _gesture: Gesture) -> TextFile:
        game = self._drafted_game()
        return {"name": file_name(game).replace(".sol", "-set-up.sol"), "text": dumps(game)}

    @action("draft-puzzle")
    def _begin_puzzle(self, _gesture: Gesture) -> None:
        study_of(self._drafts[-1].rules, "coach to check a puzzle")
        if self._drafts[-1].is_real:
            raise GestureError("A puzzle cannot ask for its cards. Turn off “Ask me”.")
        game = self._drafted_game()
        aids_of(game.tree).add(PUZZLE)
        self._take_up(game, "Now play the answer, and then press Check.")

    # What the page is told

    def _pack_advice(self) -> Advice | None:
        if self._drafts:
            odd = self._drafts[-1].unlike_a_deal()
            more = f"No deal has {odd}, but you can play it." if odd else "Drag a card to move it."
            said = self._fault() or Advice(self._note or f"{_HOW} {more}", keys=_HOW_BY_KEYS)
            return replace(said, follows_move=True)
        return super()._pack_advice()

    def _with_draft(self, view: TableView) -> TableView:
        said, self._said = self._said, ""
        if not self._drafts:
            remark = "" if self._waits_for_a_card() else view["remark"]  # the question says it
            return {**view, "spoken": said or view["spoken"], "remark": remark}
        return {
            **view,
            "variant": self._drafts[-1].rules.name,
            "number": "",
            "piles": pack.draft_scene(self._drafts[-1]),
            "order": [],
            "outcome": "playing",
            "notice": "",
            "remark": "",
            "spoken": said,
            "moves": len(self._drafts) - 1,
            "canRedo": False,
            "canFinish": False,
            "barred": [],
            "isSetUp": True,
        }

    def _pack_view(self) -> PackView:
        if not self._drafts:
            return super()._pack_view()
        draft = self._drafts[-1]
        return {
            "mode": "set-up",
            "placed": pack.placed(draft.rules, draft.piles),
            "piles": pack.draft_piles(draft),
            "passes": (draft.passes, draft.rules.passes or 1),
            "isReal": draft.is_real,
            "isPossible": not self._fault(),
            "hasEarlier": bool(self._others()),
        }

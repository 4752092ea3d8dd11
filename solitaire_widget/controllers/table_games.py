"""Which game is on a table: dealing, resuming, opening a record, and the Games sheet."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..engine.errors import DealError, RecordError
from ..engine.game import Game, checked
from ..engine.variants import DEFAULT_VARIANT, rules_named
from ..records import dumps, file_name
from ..records.imports import drawn_as, game_on
from ..store.hand_in import signed
from ..store.saved_games import saved_games
from ..views.messages import Answer, TextFile
from . import gestures, history, reviewer
from .advice import Advice
from .base import CardController, action
from .dealer import DAILY, Dealer, deal_at_once, deal_of_the_day
from .embedded_replay import EmbeddedReplay
from .gestures import Gesture, GestureError, text_in
from .resuming import PLAY_RECORD, News, Seat, offer_to_play, resumed
from .statistics import statistics
from .syllabus import assignment_of


class GamesController(CardController):
    """The part of a table that chooses its game. `TableController` plays it."""

    def __init__(
        self, game: Game | None, variant: str | None, *, resume: bool, welcome: bool
    ) -> None:
        self._news = News()  # first, to hear of any damage that reading the database finds
        super().__init__()
        variant = None if variant is None else rules_named(variant).name
        if game is not None and variant not in (checked(game).variant, None):
            raise DealError(f"That game is {game.variant}, not {variant}.")
        self._seat = Seat(game if resume else None, self._news)
        self._resumes = game is None and variant is None
        if game is None:
            self.game = self._seat.open(variant, welcome=welcome)
        else:
            self.game = self._seat.open_lesson(game) if resume else game
        self.tree = self.game.tree
        self._record: Game | None = None  # just read, and on offer until the next gesture
        self._replay, self._dealer = EmbeddedReplay(self), Dealer(self.jobs)

    def _show(self, game: Game) -> None:
        """Put another game on the table."""
        raise NotImplementedError

    def _follow_change(self) -> None:
        """Save the game on the table, and show it afresh."""
        raise NotImplementedError

    def _drop_questions(self) -> None:
        """End whatever the player has asked about the game on the table."""
        raise NotImplementedError

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The game's lock, though another thread may replace the game during the wait."""
        while True:
            with (tree := self.tree).lock:
                if tree is self.tree:
                    yield
                    return

    def act(self, name: str, gesture: Gesture) -> object:
        self._news.dismiss()
        self._dealer.dismiss_error()
        if name not in ("close-replay", PLAY_RECORD):
            self._record = None
        return super().act(name, gesture)

    def _take_up(self, game: Game, remark: str = "") -> None:
        """Show a game that the player has asked for, and make it the one that resumes."""
        self._dealer.stop()
        self._seat.take(game)
        if game.outcome != "won" or not saved_games().stored_as(game.tree):
            saved_games().put_in_play(game.tree)  # a look at an old win abandons no game
        self._news.next_remark = remark
        if game is self.game:
            self._follow_change()
        else:
            self._show(game)

    def _deal(self, variant: str) -> None:
        """Deal at random: at once, or when a deal of the chosen level has been found."""
        with self.locked():
            if found := deal_at_once(variant, self.shown["deals"]):
                self._take_up(*found)
            else:
                self._drop_questions()
                self._dealer.find(variant, self.shown["deals"])
                self.follow_jobs()

    @action("deal")
    def _new_deal(self, gesture: Gesture) -> None:
        if "number" in gesture:
            number, rules = text_in(gesture, "number"), rules_named(text_in(gesture, "variant"))
            drawn = drawn_as(number, rules)
            remark = f"That address is for draw {drawn.draw}." * (drawn.draw != rules.draw)
            self._deal_named(game_on(drawn.name, number), remark)
        else:
            self._deal(text_in(gesture, "variant"))

    def _deal_named(self, fresh: Game, remark: str = "", *, resumes: bool = False) -> None:
        """A deal that is assigned always resumes, since a second try would be a way to undo."""
        assignment, game = assignment_of(fresh.tree), fresh
        if assignment:
            game = self._seat.first_try_at(fresh, lambda g: assignment_of(g.tree) is not None)
        elif resumes:
            game = self._seat.first_try_at(fresh)
        opening = assignment.at_the_start(game.tree) if assignment else remark
        self._take_up(game, f"{opening} {resumed(game) * bool(game.history)}".strip())

    @action("link")
    def _follow_link(self, gesture: Gesture) -> None:
        variant, number = text_in(gesture, "variant") or DEFAULT_VARIANT, text_in(gesture, "number")
        if number:
            self._deal_named(Game(variant, number), resumes=True)
        else:
            self._switch_variant({"variant": variant})

    def follow_restore(self) -> None:
        with self.locked():
            self._catch_up()
            if self._resumes and not self.tree.root.children and saved_games().last_in_play(None):
                self._show(self._seat.open(None, welcome=False))

    def _catch_up(self) -> None:
        """With another tab, or a move on the older state would double the game."""
        games = saved_games()
        if games.is_overtaken(self.tree) and (stored := games.stored_as(self.tree)):
            with suppress(RecordError):
                game = self._seat.saved(stored[0], as_left=True)
                self._news.next_remark = f"This game has changed at another table. {resumed(game)}"
                self._show(game)

    @action("switch")
    def _switch_variant(self, gesture: Gesture) -> None:
        variant = rules_named(text_in(gesture, "variant")).name
        if game := self._seat.in_play(variant):
            self._take_up(game, resumed(game))
        else:
            self._deal(variant)

    @action("daily")
    def _daily_deal(self, _gesture: Gesture) -> None:
        game = self._seat.first_try_at(deal_of_the_day(self.game.variant))
        begun = f" {resumed(game)}" if game.history else ""
        self._take_up(DAILY.given(game), DAILY.remark + begun)

    @action("resume")
    def _resume(self, gesture: Gesture) -> None:
        game = self._seat.saved(gestures.number_in(gesture, "row"))
        self._take_up(game, resumed(game))

    @action("open")
    def _open_record(self, gesture: Gesture) -> None:
        record = gestures.record_in(gesture, self.game.variant)
        if self._seat.is_to_read(record):
            self._record = record
            self._replay.open_game(record, resumes=False)
        else:
            self._take_up_record(record)

    @action(PLAY_RECORD)
    def _play_record(self, _gesture: Gesture) -> None:
        record, self._record = self._record, None
        if record is None:
            raise GestureError("Open the record again to play on from it.")
        self._take_up_record(record)

    def _record_offer(self) -> Advice | None:
        record = self._record
        if record is None or self.shown.get("_replay"):
            return None
        return offer_to_play(record, self.game, self._seat.in_play(record.variant))

    def _take_up_record(self, record: Game) -> None:
        game = self._seat.game_of(record)
        how = f"at move {len(game.history)}" if game.history else f"as {game.tree.rules.title}"
        self._take_up(game, f"Opened the record {how}.")

    @action(Seat.BACK)
    def _back_to_lesson(self, _gesture: Gesture) -> None:
        self._take_up(self._seat.back_to_lesson(self.game), "This is the lesson's position.")

    # The Games sheet

    @action("history")
    def _history(self, gesture: Gesture) -> object:
        return history.page_from(gestures.number_in(gesture, "first"), self.game)

    @action("download")
    def _download(self, _gesture: Gesture) -> TextFile:
        return {"name": file_name(self.game), "text": dumps(signed(self.game))}

    @action("statistics")
    def _statistics(self, _gesture: Gesture) -> str:
        return statistics()._repr_html_()

    # A replay in place of the table

    @action("replay")
    def _replay_saved(self, gesture: Gesture) -> None:
        game = self._seat.saved(row := gestures.number_in(gesture, "row"))
        if assignment := assignment_of(game.tree):
            assignment.admit(game.tree, "replay")
            assignment.note_review(game.tree)
        self.jobs.drop(reviewer.KIND)  # it would lack the notes that are now written
        self._replay.open_game(game, resumes=game is self.game or saved_games().would_resume(row))

    @action("close-replay")
    def _close_replay(self, _gesture: Gesture) -> None:
        self._replay.close()

    def answer(self, message: object) -> Answer:
        if not (isinstance(message, dict) and "replay" in message):
            return super().answer(message)
        with self.locked():
            return self._replay.answer(message)

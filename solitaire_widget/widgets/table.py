"""The table at which people play."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import traitlets

from ..controllers import (
    ask_expert,
    can_win,
    games_sheet,
    gestures,
    options,
    reviewer,
    stock_viewer,
    tour,
)
from ..controllers.advice import Advice
from ..controllers.coach import Coach
from ..controllers.dealer import CHOICES, Dealer, deal_at_once, level_for_page
from ..controllers.gestures import Gesture, text_in
from ..controllers.resuming import News, SetPosition, game_in_play
from ..engine.errors import DealError
from ..engine.game import Game, checked
from ..engine.position import Position
from ..engine.tree import GameTree, Node
from ..engine.variants import DEFAULT_VARIANT, VARIANTS, rules_named
from ..scheduler import Jobs, Throttle
from ..store.saved_games import saved_games
from ..store.seats import FRONT, seats
from ..views.picture import bundled, picture_html
from ..views.scene import layout, table_view
from .base import CardWidget

_COACHING = {
    "hint": Coach.hint,
    "take-back": Coach.take_back,
    "watch": Coach.watch,
    "dismiss": Coach.dismiss,
}


class Table(CardWidget):
    """A card table. It and its `game` follow each other, and each change is saved.

    Without a game it resumes the one in play, or the one of that `variant`, with the options last
    chosen at such a table. With `welcome`, a player who has no game is led through a first one.
    With `resume`, the table is a lesson's: it sets `game`, and resumes what was last played at it.

    Observe or link `game`, `variant`, `auto_play`, `deals`, `coach` and `stock_viewer`,
    which can also be set, and `position`, `outcome` and `move_count`, which follow the game. A new
    deal is a new `game`.
    """

    _esm = bundled("table.js")
    _css = bundled("table.css")

    game = traitlets.Instance(Game)
    variant = traitlets.Unicode(DEFAULT_VARIANT)
    auto_play = traitlets.Bool(False)
    deals = traitlets.Enum(CHOICES, "any")
    coach = traitlets.Bool(False)
    stock_viewer = traitlets.Bool(False)
    position = traitlets.Instance(Position, read_only=True)
    outcome = traitlets.Unicode("playing", read_only=True)
    move_count = traitlets.Int(0, read_only=True)

    _games = traitlets.Dict().tag(sync=True)
    # Apart from `_view`, so that an answer which arrives during a drag does not disturb it.
    _advice = traitlets.Dict().tag(sync=True)
    _options = traitlets.List(traitlets.Dict()).tag(sync=True)
    _stock = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Game | None = None,
        *,
        resume: bool = False,
        welcome: bool = False,
        **traits: Any,
    ) -> None:
        variant = traits.pop("variant", None)
        self._news = News()
        self._welcomes = welcome
        self._set: SetPosition | None = None
        self._remembering: Collection[str] = ()
        given = game is not None and checked(game)
        if game is None:
            self._remembering = options.OPTIONS
            game = game_in_play(variant, self._news, welcome=welcome)
        elif resume:
            self._remembering = ["deals"]  # the other options are the lesson's to choose
            self._set = SetPosition(game)
        if variant is not None and rules_named(variant) is not game.tree.rules:
            raise DealError(f"That game is {game.variant}, not {variant}.")
        game = self._set.resume(self._news) if self._set else game
        self._tree = game.tree
        random_deal = not (given or self._news.remark or self._tour_step())
        self._games_shown = 0
        self._shown: Node | None = None
        self._publisher = Throttle(self._publish)
        self._advice_publisher = Throttle(self._publish_advice)
        self._jobs = Jobs(self._follow_jobs)
        self._dealer = Dealer(self._jobs)
        self._reviewer = reviewer.Reviewer(self._jobs)
        self._coach = Coach(self._tree)
        super().__init__(game=game, **(options.remembered(self._remembering) | traits))
        if random_deal and self.deals != "any":
            self._deal(game.variant)

    @traitlets.default("_games")
    def _default_games(self) -> dict[str, object]:
        return {
            name: {"layout": layout(rules), "help": rules.help} for name, rules in VARIANTS.items()
        }

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The game's lock, though another thread may replace the game during the wait."""
        while True:
            with (tree := self._tree).lock:
                if tree is self._tree:
                    yield
                    return

    def _rest(self) -> None:
        self._jobs.pause()

    def _wake(self) -> None:
        self._jobs.resume()

    def _put_away(self) -> None:
        self._reviewer.close()
        super()._put_away()

    def _catch_up(self) -> None:
        self._publish()

    @traitlets.observe("game")
    def _follow_game(self, _change: object) -> None:
        tree = self.game.tree
        with self._locked(), tree.lock:
            self._tree.unwatch(self._follow_change)
            self._jobs.drop_all()
            self._tree, self._shown, self._coach = tree, None, Coach(tree)
            if self._games_shown:
                self._news.move_on()
            self._games_shown += 1
            self._seat(tree)
            tree.watch(self._follow_change)
            self._refresh()

    @traitlets.validate("variant")
    def _known_variant(self, proposal: dict[str, Any]) -> str:
        try:
            return rules_named(proposal["value"]).name
        except DealError as error:
            raise traitlets.TraitError(str(error)) from None

    @traitlets.observe("variant")
    def _deal_variant(self, change: dict[str, Any]) -> None:
        with self._locked():
            if change["new"] != (self._dealer.variant or self.game.variant):
                self._deal(change["new"])

    @traitlets.observe(*options.OPTIONS)
    def _follow_option(self, change: dict[str, Any]) -> None:
        with self._locked():
            self._publish_options()
            if self._dealer.variant and change["name"] == "deals":
                self._deal(self._dealer.variant)

    def _deal(self, variant: str) -> None:
        """Deal at random: at once, or when a deal of the chosen kind has been found."""
        with self._locked():
            if found := deal_at_once(variant, self.deals):
                self._take_up(*found)
            else:
                self._jobs.drop_all()
                self._coach.dismiss()
                self._dealer.find(variant, self.deals)
                self._follow_jobs()

    def _follow_jobs(self) -> None:
        with self._locked():
            if found := self._dealer.take():
                self._take_up(*found)
            else:
                self._advice_publisher.request()
                self.variant = self._dealer.variant or self.game.variant

    def _take_up(self, game: Game, remark: str = "") -> None:
        """Show a game that the player has asked for, and make it the one that resumes."""
        self._dealer.stop()
        self._seat(game.tree)
        saved_games().put_in_play(game.tree)
        self._news.next_remark = remark
        if game is self.game:
            self._follow_change()
        else:
            self.game = game

    def _seat(self, tree: GameTree) -> None:
        seats[tree] = self._set.seat if self._set else FRONT

    def _tour_step(self) -> Advice | None:
        return tour.advice(self._tree) if self._welcomes else None

    def _follow_change(self) -> None:
        if not self._tour_step():
            tour.end(self._tree)
        saved_games().save(self._tree)  # before the page is told that the move is made
        self._news.move_on()
        self._reviewer.follow(self._tree)
        self._refresh()

    def _refresh(self) -> None:
        """Follow the game. The page goes first, so that an observer's error cannot strand it."""
        self._version += 1
        self._jobs.move_to(self._tree.cursor)
        self._coach.follow()
        if not self._is_put_away:
            self._publisher.request()
        node = self._tree.cursor
        with self.hold_trait_notifications():
            self.variant = self._dealer.variant or self._tree.rules.name
            self.set_trait("position", node.position)
            self.set_trait("outcome", node.position.outcome)
            self.set_trait("move_count", node.depth)

    def _publish(self) -> None:
        with self._locked():
            view = table_view(self._tree, self._shown)
            self._shown = self._tree.cursor
            view.update(version=self._version, game=self._games_shown)
            self._view = {**view, **level_for_page(self._tree), **self._news.for_page()}
            self._publish_options()
            self._publish_advice()  # last, since it points at cards and speaks after the move

    def _publish_options(self) -> None:
        rules, position = self._tree.rules, self._tree.cursor.position
        self._options = options.for_page(self, rules)
        shown = self.stock_viewer and stock_viewer.applies(rules)
        self._stock = dict(stock_viewer.for_page(position)) if shown else {}

    def _publish_advice(self) -> None:
        with self._locked():
            advice = (
                self._coach.advice()
                or ask_expert.advice(self._jobs)
                or self._dealer.advice()
                or can_win.advice(self._jobs, self._tree)
                or self._reviewer.advice(self._tree)
                or (self._set and self._set.advice(self.game))
                or self._tour_step()
                or Advice()
            )
            self._advice = {**advice.for_page(), "dealing": self._dealer.variant}

    def _handle(self, action: str, gesture: Gesture) -> object:
        if action in games_sheet.QUESTIONS:
            return games_sheet.QUESTIONS[action](self.game, gesture)
        with self._locked():
            try:
                self._news.dismiss()
                self._dealer.dismiss_error()
                return self._act(action, gesture)
            finally:
                self._publisher.flush()
                self._publish_advice()

    def _act(self, action: str, gesture: Gesture) -> object:
        if action == "deal" and "number" in gesture:
            self._take_up(Game(text_in(gesture, "variant"), text_in(gesture, "number")))
        elif action == "deal":
            self._deal(text_in(gesture, "variant"))
        elif action in games_sheet.CHOICES:
            self._take_up(*games_sheet.CHOICES[action](self.game, gesture))
        elif action == "option":
            options.choose(self, gesture, self._remembering)
        elif action == tour.END:
            tour.end(self._tree)
            saved_games().put_in_play(self._tree)
        elif action == SetPosition.BACK and self._set:
            self._take_up(self._set.go_back(self.game), "This is the lesson's position.")
        elif action == "stop":
            self._jobs.drop_all()
            self._follow_jobs()
        elif action == "play-on":
            self._coach.play_on()
            return self._coach.pace()
        else:
            self._require_current(gesture)
            return self._act_here(action, gesture)
        return None

    def _act_here(self, action: str, gesture: Gesture) -> object:
        """Act on the position that the page shows. A question replaces any earlier answer."""
        jobs, tree = self._jobs, self._tree
        if action == "show-win":
            return can_win.winning_replay(jobs, tree)
        if action in (reviewer.KIND, reviewer.SHOW):
            replay = self._reviewer.ask(self.game)
            self._drop_answers(but=reviewer.KIND)
            return replay
        if action in _COACHING:
            _COACHING[action](self._coach)
            self._drop_answers(but="")
            if action == "hint" and not self._tour_step():  # the tour asks for that one
                saved_games().note_aid(tree, "hint")
            return self._coach.pace() if action == "watch" else None
        if action == can_win.KIND:
            can_win.ask(jobs, tree)
            self._drop_answers(but=action)
            saved_games().note_aid(tree, "solver")
        elif action == ask_expert.KIND:
            ask_expert.ask(jobs, tree)
            self._drop_answers(but=action)
            saved_games().note_aid(tree, "expert")
        elif action == "move" and self.coach:
            self._coach.oversee(gesture, ask_expert.advice(jobs), auto_play=self.auto_play)
        else:
            gestures.perform(tree, action, gesture, auto_play=self.auto_play)
        return None

    def _drop_answers(self, but: str) -> None:
        """Keep only the answer of that job, or with "" the coach's."""
        if but:
            self._coach.dismiss()
        for kind in {can_win.KIND, ask_expert.KIND, reviewer.KIND} - {but}:
            self._jobs.drop(kind)

    def _picture(self) -> str:
        return picture_html(self.game.position)

    def close(self) -> None:
        if hasattr(self, "_tree"):  # also called on a table whose arguments were refused
            self._tree.unwatch(self._follow_change)
        if hasattr(self, "_reviewer"):
            self._jobs.drop_all()
            self._reviewer.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Table of {self._tree.rules.title}>"

"""Playing at a table: what each gesture does there, and which answer the player is shown."""

from dataclasses import replace
from typing import Any

from ..analysis.coach import mistake_in
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.tree import Node
from ..engine.variants import VARIANTS
from ..records.comments import showable
from ..records.imports import greenfelt_title
from ..scheduler import Throttle
from ..store.notes import being_edited
from ..store.saved_games import saved_games
from ..views.messages import TableView
from ..views.picture import picture_html
from ..views.scene import game_infos, table_view
from . import can_win, gestures, options, reviewer, stock_viewer, tour
from .advice import Advice
from .analysis_panel import ANALYSE, PLAY_PLAN, AnalysisPanel, Finding, analysed_in_replays
from .assignments import Assignment
from .base import action
from .coach import Coach, dead_end, excuse
from .dealer import Level, level_of
from .embedded_replay import SETTABLE
from .gestures import Gesture, text_in
from .setting_up import SetUpController
from .syllabus import assignment_of

_QUESTIONS = (can_win.KIND, reviewer.KIND)


class TableController(SetUpController):
    settable = ("game", "variant", *options.OPTIONS, *SETTABLE)

    def __init__(
        self,
        game: Game | None = None,
        variant: str | None = None,
        *,
        resume: bool = False,
        welcome: bool = False,
    ) -> None:
        super().__init__(game, variant, resume=resume, welcome=welcome)
        self._welcomes = welcome
        # At a lesson's table, the other options are the lesson's to choose.
        self._remembers = options.OPTIONS if game is None else ["deals"] if resume else []
        self._is_random = not (game or self._news.next_remark or self._tour_step())
        self._games_shown = 0
        self._assignment: Assignment | None = None
        self._reached = self.tree.cursor
        self._publisher = Throttle(self._publish_view)
        self._advice_publisher = Throttle(self._publish_advice)
        self._reviewer = reviewer.Reviewer(self.jobs)
        self._panel = AnalysisPanel(self.jobs, self._count_analysis)
        self.publish(_games=game_infos(VARIANTS.values()), **options.remembered(self._remembers))
        self._reopen_draft()
        self._show(self.game)

    def deal_by_level(self) -> None:
        """Call once the options are set: a random first deal must be of the chosen level."""
        if self._is_random and self.shown["deals"] != "any":
            self._deal(self.game.variant)

    def set(self, name: str, value: Any) -> None:
        if name == "game":
            self._end_draft()
            self._show(value)
        elif name == "variant":
            self._deal(value)
        elif name in SETTABLE:
            self._replay.set(name, value)
        else:
            self.publish(**{name: value})
            self._publish_options()
            if name == options.SCORING:
                self._publisher.request()
            if name == options.PLAN_STOCK:
                self._coach.follows_planner = value
                self._coach.dismiss()
            if name == "deals" and self._dealer.variant:
                self._deal(self._dealer.variant)

    def picture(self) -> str:
        return picture_html(self.game.position)

    def lose_page(self) -> None:
        super().lose_page()
        self._replay.close()
        self._publish_game()

    def close(self) -> None:
        super().close()
        self.tree.unwatch(self._follow_change)

    def _show(self, game: Game) -> None:
        with self.locked(), game.tree.lock:
            self.tree.unwatch(self._follow_change)
            self.jobs.drop_all()
            self._replay.close()
            self._panel.close()  # or the new game would count as helped, unasked
            self.game, self.tree, self._coach = game, game.tree, Coach(game.tree, self.jobs)
            self._coach.follows_planner = self.shown[options.PLAN_STOCK]
            self._favoured: dict[Position, set[Move]] = {}
            self._on_page: Node | None = None
            self._games_shown += 1
            self._news.move_on()
            self._seat.take(game)
            self.tree.watch(self._follow_change)
            self.refresh()

    def _redraw(self) -> None:
        self._panel.close()
        self._on_page = None
        self._games_shown += 1
        self._drop_questions()
        self.refresh()

    # Playing

    def act(self, name: str, gesture: Gesture) -> object:
        try:
            self._catch_up()
            # A replay may be of another game, and a set-up is none.
            if self._assignment and name != "replay" and not self._drafts:
                self._assignment.admit(self.tree, name)
            return super().act(name, gesture)
        finally:
            self._publisher.flush()
            self._publish_advice()

    @action(*gestures.PLAYING, on_position=True)
    def _play(self, gesture: Gesture) -> None:
        auto_play = self.shown["auto_play"]
        if gesture["action"] == "move" and self.shown["coach"] and not self._barred():
            self._coach.oversee(gesture, auto_play=auto_play)
        else:
            gestures.perform(self.tree, text_in(gesture, "action"), gesture, auto_play=auto_play)

    @action("option")
    def _choose_option(self, gesture: Gesture) -> None:
        name, value = options.choice_in(gesture, options.OPTIONS)
        if value != self.shown[name]:
            self.set(name, value)
        if name in self._remembers:
            options.remember(name, value)

    @action(tour.END)
    def _end_tour(self, _gesture: Gesture) -> None:
        tour.end(self.tree)
        saved_games().put_in_play(self.tree)

    # Questions. Each replaces any earlier answer.

    @action("hint", on_position=True)
    def _hint(self, _gesture: Gesture) -> None:
        self._coach.hint()
        self._keep_only(None)
        if not self._tour_step():  # the tour asks for that one
            saved_games().note_aid(self.tree, "hint")

    @action("take-back", on_position=True)
    def _take_back(self, _gesture: Gesture) -> None:
        self._coach.take_back()

    @action("watch", on_position=True)
    def _watch(self, _gesture: Gesture) -> object:
        self._coach.watch()
        self._keep_only(None)
        return self._coach.pace()

    @action("play-on")
    def _play_on(self, _gesture: Gesture) -> object:
        self._coach.play_on()
        return self._coach.pace()

    @action("dismiss", on_position=True)
    def _dismiss(self, _gesture: Gesture) -> None:
        self._coach.dismiss()

    @action(can_win.KIND, on_position=True)
    def _ask_solver(self, _gesture: Gesture) -> None:
        can_win.ask(self.jobs, self.tree)
        self._keep_only(can_win.KIND)
        saved_games().note_aid(self.tree, "solver")

    @action("show-win", on_position=True)
    def _show_win(self, _gesture: Gesture) -> None:
        self._replay.open(can_win.winning_replay(self.jobs, self.game))

    @action(reviewer.KIND, reviewer.SHOW, on_position=True)
    def _review(self, _gesture: Gesture) -> None:
        if replay := self._reviewer.ask(self.game):
            self._replay.open(replay)
        self._keep_only(reviewer.KIND)
        if self._assignment:
            self._assignment.note_review(self.tree)
            self._publisher.request()

    @action("stop")
    def _stop(self, _gesture: Gesture) -> None:
        self.jobs.drop_all()
        self._publish_analysis()
        self.follow_jobs()

    def _drop_questions(self) -> None:
        self.jobs.drop_all()
        self._coach.dismiss()
        self._publish_analysis()

    def _keep_only(self, kept: str | None) -> None:
        """The answer of that job, or with None the coach's."""
        if kept:
            self._coach.dismiss()
        for kind in _QUESTIONS:
            if kind != kept:
                self.jobs.drop(kind)

    # The analysis panel, which stays open beside any answer

    @action(ANALYSE)
    def _switch_analysis(self, _gesture: Gesture) -> None:
        self._panel.switch(self.tree.rules)
        self._publish_analysis()

    @action("draft-analyse")
    def _analyse_draft(self, gesture: Gesture) -> None:
        self._play_draft(gesture)
        self._switch_analysis(gesture)

    @action(PLAY_PLAN, on_position=True)
    def _play_plan(self, gesture: Gesture) -> None:
        moves = self._panel.moves_in(gesture, self.tree.cursor.position)
        gestures.play_plan(self.tree, moves, auto_play=self.shown["auto_play"])

    def _publish_analysis(self) -> None:
        self._panel.follow(self.tree.cursor.position, str(self.version))
        self.publish(_analysis=self._panel.view())

    def _count_analysis(self, finding: Finding) -> None:
        saved_games().note_aid(self.tree, "expert")
        for position, move in finding.favoured:
            self._favoured.setdefault(position, set()).add(move)
        self._excuse_favoured()

    def _excuse_favoured(self) -> None:
        """As the game comes to each, since a long plan has too many to look at in advance."""
        position = self.tree.cursor.position
        for move in self._favoured.pop(position, ()):
            if slip := mistake_in(position, move):
                excuse(self.tree, slip)

    # What the page and the widget are told

    def _follow_change(self) -> None:
        if self.tree in being_edited:
            return
        if not self._tour_step():
            tour.end(self.tree)
        saved_games().save(self.tree)  # before the page is told that the move is made
        self._news.move_on()
        if self.tree.cursor is not self._reached:  # and not only taken up again
            self._reviewer.follow(self.tree)
            if self.tree in analysed_in_replays:
                saved_games().note_aid(self.tree, "expert")
        self.refresh()

    def follow_jobs(self) -> None:
        with self.locked():
            if found := self._dealer.take():
                self._take_up(*found)
            else:
                self._advice_publisher.request()
                self.publish(_analysis=self._panel.view())
                self._publish_pack()
                self._publish_game()

    def refresh(self) -> None:
        """The page goes first, so that an observer's error cannot strand it."""
        self.version += 1
        self._assignment, self._reached = assignment_of(self.tree), self.tree.cursor
        self.jobs.move_to(self.tree.cursor)
        self._coach.follow()
        self._excuse_favoured()
        if self.has_page:
            self._publisher.request()
        self._publish_game()

    def _publish_game(self) -> None:
        node = self.tree.cursor
        self.publish(
            game=self.game,
            variant=self._dealer.variant or self.game.variant,
            position=node.position,
            outcome=node.position.outcome,
            move_count=node.depth,
        )

    def _publish_view(self) -> None:
        with self.locked():
            level = level_of(self.tree)
            if assignment := self._assignment:
                level = Level("", "Assigned", showable(f"{assignment.title}. {assignment.allowed}"))
            view: TableView = {
                **table_view(self.tree, self._on_page),
                "version": self.version,
                "game": self._games_shown,
                "remark": self._news.remark,
                "warning": self._news.warning(),
                "level": level.name,
                "levelMeaning": level.remark,
                "barred": self._barred(),
                "isSetUp": False,
            }
            if not (self.shown[options.SCORING] or self.tree.rules.aims_at_cards):
                view["score"] = ""
            view["number"] = view["number"] or greenfelt_title(self.game)
            self._on_page = self.tree.cursor
            self.publish(_view=self._with_draft(view))
            self._publish_pack()
            self._publish_options()
            self._publish_advice()  # late, since it points at cards and speaks after the move
            self._publish_analysis()

    def _barred(self) -> list[str]:
        return [*self._assignment.refusals(self.tree)] if self._assignment else []

    def _publish_options(self) -> None:
        rules, position = self.tree.rules, self.tree.cursor.position
        shows_stock = self.shown["stock_viewer"] and stock_viewer.applies(rules)
        shows_stock = shows_stock and not self._drafts
        self.publish(_options=options.for_page(self.shown, rules))
        self.publish(_stock=stock_viewer.for_page(position) if shows_stock else {})

    def _publish_advice(self) -> None:
        with self.locked():
            advice = (
                self._record_offer()
                or self._pack_advice()
                or self._coach.advice()
                or self._dealer.advice()
                or can_win.advice(self.jobs, self.tree)
                or self._reviewer.advice(self.tree)
                or self._seat.advice(self.game)
                or self._tour_step()
                or dead_end(self.tree)
                or Advice()
            )
            if self._assignment and advice.offer and advice.offer[1] == reviewer.KIND:
                advice = replace(advice, text=self._assignment.at_the_end(self.tree, advice.text))
            if self._assignment and self.game.outcome == "won" and advice == Advice():
                advice = Advice(self._assignment.at_a_win(), "good", follows_move=True)
            if "undo" in self._barred():
                advice = replace(advice, text=advice.text.removesuffix(can_win.UNDO_AND_ASK))
            self.publish(_advice=advice.for_page(self._dealer.variant))

    def _tour_step(self) -> Advice | None:
        return tour.advice(self.tree) if self._welcomes else None

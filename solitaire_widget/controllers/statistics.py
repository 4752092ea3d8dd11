"""Win rates, points given up and recurring mistakes, from the history."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from ..analysis.coach import mistake_in
from ..analysis.intervals import mean_within, wilson
from ..analysis.measured import stored, stored_cards
from ..analysis.registry import has_slips
from ..engine.cards import PACK
from ..engine.errors import RecordError
from ..engine.klondike import vegas_score
from ..engine.position import cards_up
from ..engine.variants import VARIANTS
from ..records.comments import TIPS
from ..store.circumstances import HELP, UNDO, UNKNOWN
from ..store.saved_games import SavedGames, saved_games
from ..store.training import Analysed, Played, own_games
from ..views.markup import Block, Line, as_html, as_text
from ..views.trend import RUN, Dot, trend
from ..views.words import counted, signed
from ..views.worth import unit
from .analyst import MOST_GAMES, Coverage, analyst
from .assignments import end_of
from .coach import is_excused

RECENT_GAMES = 20
_OURS = "guide", "expert"
_PLAYERS = {
    "all": "You, in all games",
    "with-help": "You, with help",
    "without-help": "You, without help",
    "without-help-or-undo": "You, without help or undo",
    "guide": "The coach",
    "expert": "The expert",
}
_ABOUT_RATES = (
    "The true rate probably lies in the likely range, a 95% Wilson interval, which narrows as you "
    "play. A game that you left for another of its kind counts as lost, and other people's "
    "records do not count. Help is a hint, a remark or move of the "
    "coach, the expert, or the solver, which also picks winnable deals. The coach gives the hints, "
    "by the tips that the course teaches. The expert is the stronger player behind the "
    "analysis. Neither sees a hidden card or undoes."
)
_ABOUT_POINTS = (
    "Points given up are how far your choices lowered your chance of winning, whatever the cards "
    "then did, so they show progress sooner than a win rate. If you left a game that still had a "
    "chance, that counts too. A move that you undid and replaced does not, so games with help or "
    f"undo are kept apart. With enough games, a line shows the average of the last {RUN}, and ± "
    "the likely range of an average."
)
_ABOUT_SCORES = (
    "In Vegas the aim is cards up, so your choices are counted in cards. A mean score's likely "
    "range is Student's 95% interval. A win scores far more than most games, so the range says "
    "little until you have played some dozens."
)
_ABOUT_MISTAKES = (
    "These are moves against the tips, but for any that the expert advised. Such a habit loses "
    "games in the long run. Review says whether one cost you a game."
)
_NO_GAMES = "No game has ended yet. Win one or go on to a new deal, and your figures appear here."


class Rate(NamedTuple):
    variant: str
    player: str
    wins: int
    games: int
    low: float
    high: float


class Score(NamedTuple):
    """A mean score at Vegas. One game has no interval."""

    variant: str
    player: str
    games: int
    mean: float
    low: float | None
    high: float | None


class Mistake(NamedTuple):
    mistake: str
    times: int
    games: int


class Points(NamedTuple):
    """One game. The last three are shares of 1, and `left` is a part of `given_up`."""

    variant: str
    deal: str
    when: str
    won: bool
    aided: bool
    chance: float
    given_up: float
    left: float


@dataclass(frozen=True, repr=False)
class Statistics:
    """`rates`, `scores`, `points` and `mistakes` are rows, fit for `pandas.DataFrame`."""

    rates: tuple[Rate, ...]
    mistakes: tuple[Mistake, ...]
    _examined: int
    points: tuple[Points, ...] = ()
    _coverage: str = ""
    scores: tuple[Score, ...] = ()

    def _blocks(self) -> list[Block]:
        blocks = []
        for name, rules in VARIANTS.items():
            title = rules.title
            if lines := [_score_line(score) for score in self.scores if score.variant == name]:
                blocks.append(
                    Block(title, ("Player", "Games", "Mean score", "Likely range"), lines)
                )
                title = ""
            if lines := [_line(rate) for rate in self.rates if rate.variant == name]:
                blocks.append(Block(title, ("Player", "Won", "Rate", "Likely range"), lines))
            whole = len(PACK) if rules.aims_at_cards else 100
            if dots := [Dot(whole * p.given_up, p.aided) for p in self.points if p.variant == name]:
                blocks.append(trend(rules.title, dots, f"{unit(rules)}s"))
        if self._coverage:
            blocks.append(Block(note=self._coverage))
        blocks.append(Block(note=_ABOUT_RATES if blocks else _NO_GAMES))
        if self.scores:
            blocks.append(Block(note=_ABOUT_SCORES))
        if self.points:
            blocks.append(Block(note=_ABOUT_POINTS))
        last = "game" if self._examined == 1 else f"{self._examined} games"
        recent = f"your last {last} of Klondike"
        if self.mistakes:
            lines = [
                Line((TIPS[mistake].text.removesuffix("."), str(times), str(games)))
                for mistake, times, games in self.mistakes
            ]
            blocks.append(Block(f"Mistakes in {recent}", ("Mistake", "Times", "Games"), lines))
            blocks.append(Block(note=_ABOUT_MISTAKES))
        elif self._examined:
            blocks.append(Block(note=f"The coach finds no beginner's mistake in {recent}."))
        return blocks

    def __repr__(self) -> str:
        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())


def _line(rate: Rate) -> Line:
    share = rate.wins / rate.games
    won = f"{rate.wins:,} of {rate.games:,}"
    likely = f"{rate.low * 100:.0f}\N{EN DASH}{rate.high:.0%}"
    return Line((_PLAYERS[rate.player], won, f"{share:.0%}", likely), (rate.low, share, rate.high))


def _score_line(score: Score) -> Line:
    _, player, games, mean, low, high = score
    likely = "\N{EN DASH}"
    if low is not None and high is not None:
        likely = f"{signed(round(low))} to {signed(round(high))}"
    return Line((_PLAYERS[player], f"{games:,}", signed(round(mean)), likely))


def statistics() -> Statistics:
    """Your win rates, the points that you give up a game, and the mistakes that you repeat.

    It answers at once. Games that have not been analysed yet then are, in the background.
    """
    games = saved_games()
    played, coverage = own_games(games), analyst().coverage()
    if coverage.waiting:
        analyst().wake()
    rates = [rate for name in VARIANTS for rate in _rates(name, played)]
    coached = [name for name, rules in VARIANTS.items() if has_slips(rules)]
    recent = [game for game in played if game.variant in coached]
    found = []
    for game in recent[:RECENT_GAMES]:
        with suppress(RecordError):  # one damaged game must not hide the others
            found.append(_mistakes_in(games, game.row, game.revision))
    mistakes = [
        Mistake(mistake, times, sum(mistake in each for each in found))
        for mistake, times in sum(found, Counter[str]()).most_common()
    ]
    for_cards = [name for name, rules in VARIANTS.items() if rules.aims_at_cards]
    scores = tuple(score for name in for_cards for score in _scores(games, name, played))
    points = tuple(_points(*each) for each in reversed(coverage.analysed))
    return Statistics(tuple(rates), tuple(mistakes), len(found), points, _covered(coverage), scores)


def _points(game: Played, worth: Analysed) -> Points:
    aided = bool(game.aids & {*HELP, UNDO, UNKNOWN})
    figures = worth.chance, worth.choices + worth.remaining, worth.remaining
    return Points(game.variant, game.deal, game.when, game.won, aided, *figures)


def _covered(coverage: Coverage) -> str:
    analysed, waiting, failed, ended = coverage
    if not ended:
        return ""
    said = f"Points given up are known for {len(analysed):,} of {counted(len(ended), 'game')}."
    if waiting:
        said += f" Look again soon: {len(waiting):,} more will be analysed in the background."
    if failed:
        said += f" {failed:,} could not be analysed."
    if len(analysed) + len(waiting) + failed < len(ended):
        said += f" Only the last {MOST_GAMES} of each kind are analysed."
    return said


def _groups(variant: str, played: list[Played]) -> dict[str, list[Played]]:
    """The games that have ended, by the help that they had."""
    ended = [game for game in played if game.variant == variant and not game.in_play]
    unhelped = [game for game in ended if not game.aids & {*HELP, UNKNOWN}]
    groups = {
        "all": ended,
        "with-help": [game for game in ended if game.aids & HELP],
        "without-help": unhelped,
        "without-help-or-undo": [game for game in unhelped if UNDO not in game.aids],
    }
    return {player: group for player, group in groups.items() if group}


def _rates(variant: str, played: list[Played]) -> list[Rate]:
    groups = _groups(variant, played).items()
    counts = {player: (sum(game.won for game in group), len(group)) for player, group in groups}
    measured = stored(variant) if groups else {}
    for strategy in _OURS:
        if outcomes := measured.get(strategy):
            counts[strategy] = outcomes.count(True), len(outcomes)
    return [Rate(variant, player, *count, *wilson(*count)) for player, count in counts.items()]


def _scores(games: SavedGames, variant: str, played: list[Played]) -> Iterator[Score]:
    cards = {
        player: [up for game in group for up in _cards_in(games, game.row, game.revision)]
        for player, group in _groups(variant, played).items()
    }
    cards |= {strategy: stored_cards(variant, strategy) for strategy in _OURS if cards}
    for player, counts in cards.items():
        if len(scores := [*map(vegas_score, counts)]) == 1:
            yield Score(variant, player, 1, scores[0], None, None)
        elif scores:
            mean, low, high = mean_within(scores)
            likely = max(low, vegas_score(0)), min(high, vegas_score(len(PACK)))
            yield Score(variant, player, len(scores), mean, *likely)


@cache
def _cards_in(games: SavedGames, row: int, _revision: int) -> tuple[int, ...]:
    """Nothing, if the game is damaged."""
    with suppress(RecordError):
        return (cards_up(end_of(games.load(row).tree).position),)
    return ()


@lru_cache(maxsize=2 * RECENT_GAMES)
def _mistakes_in(games: SavedGames, row: int, _revision: int) -> Counter[str]:
    """In every line played, but for the moves that the expert spoke for."""
    tree = games.load(row).tree
    slips = {
        slip.case: slip.mistake
        for node in tree.root.descendants()
        if node.parent and node.move and not node.automatic
        if (slip := mistake_in(node.parent.position, node.move)) and not is_excused(tree, slip)
    }
    return Counter(sorted(slips.values()))

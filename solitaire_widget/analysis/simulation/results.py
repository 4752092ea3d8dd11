"""What a simulation found, as rows, games and a display."""

from collections.abc import Mapping, Sequence

from ...engine.deals import Deal
from ...engine.errors import listed, quoted
from ...engine.game import Game
from ...engine.moves import DRAW
from ...engine.variants import rules_named
from ...views.standings import Row, Standings
from ...views.words import printable
from ..intervals import mean_within, paired, wilson
from .playing import DealName, Played, deal_name, pasteable

SOLVER = "solver"
_SAMPLE = 50


class Simulation:
    """Strategies on the same deals. Shows as a table and a chart, and prints as text."""

    def __init__(
        self,
        variant: str,
        deals: Sequence[DealName],
        played: Mapping[str, Sequence[Played]],
        *,
        solver: bool,
        has_moves: bool,
    ) -> None:
        self._variant, self._deals, self._has_moves = variant, deals, has_moves
        self._played = {name: dict(zip(deals, each, strict=True)) for name, each in played.items()}
        self._solver = SOLVER if solver else None
        fair = [name for name in played if name != self._solver] or [SOLVER]
        self._baseline = "guide" if "guide" in played else fair[0]

    @property
    def rows(self) -> list[Row]:
        """One dict for each strategy, ready for `pandas.DataFrame`."""
        return [self._row(name) for name in self._played]

    @property
    def deal_rows(self) -> list[dict[str, DealName | bool | None]]:
        """One dict for each deal and strategy. The counts are None where no moves are kept."""
        return [
            {
                "deal": deal,
                "strategy": name,
                "won": game.ending == "won",
                "outcome": game.ending,
                "moves": game.length,
                "passes": game.passes,
                "cards_up": game.cards_up,
            }
            for deal in self._deals
            for name, games in self._played.items()
            for game in [games[deal]]
        ]

    def deals_won(self, by: str, not_by: str | None = None) -> list[DealName]:
        """The deals that one strategy won, leaving out those that another won too."""
        also = set() if not_by is None else set(self._ended(not_by, "won"))
        return [deal for deal in self._ended(by, "won") if deal not in also]

    def game(self, strategy: str, deal: Deal | DealName) -> Game:
        """The game that a strategy played on one of the deals, for `sw.Replay`."""
        games, name = self._games(strategy), deal_name(self._variant, deal)
        if name not in games:
            raise ValueError(f"Deal {quoted(name)} was not one of those played.")
        if not self._has_moves:
            raise ValueError(
                "Stored results keep no moves. Play the deal again with "
                f"sw.simulate({self._variant!r}, ..., deals=[{name}])."
            )
        return Game(self._variant, deal, moves=games[name].moves)

    def _games(self, name: str) -> dict[DealName, Played]:
        if name not in self._played:
            choices = listed([repr(each) for each in self._played], "or")
            raise ValueError(f"There is no strategy {quoted(name)} here. Choose {choices}.")
        return self._played[name]

    def _ended(self, name: str, ending: str) -> list[DealName]:
        return [deal for deal, game in self._games(name).items() if game.ending == ending]

    def _row(self, name: str) -> Row:
        games, won = len(self._deals), set(self._ended(name, "won"))
        # An interval allows for the undecided deals all going either way.
        at_best = won.union(self._ended(name, "undecided"))
        theirs = set(self._ended(self._baseline, "won"))
        compared = name != self._baseline

        def gap(ours: set[DealName]) -> tuple[float, float]:
            return paired(len(ours - theirs), len(theirs - ours), games)

        return {
            "strategy": name,
            "games": games,
            "wins": len(won),
            "rate": len(won) / games,
            "low": wilson(len(won), games)[0],
            "high": wilson(len(at_best), games)[1],
            "against": self._baseline if compared else None,
            "gained": len(won - theirs) if compared else None,
            "dropped": len(theirs - won) if compared else None,
            "difference": (len(won) - len(theirs)) / games if compared else None,
            "difference_low": gap(won)[0] if compared else None,
            "difference_high": gap(at_best)[1] if compared else None,
            "looped": len(self._ended(name, "looped")),
            "undecided": len(at_best - won),
        }

    def _standings(self) -> Standings:
        loops = {}
        for name, games in self._played.items():
            looped = [(deal, games[deal].moves) for deal in self._ended(name, "looped")]
            if looped:
                loops[name] = pasteable(self._variant, *min(looped, key=lambda game: len(game[1])))
        gave_up = {name: game for name in self._played if (game := self._gave_up_early(name))}
        rules, cards = rules_named(self._variant), {}
        for name, games in self._played.items() if rules.aims_at_cards else ():
            counts = [game.cards_up for game in games.values() if game.cards_up is not None]
            if name != self._solver and counts[1:]:
                cards[name] = mean_within(counts)
        return Standings(rules.title, self.rows, self._solver, loops, gave_up, cards)

    def _gave_up_early(self, name: str) -> str:
        """An example, if it won nothing and mostly stops short, as if it had no `return`."""
        if name == self._solver or not self._has_moves or self._ended(name, "won"):
            return ""
        sample = self._ended(name, "lost")[:_SAMPLE]
        early = [
            (deal, moves)
            for deal in sample
            if "r" not in (moves := self._played[name][deal].moves).split()
            if (end := self.game(name, deal).position).outcome == "playing" and DRAW in end.moves
        ]
        return pasteable(self._variant, *early[0]) if 2 * len(early) > len(sample) else ""

    def __repr__(self) -> str:
        return printable(self._standings().text())

    def _repr_mimebundle_(self, **_options: object) -> dict[str, str]:
        standings = self._standings()
        return {"text/html": standings.html(), "text/plain": standings.text()}

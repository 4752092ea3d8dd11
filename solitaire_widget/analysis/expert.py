"""The strongest fair play that we have."""

from ..engine.game import Game, position_of
from ..engine.moves import Move
from ..engine.position import Position, nothing_hidden
from ..scheduler import Steps, complete
from .estimator import Estimator
from .loading import sampler_class


def expert(position: Position | Game) -> list[Move] | None:
    """Play the best plan of `sw.analyse`.

    It never peeks and never undoes. It returns its moves up to the next new card, or None.
    """
    return complete(expert_line(position_of(position))) or None


def expert_line(position: Position) -> Steps[list[Move]]:
    if position.outcome == "playing" and not nothing_hidden(position):
        sampler = (yield from sampler_class(position.rules))(position)
        if len(sampler.plans) == 1:  # so its chance does not matter
            return sampler.line(sampler.plans[0])
    return [*(yield from Estimator().best(position)).moves]

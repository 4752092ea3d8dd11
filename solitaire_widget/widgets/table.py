"""The table at which people play."""

from typing import Any, ClassVar

import traitlets

from ..controllers.dealer import CHOICES
from ..controllers.table import TableController
from ..engine.errors import DealError
from ..engine.game import Game
from ..engine.position import Position
from ..engine.variants import DEFAULT_VARIANT, rules_named
from ..views.picture import bundled
from .adapter import CardWidget


class Table(CardWidget[TableController]):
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

    _plan_stock = traitlets.Bool(False)
    _scoring = traitlets.Bool(False)
    _games = traitlets.Dict().tag(sync=True)
    # Apart from `_view`, so that an answer which arrives during a drag does not disturb it.
    _advice = traitlets.Dict().tag(sync=True)
    _analysis = traitlets.Dict().tag(sync=True)
    _pack = traitlets.Dict().tag(sync=True)
    _options = traitlets.List(traitlets.Dict()).tag(sync=True)
    _stock = traitlets.Dict(allow_none=True).tag(sync=True)

    # Those of a replay that is shown in place of the table.
    _replay = traitlets.Int(0).tag(sync=True)
    _replay_code = traitlets.Dict().tag(sync=True)
    _replay_step = traitlets.Int(0).tag(sync=True)
    _replay_line = traitlets.Int(0).tag(sync=True)
    _replay_guess = traitlets.Bool(False).tag(sync=True)
    _replay_film = traitlets.Dict().tag(sync=True)
    _replay_view = traitlets.Dict().tag(sync=True)
    _replay_feedback = traitlets.Dict().tag(sync=True)
    _replay_analysis = traitlets.Dict().tag(sync=True)
    _page_may_set: ClassVar = {"_replay_step": int, "_replay_line": int, "_replay_guess": bool}

    def __init__(
        self,
        game: Game | None = None,
        *,
        resume: bool = False,
        welcome: bool = False,
        **traits: Any,
    ) -> None:
        variant = traits.pop("variant", None)
        super().__init__(TableController(game, variant, resume=resume, welcome=welcome), **traits)
        self._controller.deal_by_level()

    @traitlets.validate("variant")
    def _known_variant(self, proposal: dict[str, Any]) -> str:
        try:
            return rules_named(proposal["value"]).name
        except DealError as error:
            raise traitlets.TraitError(str(error)) from None

    def __repr__(self) -> str:
        return f"<Table of {self.game.tree.rules.title}>"

"""A person at a table in the page: by pointer, finger or keyboard, seeing only what is drawn."""

import csv
import json
from pathlib import Path

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import kernel_eval

TABLE = "[data-solitaire=table]"
NOTEBOOK = ["import solitaire_widget as sw", "table = sw.Table(); table", "'the cell below'"]

# Points are where cards rest, even while they glide there.
_GRIP = """(root, card) => {
    const node = root.querySelector(`[data-card="${card}"]`);
    const {x, y} = node.parentNode.getBoundingClientRect();
    const {offsetLeft, offsetTop, offsetWidth, offsetHeight} = node;
    return [x + offsetLeft + offsetWidth / 2, y + offsetTop + offsetHeight / 10];
}"""
_LANDING = """(root, name) => {
    const pile = root.querySelector(`[data-pile="${name}"]`), base = pile.firstChild;
    const {x, bottom} = pile.getBoundingClientRect();
    return [x + base.offsetWidth / 2, bottom - base.offsetHeight * 0.9];
}"""
_SHOWS_MOVES = "(root, count) => root?.querySelector('[data-figure=moves]').textContent === count"


def winning_line(variant):
    """A numbered deal, and the moves that win it."""
    with Path(__file__).with_name("winning-lines.tsv").open(encoding="utf-8", newline="") as file:
        row = next(r for r in csv.DictReader(file, delimiter="\t") if r["variant"] == variant)
    return int(row["deal"]), sw.Game(variant, row["deal"], moves=row["moves"]).history


def before_finish(variant):
    """The winning line, up to the first position with nothing left to decide."""
    deal, moves = winning_line(variant)
    game, moves = sw.Game(variant, deal), iter(moves)
    while not game.position.rules.can_finish(game.position):
        game.play(next(moves))
    return game


def pile_holding(position, card):
    places = position.rules.board.places
    return next(at.name for at in places if card in position.pile(at.name))


def destination(position, move):
    if move.to == "f":
        return f"f-{move.card.suit}"
    return move.to if isinstance(move.to, str) else pile_holding(position, move.to)


class Wire:
    """The messages on a page's kernel websockets. Pass `Wire().attach` as `before`."""

    def __init__(self):
        self.sent, self.received = [], []

    def attach(self, page):
        page.on("websocket", self._listen)

    def _listen(self, socket):
        if "/api/kernels/" in socket.url:
            socket.on("framesent", lambda frame: self.sent.append(_as_bytes(frame)))
            socket.on("framereceived", lambda frame: self.received.append(_as_bytes(frame)))

    @property
    def comm_messages_sent(self):
        return sum(b"comm_msg" in frame for frame in self.sent)


def _as_bytes(frame):
    return frame if isinstance(frame, bytes) else frame.encode()


class Player:
    """Sits at the `nth` table of a page. `game` is the player's own copy of the game."""

    def __init__(self, page, nth=0):
        self.page, self.game, self._nth = page, None, nth
        self.root = page.locator(TABLE).nth(nth)
        self.board = self.root.locator(".sw-board")
        self.notice = self.root.locator(".sw-notice")

    def sit(self, game):
        """Put this game on the notebook's `table`, and wait until its cards lie still."""
        self.game = game
        self.board.evaluate("(board) => board.firstChild.classList.add('earlier')")
        options = "table.auto_play = False; table.deals = 'any'"
        kernel_eval(self.page, code=f"{options}; table.game = sw.{game!r}")
        expect(self.board.locator(".earlier")).to_have_count(0)
        self.root.evaluate("(root) => root.scrollIntoView({block: 'nearest'})")
        self.wait_until_still()
        return self

    def card(self, card):
        return self.root.locator(f"[data-card='{card}']")

    def pile(self, name):
        return self.root.locator(f"[data-pile='{name}']")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def choose(self, name):
        """Click a control, in the More menu if it is not in sight."""
        if not self.button(name).is_visible():
            self.button("More").click()
        self.button(name).click()

    def grip(self, card):
        """A point on the card's exposed strip."""
        return self.page.evaluate(self._on_root(_GRIP), str(card))

    def landing(self, pile):
        """The same point on a pile's last card, or on its empty place."""
        return self.page.evaluate(self._on_root(_LANDING), pile)

    def _on_root(self, script):
        """One round trip, where a locator takes three."""
        return f"(value) => ({script})(document.querySelectorAll('{TABLE}')[{self._nth}], value)"

    def carry(self, card, point, steps=1):
        """Drag a card to a point, and keep hold of it."""
        self.page.mouse.move(*self.grip(card))
        self.page.mouse.down()
        self.page.mouse.move(*point, steps=steps)

    def drag(self, card, pile):
        self.carry(card, self.landing(pile))
        self.page.mouse.up()

    def click(self, card, pile):
        self.page.mouse.click(*self.grip(card))
        self.page.mouse.click(*self.landing(pile))

    def touch_drag(self, card, pile):
        (x, y), (end_x, end_y) = self.grip(card), self.landing(pile)
        session = self.page.context.new_cdp_session(self.page)
        for step in range(6):
            point = {"x": x + (end_x - x) * step / 5, "y": y + (end_y - y) * step / 5}
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def keys(self, card, pile):
        position, press = self.game.position, self.page.keyboard.press
        source = pile_holding(position, card)
        press({"waste": "w", "hive": "b"}.get(source, source))
        if position.variant != "beehive":
            for _ in range(position.pile(source)[::-1].index(card)):
                press("ArrowUp")
        for key in ["f"] if pile.startswith("f-") else ["Enter", pile]:
            press(key)

    def play(self, move, by="drag", *, wait=True):
        """Make a legal Move through the page by "drag", "click", "touch_drag" or "keys"."""
        if move.card:
            getattr(self, by)(move.card, destination(self.game.position, move))
        elif by == "keys":
            self.page.keyboard.press("d")
        else:
            self.page.mouse.click(*self.landing("stock"))
        self.game.play(move)
        if wait:
            self.wait_for_moves(len(self.game.history))

    def wait_for_moves(self, count):
        script = self._on_root(_SHOWS_MOVES)
        self.page.wait_for_function(script, arg=str(count), polling=5, timeout=15_000)

    def animations(self):
        return self.root.evaluate("(root) => root.getAnimations({subtree: true}).length")

    def wait_until_still(self):
        script = "(root) => root.getAnimations({subtree: true}).length === 0"
        self.page.wait_for_function(script, arg=self.root.element_handle())

    def history(self):
        """The moves that Python has played."""
        return kernel_eval(self.page, "' '.join(map(str, table.game.history))")

    def set_width(self, pixels):
        """Give the table a cell of this width, or with None all there is."""
        width = json.dumps(pixels and f"{pixels}px")
        self.root.evaluate(f"(root) => root.parentNode.style.width = {width} ?? ''")

"""A person watching a replay in the page."""

from playwright.sync_api import expect

from tests.browser.lab import kernel_eval
from tests.browser.player import Player

REPLAY = "[data-solitaire=replay]"
NOTEBOOK = [
    "import ipywidgets, solitaire_widget as sw",
    "stage = ipywidgets.VBox(); stage",
    "'the cell below'",
]
FORGET_NOTES = (
    "from solitaire_widget.store.saved_games import saved_games; "
    "saved_games().execute('DELETE FROM edits')"
)
MARKUP = "</script><script>ran=1</script><img src=x onerror=ran=1> **bold** $x^2$ $$y$$ &amp;"
MARKUP_RECORD = f"Game: klondike-1\nDeal: 2449\nTitle: {MARKUP}\n\n{{{MARKUP}}} Ac-f Qd-Ks (Jd-Qs)"


class Viewer(Player):
    """Watches the first replay of a page, and moves its cards as a player would."""

    def __init__(self, page):
        super().__init__(page)
        self.root = page.locator(REPLAY).first
        self.board = self.root.locator(".sw-board")
        self.notice = self.root.locator(".sw-notice")
        self.heading = self.root.locator(".sw-move-name")
        self.comment = self.root.locator(".sw-comment")
        self.moves = self.root.get_by_role("group", name="Moves", exact=True)

    def _on_root(self, script):
        return f"(value) => ({script})(document.querySelector('{REPLAY}'), value)"

    def watch(self, record, arguments=""):
        """Show the text of a record as the `replay` of NOTEBOOK, and focus its cards."""
        self.page.locator(REPLAY).evaluate_all(
            "(roots) => roots.forEach((root) => root.dataset.solitaire = 'earlier')"
        )
        code = f"replay = sw.Replay(sw.loads({record!r}), {arguments}); stage.children = [replay]"
        kernel_eval(self.page, code=f"{FORGET_NOTES}; {code}")
        self.board.focus()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def annotate(self, words):
        self.choose("Annotate")
        self.root.get_by_label("Your comment").fill(words)
        self.button("Save").click()
        expect(self.comment).to_contain_text(words)

    def expect_step(self, step):
        expect(self.root.locator(".sw-counter")).to_contain_text(f"Move {step} of")

    def expect_mode(self, mode):
        expect(self.root).to_have_attribute("data-mode", mode)

    def expect_in(self, pile, card):
        expect(self.pile(pile).locator(f"[data-card='{card}']")).to_have_count(1)

    def expect_markup_as_text(self):
        expect(self.comment).to_have_text(MARKUP)
        expect(self.root.locator(".sw-title")).to_have_text(MARKUP)
        assert self.page.evaluate("window.ran") is None

    def listed(self, text):
        return self.moves.get_by_role("button", name=text)

    def faces(self):
        """The cards that show their faces."""
        return set(self.board.evaluate(_FACES))

    def record(self):
        return kernel_eval(self.page, "sw.dumps(replay.game)")


_FACES = "(board) => [...board.querySelectorAll('[data-card]')].map((card) => card.dataset.card)"

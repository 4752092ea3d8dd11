"""JupyterLab in Debian's Firefox, which Playwright cannot drive but Marionette can."""

import shutil
import subprocess
from contextlib import contextmanager

from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser import site
from tests.browser.lab import HOST, KERNEL, NOTEBOOK
from tests.browser.player import TABLE
from tests.browser.viewer import REPLAY
from tests.hosts.serving import HEADLINE, KEYS, PATIENCE, free_port, jupyter

PUZZLE = "[data-solitaire=puzzle]"
NAMED_KEYS = {"ArrowDown": Keys.ARROW_DOWN, "ArrowUp": Keys.ARROW_UP, "Escape": Keys.ESCAPE}


@contextmanager
def firefox(folder):
    profile, port = folder / "profile", free_port()
    profile.mkdir()
    settings = {"marionette.port": port, "network.dns.disabled": "true"}  # it must not call home
    lines = (f'user_pref("{name}", {value});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines), encoding="utf-8")
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox, and put it on PATH."
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            driver = Marionette(HOST, port, startup_timeout=PATIENCE)
            driver.start_session(timeout=PATIENCE)
            driver.set_window_rect(width=1300, height=1100)
            try:
                yield Page(driver)
            finally:
                Page(driver).screenshot(folder / "last.png")
        finally:
            process.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_for(self, expression):
        Wait(self.driver, PATIENCE).until(lambda _: self.evaluate(expression), message=expression)

    def find(self, selector, saying=""):
        self.wait_for(f"document.querySelector({selector!r})?.textContent.includes({saying!r})")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def mouse_on(self, selector):
        node = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", [node])
        self.wait_for("!document.getAnimations().some((a) => a.effect.target.closest('.sw'))")
        return self.driver.actions.sequence("pointer", "mouse").pointer_move(0, 0, origin=node)

    def drag(self, source, target):
        held = self.mouse_on(source).pointer_down()
        held.pointer_move(0, 0, duration=200, origin=self.find(target)).pointer_up().perform()

    def press(self, *keys):
        typed = [NAMED_KEYS.get(key, key) for key in keys]
        self.driver.actions.sequence("key", "keyboard").send_keys(typed).perform()

    def screenshot(self, path):
        path.write_bytes(self.driver.screenshot(format="binary", full=False))


def test_lab_in_firefox(tmp_path):
    cells = f"JSON.stringify({NOTEBOOK}.model.toJSON().cells)"
    moves = f"{TABLE} [data-figure=moves]"
    with jupyter(tmp_path, "jupyterlab") as address, firefox(tmp_path) as page:
        page.driver.navigate(address.replace("?", "/tree/test.ipynb?"))
        page.wait_for(
            f"{KERNEL}?.status === 'idle' && !document.querySelector('#jupyterlab-splash')"
        )
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        page.find(PUZZLE)
        page.wait_for(f"{KERNEL}.status === 'idle'")
        before = page.evaluate(cells)

        page.drag(f"{TABLE} [data-card=Js]", f"{TABLE} [data-card=Qh]")
        page.find(moves, "1")
        page.press("u")
        page.find(moves, "0")
        page.press(*KEYS)
        page.screenshot(tmp_path / "table.png")
        page.press("2", Keys.ENTER, "1")
        page.find(f"{TABLE} [data-pile='1'] [data-card=Jc]")
        page.find(f"{TABLE} .sw-bar .sw-main", "Review").click()
        page.find(REPLAY, HEADLINE)
        page.press("r")
        page.find(f"{REPLAY} .sw-notice", "Your move again")
        page.drag(f"{REPLAY} [data-card=Js]", f"{REPLAY} [data-card=Qh]")
        page.find(f"{REPLAY} .sw-notice", "Good move")
        page.screenshot(tmp_path / "review.png")

        page.mouse_on(f"{PUZZLE} [data-card=Ac]").click().click().perform()
        page.find(f"{PUZZLE}[data-phase=solved]")
        page.press(*KEYS)
        assert page.evaluate(cells) == before


def test_site_in_firefox(tmp_path):
    site.build(tmp_path / "www")
    moves = f"{TABLE} [data-figure=moves]"
    with site.serving(tmp_path / "www") as (address, _), firefox(tmp_path) as page:
        page.driver.navigate(f"{address}?game=klondike-1&deal=42")
        page.wait_for("document.querySelector('[aria-label=\"Deal number\"]')?.value === '42'")
        page.drag(f"{TABLE} [data-card='9c']", f"{TABLE} [data-card=Td]")
        page.find(moves, "1")
        page.press("c")
        page.find(f"{TABLE} .sw-notice", "Yes, you can still win")
        page.driver.refresh()
        page.find(f"{TABLE} .sw-notice", "Resumed your game at move 1")

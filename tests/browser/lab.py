"""Real JupyterLab under Playwright, on loopback only.

with Lab() as lab:
    page = lab.open(["import solitaire_widget as sw", "table = sw.Table(); table"], theme="dark")
    page.click("[data-pile=stock]")
    assert kernel_eval(page, "1 + 1") == 2
    lab.close(page)
    assert lab.take_problems() == []
"""

import ast
import itertools
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import sync_playwright

from solitaire_widget.cli.environment import JUPYTER_DEFAULTS
from tests.chromium import find_chromium

HOST = "127.0.0.1"
PATIENCE = 90  # seconds for a server or a kernel to start on a busy machine
NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
# A pattern, because with a function every request would go through Python.
OUTSIDE = re.compile(rf"^\w+://(?!{re.escape(HOST)}[:/]|/)")
# What anywidget logs on a busy machine before our script runs. The widgets recover from it.
SLOW_START = "[anywidget] Failed to initialize model."
KERNEL = f"{NOTEBOOK}?.sessionContext?.session?.kernel"
THEMES = {"light": "JupyterLab Light", "dark": "JupyterLab Dark"}
PRIVATE_FOLDERS = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "SOLITAIRE_WIDGET_HOME",
)
QUIET_LAB = (
    "--allow-root",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
# Ahead of the copy that was installed, which may be older than the checkout.
OUR_EXTENSION = f"--LabApp.extra_labextensions_path={JUPYTER_DEFAULTS / 'labextensions'}"
QUIET_CHROMIUM = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A program that serves JupyterLab and takes Jupyter's flags, with all its state in `state`."""

    def __init__(self, program, state, environment=None, port=None):
        port = port or free_port()
        self.url = f"http://{HOST}:{port}"
        self.token = secrets.token_hex(16)
        self.log = state / "server.log"
        self._state = state
        self._arguments = [
            *map(str, program),
            *("--no-browser", "--ip", HOST, "--port", str(port)),
            "--ServerApp.port_retries=0",
            "--LabApp.expose_app_in_browser=True",
        ]
        self._environment = {
            **os.environ,
            **{name: str(state / name) for name in PRIVATE_FOLDERS},
            "JUPYTER_TOKEN": self.token,
            **(environment or {}),
        }

    def __enter__(self):
        with self.log.open("wb") as log:
            self._process = subprocess.Popen(
                self._arguments,
                cwd=self._state,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        with ExitStack() as on_failure:
            on_failure.push(self)
            self._wait_until_serving()
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        try:
            self.api("shutdown", "POST")  # unlike a signal, this stops the kernels on any system
            self._process.wait(20)
        except (OSError, subprocess.TimeoutExpired):
            self._process.kill()
            self._process.wait()

    def api(self, path, method="GET"):
        """Call the server's REST interface."""
        request = Request(
            f"{self.url}/api/{path}",
            headers={"Authorization": f"token {self.token}"},
            method=method,
        )
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return json.loads(response.read() or "null")

    def _wait_until_serving(self):
        deadline = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.api("status")
                return
            time.sleep(0.1)
        log = self.log.read_text(encoding="utf-8", errors="replace")
        raise RuntimeError(f"JupyterLab did not start:\n{log}")


class Lab:
    """A JupyterLab server and a browser. `settings` maps plugin ids to user settings.

    `root` is the folder it serves and `home` its kernels' $SOLITAIRE_WIDGET_HOME. `errors` and
    `outside` collect uncaught page errors and (blocked) requests to any other host.
    """

    def __init__(self, settings=None):
        self.settings = {
            "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
            **(settings or {}),
        }
        self.errors, self.outside = [], []
        self._notebooks = {}
        self._numbers = itertools.count(1)

    def __enter__(self):
        with ExitStack() as stack:
            scratch = tempfile.TemporaryDirectory(prefix="lab-", ignore_cleanup_errors=True)
            self._state = Path(stack.enter_context(scratch))
            self.root = self._state / "root"
            self.home = self._state / "SOLITAIRE_WIDGET_HOME"
            self.root.mkdir()
            self.home.mkdir()
            for plugin, values in self.settings.items():
                self._write_settings(plugin, values)
            program = [sys.executable, "-m", "jupyterlab", self.root, *QUIET_LAB, OUR_EXTENSION]
            self.server = stack.enter_context(Server(program, self._state))
            self.browser = stack.enter_context(chromium())
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def new_page(self, *, viewport=(1300, 900), touch=False, **context_options):
        """A blank, watched page. Other options are those of Playwright's `new_context`."""
        width, height = viewport
        context = self.browser.new_context(
            viewport={"width": width, "height": height}, has_touch=touch, **context_options
        )
        context.route(OUTSIDE, self._block)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        page = context.new_page()
        page.on("websocket", self._watch_socket)
        return page

    def open(self, notebook, *, run=True, theme="light", autosave=False, before=None, **options):
        """Open a list of cell sources, or a copy of a notebook with the files beside it.

        `before(page)` is called ahead of loading; other options go to `new_page`.
        `autosave` saves a changed notebook every second.
        """
        name = f"page{next(self._numbers)}"
        path = f"{name}/{_write_notebook(notebook, self.root / name)}"
        self._write_settings("@jupyterlab/apputils-extension:themes", {"theme": THEMES[theme]})
        saving = {"autosave": autosave, "autosaveInterval": 1}
        self._write_settings("@jupyterlab/docmanager-extension:plugin", saving)
        page = self.new_page(**options)
        self._notebooks[page] = path
        try:
            if before:
                before(page)
            address = f"{self.server.url}/lab/workspaces/{name}/tree/{quote(path)}"
            page.goto(f"{address}?token={self.server.token}")
            wait_until_ready(page)
            page.evaluate("jupyterapp.shell.collapseLeft()")
            if run:
                run_all_cells(page)
        except Exception:
            self.close(page)
            raise
        return page

    def file_of(self, page):
        """The notebook that the page was opened on."""
        return self.root / self._notebooks[page]

    def close(self, page):
        """Close a page and shut down the kernels of its notebook's folder."""
        folder, _, _ = self._notebooks.pop(page, "").partition("/")
        page.context.close()
        for session in self.server.api("sessions"):
            if session["path"].startswith(f"{folder}/"):
                self.server.api(f"sessions/{session['id']}", "DELETE")

    def take_problems(self):
        """Return and forget the page errors and outside requests seen so far."""
        problems = [f"page error: {error}" for error in self.errors if SLOW_START not in error]
        problems += [f"outside request: {url}" for url in self.outside]
        self.errors.clear()
        self.outside.clear()
        return problems

    def _block(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def _watch_socket(self, websocket):
        if OUTSIDE.match(websocket.url):
            self.outside.append(websocket.url)

    def _write_settings(self, plugin, values):
        package, name = plugin.split(":")
        folder = self._state / "JUPYTERLAB_SETTINGS_DIR" / package
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.jupyterlab-settings").write_text(json.dumps(values), encoding="utf-8")


@contextmanager
def chromium():
    """A headless browser. Playwright allows one at a time: with a Lab open, use `lab.browser`."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_CHROMIUM) as browser,
    ):
        yield browser


def _write_notebook(notebook, folder):
    if isinstance(notebook, str | Path):
        source = Path(notebook)
        shutil.copytree(source.parent, folder, ignore=shutil.ignore_patterns(".*"))
        return source.name
    folder.mkdir()
    document = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(source) for source in notebook],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
    nbformat.write(document, folder / "test.ipynb")
    return "test.ipynb"


def wait_until_ready(page):
    """Wait for the notebook to show and its kernel to be idle (also after a reload)."""
    page.wait_for_function(f"{KERNEL}?.status === 'idle'", timeout=PATIENCE * 1000)
    page.wait_for_selector("#jupyterlab-splash", state="detached")


def wait_until_live(page):
    """Wait for the lesson in view to run by itself, as far as it goes without scrolling."""
    live = f"{NOTEBOOK}?.node.dataset.solitaireLesson === 'live'"
    page.wait_for_function(live, timeout=PATIENCE * 1000)
    page.wait_for_selector("#jupyterlab-splash", state="detached")


def command(page, name, arguments=None):
    """Run one of JupyterLab's commands to its end."""
    script = "async ([name, args]) => void (await jupyterapp.commands.execute(name, args))"
    page.evaluate(script, [name, arguments or {}])


def cells(page):
    """The open notebook's cells as they are now, in the notebook file format."""
    return page.evaluate(f"{NOTEBOOK}.model.sharedModel.toJSON().cells")


def run_all_cells(page):
    """Run the notebook; raise if a cell does."""
    command(page, "notebook:run-all-cells")
    for cell in cells(page):
        for output in cell.get("outputs", []):
            if output["output_type"] == "error":
                raise _kernel_error(output)


def kernel_eval(page, expression="None", code=""):
    """Run `code` in the page's kernel, then return `expression`, carried as JSON."""
    request = {
        "code": code,
        "silent": True,
        "user_expressions": {"value": f"__import__('json').dumps(({expression}))"},
    }
    script = f"async (request) => (await {KERNEL}.requestExecute(request).done).content"
    reply = page.evaluate(script, request)
    if reply["status"] == "ok":
        reply = reply["user_expressions"]["value"]
    if reply["status"] != "ok":
        raise _kernel_error(reply)
    return json.loads(ast.literal_eval(reply["data"]["text/plain"]))


def _kernel_error(reply):
    error = RuntimeError(f"The kernel raised {reply.get('ename')}: {reply.get('evalue')}")
    error.add_note("\n".join(reply.get("traceback", [])))
    return error

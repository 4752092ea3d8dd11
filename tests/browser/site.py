"""A built site in a sub-folder of a plain file server, on loopback only."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from solitaire_widget.cli import main
from tests.browser.lab import HOST, KERNEL, wait_until_live

PYODIDE = Path(__file__).resolve().parents[2] / "js" / "node_modules" / "pyodide"
BELOW = "year 7/cards"


def build(root, *flags):
    out = root / BELOW
    assert main(["site", str(out), "--pyodide", str(PYODIDE), *map(str, flags)]) == 0
    return out


@contextmanager
def serving(root):
    """Gives the site's address, and a list of the files that have been sent whole."""
    sent = []

    class Plain(SimpleHTTPRequestHandler):
        def log_request(self, code="-", size="-"):
            if code == 200:
                file = Path(self.translate_path(self.path))
                sent.append(file / "index.html" if file.is_dir() else file)

        def log_error(self, *_):
            pass

    with ThreadingHTTPServer((HOST, 0), partial(Plain, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/{BELOW}/", sent
        finally:
            server.shutdown()


def visit(page, address):
    page.goto(address)
    wait_until_live(page)
    return page


def printed(page, code):
    """What code prints in the lesson's kernel, which takes no `user_expressions`."""
    script = f"""async (code) => {{
        const request = {KERNEL}.requestExecute({{code, silent: true}});
        let text = "";
        request.onIOPub = ({{content}}) => {{ text += content.text ?? "" }};
        return [(await request.done).content, text];
    }}"""
    reply, text = page.evaluate(script, code)
    assert reply["status"] == "ok", "\n".join(reply["traceback"])
    return text.strip()

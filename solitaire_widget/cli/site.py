"""`site` builds a course as a web site, and `preview` serves one on this computer."""

import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

from .arguments import PORT, PROGRAM, CommandError, Parser, path_named, say
from .lessons import shipped_lessons


def site(arguments: list[str]) -> int:
    """Build the course as a web site, for people with nothing installed."""
    from ..site import building, contents, packages

    parser = Parser(site)
    parser.add_argument("out", metavar="OUT", help="a new folder, or an earlier site to replace")
    parser.add_argument(
        "--folder", metavar="COURSE", help="a folder with a course.toml (default: our lessons)"
    )
    parser.add_argument(
        "--pyodide",
        metavar="DIR",
        help=f"Pyodide {packages.PYODIDE}, as in its npm package (default: fetch its release)",
    )
    options = parser.parse_args(arguments)
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise CommandError(
            'this needs JupyterLite. In a copy of the repository, run: pip install ".[site]"'
        )
    out, shipped = path_named(options.out, "OUT").resolve(), shipped_lessons()
    folder = shipped if options.folder is None else path_named(options.folder, "--folder").resolve()
    given = None if options.pyodide is None else path_named(options.pyodide, "--pyodide")
    try:
        if out.exists() and not (out / contents.MARK).exists() and any(out.glob("[!.]*")):
            raise CommandError(f"{out} holds other files. Name a new folder, or an earlier site.")
        course = contents.contents_of(folder, shipped)
        building.build(out, course, packages.runtime(given))
    except packages.SiteError as error:
        raise CommandError(str(error)) from error
    except OSError as error:
        raise CommandError(f"cannot write {out} ({error.strerror or error}).") from error
    for note in course.notes:
        say(note)
    say(f"Wrote {out}. To try it: {PROGRAM} preview {options.out}")
    return 0


class Files(SimpleHTTPRequestHandler):
    # On Windows the registry may call it plain text, which a browser will not run.
    extensions_map: ClassVar = {".js": "text/javascript"}  # type: ignore[misc]

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


def preview(arguments: list[str]) -> int:
    """Open a site that has been built, on this computer alone."""
    parser = Parser(preview)
    parser.add_argument("out", metavar="OUT", help="the site's folder")
    parser.add_argument("--port", type=PORT, default=8000, help="default: %(default)s")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_args(arguments)
    folder = path_named(options.out, "OUT")
    if not Path(folder, "index.html").is_file():
        raise CommandError(f"{folder} is not a site. Build one with: {PROGRAM} site {options.out}")
    try:
        server = ThreadingHTTPServer(("127.0.0.1", options.port), partial(Files, directory=folder))
    except OSError as error:
        raise CommandError(
            f"cannot use port {options.port} ({error.strerror}). Choose another with --port."
        ) from error
    address = f"http://127.0.0.1:{options.port}/"
    print(f"The site is at {address}\nLeave this window open; press Ctrl+C to stop.", flush=True)
    with server:
        if not options.no_browser:
            webbrowser.open(address)
        server.serve_forever()
    return 0

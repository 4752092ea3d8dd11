"""Puts the site together: JupyterLite, Python, the course, and one page that starts them all."""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_core.paths import jupyter_path

from ..controllers.tour import first_game
from ..views.markup import render
from ..views.picture import bundled, picture_html
from . import packages
from .contents import MARK, Contents
from .packages import SiteError

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_OURS = Path(__file__).parents[1] / "cli" / "jupyter" / "labextensions" / "solitaire-widget"
_KEPT = ("api", "build", "extensions", "files")
"""Of what JupyterLite writes. Its own pages would start without Python."""
_DISABLED = [
    f"{_KERNEL}:kernel",  # js/src/site/kernel.ts takes its place
    *(
        f"@jupyterlite/application-extension:{name}"
        for name in ("service-worker-manager", "share-file", "clear-browser-data", "mode-support")
    ),
    "@jupyterlab/apputils-extension:splash",
    "@jupyterlab/notebook-extension:toc",
    *(
        f"@jupyterlab/{name}-extension"
        for name in ("cell-toolbar", "help", "mermaid", "terminal", "toc", "workspaces")
    ),
]
_CONFIG = {
    "baseUrl": "SITE/",  # the page fills these in
    "appUrl": "SITE/",
    "fullStaticUrl": "SITE/build",
    "fullLabextensionsUrl": "SITE/extensions",
    "settingsUrl": "SITE/build/schemas",
    "themesUrl": "./build/themes",
    "defaultKernelName": "python3",
    "disabledExtensions": _DISABLED,
    "exposeAppInBrowser": True,
    "mode": "multiple-document",
    "enableMemoryStorage": True,
    "contentsStorageName": "SITE/ files",  # readers' files are under it, so it must never change
    "settingsStorageName": "SITE/ settings",
    "contentsStorageDrivers": ["asyncStorage"],  # or memory, if the page finds that refused
    "settingsStorageDrivers": ["asyncStorage"],
    "workspacesStorageDrivers": ["memoryStorageDriver"],  # the address alone says what opens
    "settingsOverrides": {
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    },
}


def build(out: Path, contents: Contents, pyodide: Path) -> None:
    """Replace `out` whole, or leave it as it was. Hidden files in it, such as .git, are kept."""
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=out) as scratch:
        site = Path(scratch, "site")
        config = _jupyterlite(Path(scratch), site, contents)
        _add_python_and_page(site, contents, pyodide, config)
        (out / MARK).touch()
        (out / ".nojekyll").touch()  # or GitHub Pages leaves out names that begin with _
        for new in [*site.iterdir()]:
            if (old := out / new.name).exists():
                old.rename(Path(scratch, f"old-{new.name}"))
            new.rename(old)


def _jupyterlite(scratch: Path, site: Path, contents: Contents) -> dict[str, Any]:
    """Writes JupyterLab and the course's files, and returns JupyterLab's configuration."""
    for name, data in contents.files.items():
        (file := scratch / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    settings = {
        "apps": ["lab"],
        "contents": [str(scratch / "course")],
        "disable_addons": [
            f"jupyterlite-pyodide-kernel-{n}" for n in ("piplite", "pyodide", "lock")
        ],
        "federated_extensions": [*map(str, [_OURS, *map(_installed, _EXTENSIONS)])],
        "ignore_contents": [],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "output_dir": str(site),
    }
    (scratch / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": settings}))
    command = [sys.executable, "-P", "-m", "jupyterlite_core", "build"]
    ran = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
    if ran.returncode:
        last = (ran.stdout + ran.stderr).decode(errors="replace").strip().splitlines()[-1:]
        raise SiteError(f"JupyterLite could not build the site: {''.join(last)}")
    config: dict[str, Any] = json.loads((site / "jupyter-lite.json").read_bytes())
    for path in [*site.iterdir()]:
        if path.name not in _KEPT:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    return {**config["jupyter-config-data"], **_CONFIG, "appName": contents.title}


def _installed(extension: str) -> Path:
    for folder in map(Path, jupyter_path("labextensions", extension)):
        if folder.is_dir():
            return folder
    raise SiteError(f"the JupyterLab extension {extension} is missing. Install the package again.")


def _add_python_and_page(
    site: Path, contents: Contents, pyodide: Path, config: dict[str, Any]
) -> None:
    kernel = site / "extensions" / _KERNEL
    # They may run by themselves, as the lessons in an installed package do.
    trusted = {f"solitaire_widget/lessons/{n}": data for n, data in contents.notebooks().items()}
    runtime = f"pyodide-{packages.PYODIDE}"
    files = {
        "page.js": bundled("site-page.js").encode(),
        "worker.js": bundled("site-worker.js").encode(),
        "packages.zip": packages.zipped(packages.package_files(kernel) | trusted),
        "course.zip": packages.zipped(contents.files | contents.notebooks()),
    }
    for name in (*packages.SCRIPTS, *packages.DATA):  # not every host knows .mjs for a script
        files[f"{runtime}/{name.replace('.mjs', '.js')}"] = (pyodide / name).read_bytes()
    (site / "python" / runtime).mkdir(parents=True)
    for name, data in files.items():
        (site / "python" / name).write_bytes(data)

    def script(name: str) -> str:
        """Its address changes with it, so that no browser keeps an old one."""
        return f"{name}?v={hashlib.sha256((site / name).read_bytes()).hexdigest()[:12]}"

    settings = {
        "app": script("build/lab/bundle.js"),
        "worker": script("python/worker.js"),
        "kernel": next(kernel.rglob("comlink.worker.*.js")).relative_to(site).as_posix(),
        "pyodide": f"python/{runtime}/",
        "packages": "python/packages.zip",
        "course": "python/course.zip",
        "bytes": sum(len(data) for name, data in files.items() if not name.endswith("js")),
        "firstLesson": contents.first_lesson,
        "hasAssignments": contents.has_assignments,
    }
    picture = picture_html(first_game().position)
    page = render("site.page", contents.title, picture, script("python/page.js"), settings, config)
    (site / "index.html").write_text(page, encoding="utf-8")

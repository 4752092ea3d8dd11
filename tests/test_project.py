"""Rules about the repository itself."""

import ast
import json
import re
import subprocess
import sys
import tomllib
from importlib.util import resolve_name
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests import page_types

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "solitaire_widget"
LAYERS = [
    *("scheduler", "engine", "files", "records", "views", "analysis", "puzzles"),
    *("store", "export", "controllers", "classroom", "widgets", "site", "cli"),
]
WIDGET_LIBRARIES = {"anywidget", "ipywidgets", "traitlets"}
ENTRY_POINTS = {"__init__", "__main__", "moved", "strategies"}


def imports(node, package, lazy=False):
    """Yield (dotted name, whether it waits until it is needed) for each import under `node`."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    lazy |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    lazy |= isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    for child in ast.iter_child_nodes(node):
        yield from imports(child, package, lazy)


def forbidden_imports(file, source):
    """`file` is the module's path inside the package."""
    folders = file.split("/")[:-1]
    layer = folders[0] if folders else None
    allowed = {*LAYERS[: LAYERS.index(layer) + 1], "__version__"} if layer else None
    for name, lazy in imports(ast.parse(source), ".".join([PACKAGE, *folders])):
        top, target, *_ = [*name.split("."), None]
        if top in WIDGET_LIBRARIES and layer != "widgets":
            yield name
        elif top == PACKAGE and layer and target not in allowed:
            shows_itself = (file, target, lazy) == ("engine/position.py", "views", True)
            if not shows_itself:
                yield name


def test_each_folder_imports_only_from_those_before_it():
    package = ROOT / PACKAGE
    modules = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    assert {file.split("/")[0].removesuffix(".py") for file in modules} - {*LAYERS} == ENTRY_POINTS
    assert [
        f"{file} imports {name}"
        for file, path in modules.items()
        for name in forbidden_imports(file, path.read_bytes())
    ] == []


@pytest.mark.parametrize(
    ("file", "source", "allowed"),
    [
        ("views/art.py", "from ..engine import cards", True),
        ("widgets/table.py", "import anywidget", True),
        ("engine/position.py", "def show():\n from ..views import text", True),
        ("engine/position.py", "from ..views import text", False),
        ("engine/position.py", "def show():\n from .. import widgets", False),
        ("engine/game.py", "def show():\n import solitaire_widget.views.text", False),
        ("engine/games/beehive.py", "from ... import records", False),
        ("views/art.py", "import solitaire_widget as sw", False),
        ("views/art.py", "from solitaire_widget import Table", False),
        ("cli/launch.py", "from traitlets.config import Config", False),
        ("__init__.py", "import ipywidgets", False),
    ],
)
def test_the_layer_check_sees_every_form_of_import(file, source, allowed):
    assert (list(forbidden_imports(file, source)) == []) == allowed


def test_lessons_are_committed_without_widgets():
    """A saved widget reopens as an error, where a picture would show."""
    lessons = [
        path
        for path in (ROOT / "lessons").rglob("*.ipynb")
        if ".ipynb_checkpoints" not in path.parts
    ]
    assert ROOT / "lessons" / "play.ipynb" in lessons
    for path in lessons:
        notebook = json.loads(path.read_bytes())
        outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
        kinds = {kind for output in outputs for kind in output.get("data", {})}
        assert "widgets" not in notebook["metadata"], path.name
        assert "application/vnd.jupyter.widget-view+json" not in kinds, path.name


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "js" / "package-lock.json").read_bytes())["packages"]
    assert [name for name, entry in packages.items() if "resolved" in entry] == []


def test_the_page_has_the_types_of_the_messages_as_they_are_now():
    written = page_types.TARGET.read_text(encoding="utf-8")
    assert written == page_types.typescript(), "Run: python -m tests.page_types"


def test_importing_the_package_loads_no_widget_library_and_no_database():
    code = (
        "import sys, solitaire_widget as sw; sw.loads(sw.dumps(sw.Game(deal=1)))\n"
        "assert not {'ipywidgets', 'anywidget', 'sqlite3', 'numba'} & set(sys.modules)\n"
        "assert set(sw.__all__) <= set(dir(sw))\n"
        "from solitaire_widget import *\n"
        "assert callable(review) and callable(history) and not hasattr(sw, 'Tabel')"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "wanted"),
    [
        ("linux", "x86_64", "#1 SMP PREEMPT_DYNAMIC Debian 6.1.76-1", True),
        ("linux", "aarch64", "#1-Alpine SMP PREEMPT_DYNAMIC", False),
        ("linux", "armv7l", "#1 SMP", False),
        ("emscripten", "wasm32", "#1", False),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(system, machine, kernel, wanted):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    markers = [r.marker for r in map(Requirement, project["dependencies"]) if r.name == "numba"]
    where = {"sys_platform": system, "platform_machine": machine, "platform_version": kernel}
    assert any(marker.evaluate(where) for marker in markers) == wanted


@pytest.mark.parametrize(
    "pattern",
    [
        pytest.param(r"""(==|!=|\bin) \(?["'](beehive|klondike)""", id="a game known by its name"),
        pytest.param(r"(=| or) ?bool[,)]", id="bool as a callback"),
    ],
)
def test_the_package_avoids(pattern):
    sources = (ROOT / PACKAGE).rglob("*.py")
    assert [path.name for path in sources if re.search(pattern, path.read_text("utf-8"))] == []

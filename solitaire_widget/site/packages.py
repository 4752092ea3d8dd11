"""The Python that the site runs: Pyodide, and the packages as they are installed here."""

import io
import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import platformdirs
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ..files import visible_in

PYODIDE = "314.0.8"
RELEASE = (
    f"https://github.com/pyodide/pyodide/releases/download/{PYODIDE}/pyodide-core-{PYODIDE}.tar.bz2"
)
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
DATA = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")

_PACKAGE = Path(__file__).resolve().parents[1]
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
_LEFT_OUT = {
    *("ipykernel", "jupyterlab", "jupyterlab-widgets", "widgetsnbextension"),  # for a server
    "joblib",  # a browser has no other processes
    "nbformat",  # it needs compiled code
    *("jedi", "prompt-toolkit"),  # for typing Python, and larger than all the rest
}
_KERNEL_WHEELS = ("pyodide_kernel-*.whl", "ipykernel-*.whl")
_UNUSED_ENDINGS = (".so", ".pyd", ".dylib", ".c", ".map", "RECORD", "direct_url.json")
_UNUSED_FOLDERS = {"..", "__pycache__", "test", "tests"}


class SiteError(Exception):
    """Something that the teacher can put right."""


def runtime(given: Path | None) -> Path:
    """The folder with Pyodide's files: the one given, or else its release, fetched once."""
    folder = given or platformdirs.user_cache_path("solitaire-widget", False) / f"pyodide-{PYODIDE}"
    if not given and not folder.is_dir():
        _fetch(folder)
    if missing := [name for name in (*SCRIPTS, *DATA) if not (folder / name).is_file()]:
        raise SiteError(f"{folder} is not Pyodide: it has no {missing[0]}.")
    if f'"{PYODIDE}"'.encode() not in (folder / SCRIPTS[0]).read_bytes():
        raise SiteError(f"{folder} is another version of Pyodide. The site needs {PYODIDE}.")
    return folder


def _fetch(folder: Path) -> None:
    print(f"Fetching Pyodide {PYODIDE}, the browser's Python.", flush=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        whole = Path(scratch, "pyodide")
        whole.mkdir()
        try:
            with urlopen(RELEASE, timeout=60) as got, tarfile.open(None, "r|bz2", got) as archive:
                for member in archive:
                    name = Path(member.name).name
                    if name in (*SCRIPTS, *DATA) and (file := archive.extractfile(member)):
                        (whole / name).write_bytes(file.read())
        except (OSError, EOFError, tarfile.TarError) as error:
            raise SiteError(
                f"cannot fetch {RELEASE} ({error}). Try again, or get it with "
                f"'npm install pyodide@{PYODIDE}' and pass --pyodide node_modules/pyodide."
            ) from error
        shutil.move(whole, folder)


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def package_files(kernel_extension: Path) -> dict[str, bytes]:
    """What goes in the browser's site-packages. Where a package has compiled parts, it has them
    as Python too."""
    files = {
        f"{_PACKAGE.name}/{name.as_posix()}": path.read_bytes()
        for path in visible_in(_PACKAGE)
        if _is_used(name := path.relative_to(_PACKAGE)) and name.parts[0] != "lessons"
    }
    for needed in _needed_by(distribution("solitaire-widget"), set(_LEFT_OUT)):
        for file in filter(_is_used, map(Path, needed.files or ())):
            files[file.as_posix()] = Path(str(needed.locate_file(file))).read_bytes()
    for wheel in (path for name in _KERNEL_WHEELS for path in kernel_extension.rglob(name)):
        with zipfile.ZipFile(wheel) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    return files


def _needed_by(package: Distribution, seen: set[str]) -> Iterator[Distribution]:
    for needed in map(Requirement, package.requires or ()):
        name = canonicalize_name(needed.name)
        if name not in seen and (not needed.marker or needed.marker.evaluate(_BROWSER)):
            seen.add(name)
            yield (found := distribution(name))
            yield from _needed_by(found, seen)


def _is_used(file: Path) -> bool:
    return not file.name.endswith(_UNUSED_ENDINGS) and _UNUSED_FOLDERS.isdisjoint(file.parts)

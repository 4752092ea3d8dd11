"""Fits JupyterLite's kernel to the site. Only js/src/site/worker.ts uses this.

One Python serves lesson after lesson there, since starting another takes seconds.
"""

import json
import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from ipywidgets import Widget  # type: ignore[import-untyped]

from .. import scheduler

_lite: Any = import_module("pyodide_kernel")
_js: Any = import_module("js")
_ffi: Any = import_module("pyodide.ffi")


def prepare(in_turn: Callable[[Callable[[], object]], object]) -> None:
    """`in_turn` calls a function once this tab may use the database."""
    scheduler.in_turn = in_turn
    kernel, comm = _lite.kernel_instance, _lite.comm.Comm
    type(_lite.ipython_shell).parent_header = property(lambda _shell: kernel.get_parent())
    publish, receive = comm.publish_msg, comm.handle_msg

    # Pyodide would lose each None on the way out, and bring each null in as an object of its own.
    def publish_as_json(self: Any, kind: str, data: object = None, **rest: Any) -> None:
        publish(self, kind, _js.JSON.parse(json.dumps(data or {})), **rest)

    def receive_as_json(self: Any, message: dict[str, Any]) -> None:
        receive(self, message | {"content": _without_nulls(message["content"])})

    comm.publish_msg, comm.handle_msg = publish_as_json, receive_as_json


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_without_nulls, value)]
    return None if value is _ffi.jsnull else value


def begin(folder: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    os.chdir(folder)


def end() -> None:
    Widget.close_all()
    _lite.ipython_shell.reset()

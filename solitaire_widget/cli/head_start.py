"""Do what the first lesson will need while the browser is still loading JupyterLab."""

import asyncio
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from jupyter_server.serverapp import ServerApp

from solitaire_widget.cli.environment import KERNEL
from solitaire_widget.controllers.approval import has_modules

FIRST_LESSON = "01-start-here.ipynb"
_TIMEOUT = 60  # seconds


async def head_start(server: ServerApp) -> None:
    with suppress(Exception):  # the page will meet the same fault, and report it
        await asyncio.gather(
            _start_kernel(server),
            # JupyterLab asks for the export formats as a notebook opens, which stalls the server.
            asyncio.to_thread(import_module, "nbconvert"),
        )


async def _start_kernel(server: ServerApp) -> None:
    """The page finds the session by its path. No cell is run here."""
    folder = Path(server.root_dir)
    if FIRST_LESSON not in server.default_url or has_modules(folder):
        return
    session = await server.session_manager.create_session(
        path=FIRST_LESSON, name=FIRST_LESSON, type="notebook", kernel_name=KERNEL
    )
    client = server.kernel_manager.get_kernel(session["kernel"]["id"]).client()
    try:
        code = "__import__('solitaire_widget')"
        await client.execute(code, silent=True, reply=True, timeout=_TIMEOUT)
    finally:
        client.stop_channels()

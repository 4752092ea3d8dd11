"""JupyterLab with the user's own settings, but always on the lessons."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from typing import Any

from jupyter_core.application import JupyterApp
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyter_server.services.contents.manager import ContentsManager
from jupyterlab.labapp import LabApp

from ..controllers.approval import has_modules
from .environment import JUPYTER_DEFAULTS, KERNEL, confine


def serve(folder: Path, flags: list[str], sign: Callable[[ContentsManager], None]) -> None:
    """Run JupyterLab until it is stopped. `sign` is called before anything is served."""

    class LessonServer(ServerApp):
        def load_config_file(self, suppress_errors: bool = True) -> None:  # type: ignore[override]
            super().load_config_file(suppress_errors)
            if self.config_file:  # --config takes the place of our file as well as the user's
                ours = str(JUPYTER_DEFAULTS)
                super(JupyterApp, self).load_config_file("jupyter_server_config", ours)

        def update_config(self, config: Any) -> None:
            """Every file of settings comes through here, an extension's too."""
            config = deepcopy(config)
            confine(config, folder)
            config.merge(deepcopy(self.cli_config))
            super().update_config(config)

        def init_configurables(self) -> None:
            if not issubclass(self.contents_manager_class, FileContentsManager):
                self.contents_manager_class = AsyncLargeFileManager  # the lessons are on this disk
            super().init_configurables()
            sign(self.contents_manager)

        def start_ioloop(self) -> None:
            self.io_loop.add_callback(head_start, self)
            super().start_ioloop()

    LabApp.serverapp_class = LessonServer
    LabApp.launch_instance([f"--ServerApp.root_dir={folder}", *flags])


FIRST_LESSON = "01-start-here.ipynb"
_TIMEOUT = 60  # seconds


async def head_start(server: ServerApp) -> None:
    """Do what the first lesson will need while the browser is still loading JupyterLab."""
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
        code = "__import__('solitaire_widget').Table"
        await client.execute(code, silent=True, reply=True, timeout=_TIMEOUT)
    finally:
        client.stop_channels()

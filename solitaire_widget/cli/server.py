"""JupyterLab with the user's own settings, but always on the lessons."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

from jupyter_core.application import JupyterApp
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyter_server.services.contents.manager import ContentsManager
from jupyterlab.labapp import LabApp

from solitaire_widget.cli.environment import JUPYTER_DEFAULTS, confine
from solitaire_widget.cli.head_start import head_start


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

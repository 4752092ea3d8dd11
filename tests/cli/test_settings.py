"""The real command and server, for a user who has Jupyter settings of their own."""

import json
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from ipykernel.kernelspec import get_kernel_dict

from solitaire_widget.cli.environment import confine
from tests.browser.lab import Server
from tests.processes import started_with
from tests.soak import sampled

LESSON = "01-start-here.ipynb"
CAN_ENCRYPT = "supported_encryption" in get_kernel_dict()["metadata"]
ENCRYPTION = "required" if CAN_ENCRYPT else "disabled"
# Each stands for a user. All but `hide_globs` could spoil the lessons, and that must still apply.
USERS = {
    "python files": {
        "jupyter_server_config.py": """
c.ServerApp.root_dir = c.ServerApp.preferred_dir = WORK
c.ServerApp.file_to_run = WORK + "/mine.ipynb"
c.ServerApp.default_url = c.LabApp.default_url = "/lab/tree/mine.ipynb"
c.FileContentsManager.root_dir = c.MappingKernelManager.root_dir = WORK
c.FileContentsManager.preferred_dir = "drafts"
c.MappingKernelManager.transport_encryption = ENCRYPTION
c.KernelSpecManager.allowed_kernelspecs.add("julia")
c.NotebookNotary.db_file = WORK + "/signatures.db"
c.NotebookNotary.secret_file = WORK + "/key"
c.NotebookNotary.algorithm = "sha512"
c.ContentsManager.hide_globs = ["play.*"]
""",
    },
    "json and old names": {
        "named.json": {"ServerApp": {"preferred_dir": "WORK"}},
        "jupyter_config.json": {
            "ContentsManager": {"root_dir": "WORK", "preferred_dir": "drafts"},
            "ServerApp": {"AsyncLargeFileManager": {"root_dir": "WORK"}},
            "NotebookNotary": {"db_file": ":memory:"},
        },
        "jupyter_lab_config.json": {
            "NotebookApp": {"notebook_dir": "WORK/gone", "default_url": "/tree"},
            "LabApp": {"preferred_dir": "WORK", "file_to_run": "WORK/mine.ipynb"},
            "ServerApp": {
                "contents_manager_class": "jupyter_server.services.contents.manager.ContentsManager"
            },
            "KernelSpecManager": {"whitelist": ["julia"]},
            "ContentsManager": {"hide_globs": ["play.*"]},
        },
    },
}


def write_settings(files, tmp_path):
    work, folder = tmp_path / "work", tmp_path / "JUPYTER_CONFIG_DIR"
    (work / "drafts").mkdir(parents=True)
    (work / "mine.ipynb").touch()
    folder.mkdir()
    for name, settings in files.items():
        if name.endswith(".py"):
            text = f"WORK, ENCRYPTION = {str(work)!r}, {ENCRYPTION!r}{settings}"
        else:
            text = json.dumps(settings).replace("WORK", work.as_posix())
        (folder / name).write_text(text, encoding="utf-8")
    theirs = tmp_path / "JUPYTER_DATA_DIR" / "kernels" / "python3"
    theirs.mkdir(parents=True)
    (theirs / "kernel.json").write_text('{"argv": ["another-python"]}', encoding="utf-8")


def fetch(server, path, body=None):
    headers = {"Authorization": f"token {server.token}"}
    request = Request(server.url + path, body and json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=90) as response:
        return response.url, response.read().decode()


def command(*flags):
    return [sys.executable, "-m", "solitaire_widget", *flags]


@pytest.mark.parametrize("user", sampled(USERS, 2))
def test_the_lessons_open_trusted_on_our_kernel_and_other_settings_apply(user, folder, tmp_path):
    write_settings(USERS[user], tmp_path)
    flags = ["--config=JUPYTER_CONFIG_DIR/named.json"] if "named.json" in USERS[user] else []
    with Server(command(*flags), tmp_path) as server:
        assert fetch(server, "/")[0].partition("?")[0].endswith(f"/tree/{LESSON}")
        assert not list(tmp_path.glob("JUPYTER_RUNTIME_DIR/*file-to-run*"))
        cells = server.api(f"contents/{LESSON}")["content"]["cells"]
        assert {c["metadata"]["trusted"] for c in cells if c["cell_type"] == "code"} == {True}
        listed = {entry["name"] for entry in server.api("contents")["content"]}
        assert LESSON in listed
        assert "play.ipynb" not in listed

        session = {"path": LESSON, "type": "notebook", "kernel": {"name": "python3"}}
        started = json.loads(fetch(server, "/api/sessions", session)[1])["kernel"]["id"]
        (kernel,) = started_with(started)
        assert kernel.cmdline()[0] == sys.executable
        assert Path(kernel.cwd()) == folder
        connection = json.loads(Path(kernel.cmdline()[-1]).read_bytes())
        assert ("curve_publickey" in connection) == (CAN_ENCRYPT and user == "python files")


@pytest.mark.soak
def test_the_command_line_outranks_both_the_users_settings_and_ours(tmp_path):
    write_settings(USERS["python files"], tmp_path)
    flags = ["--FileContentsManager.preferred_dir=games", "--LabApp.default_url=/lab/tree/games"]
    flags += [f"--KernelSpecManager.allowed_kernelspecs={name}" for name in ("julia", "python3")]
    with Server(command(*flags), tmp_path) as server:
        address, page = fetch(server, "/")
    assert address.partition("?")[0].endswith("/lab/tree/games")
    assert '"preferredPath": "games"' in page


def test_only_what_leads_away_is_taken_out(tmp_path):
    kept = {
        "ServerApp": {"preferred_dir": str(tmp_path), "tornado_settings": {"root_dir": "x"}},
        "FileCheckpoints": {"root_dir": "/backups"},
        "KernelSpecManager": {"allowed_kernelspecs": set()},
    }
    settings = json.loads(json.dumps(kept, default=list)) | {
        "GatewayClient": {"url": "http://gateway.invalid", "request_timeout": 5},
        "ContentsManager": {"preferred_dir": str(tmp_path / "gone")},
    }
    confine(settings, tmp_path)
    assert settings == kept | {"GatewayClient": {"request_timeout": 5}, "ContentsManager": {}}

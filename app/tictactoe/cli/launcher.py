"""Puts the app in one user's desktop menu, by the freedesktop.org conventions."""

import re
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import platformdirs

from tictactoe import paths
from tictactoe.errors import TicTacToeError
from tictactoe.phrases import tr
from tictactoe.text import Text

_ENTRY = f"{paths.DESKTOP_ID}.desktop"
_PLACES = {
    f"desktop/{_ENTRY}": f"applications/{_ENTRY}",
    f"desktop/{paths.DESKTOP_ID}.metainfo.xml": f"metainfo/{paths.DESKTOP_ID}.metainfo.xml",
    f"desktop/{paths.DESKTOP_ID}.xml": f"mime/packages/{paths.DESKTOP_ID}.xml",
    "icons/app.svg": f"icons/hicolor/scalable/apps/{paths.DESKTOP_ID}.svg",
}


def install(_: Namespace) -> None:
    data = _data_folder()
    for source, place in _PLACES.items():
        text = paths.bundled("resources", source).read_text(encoding="utf-8")
        # A menu does not share the shell's PATH, so name this very installation.
        text = text.replace("Exec=tictactoe-gui", f"Exec={_quoted(sys.executable)} -P -m tictactoe")
        (data / place).parent.mkdir(parents=True, exist_ok=True)
        (data / place).write_text(text, encoding="utf-8")
    _refresh(data)
    print(tr("Tic-tac-toe is in your desktop menu now, and opens .ttt files."))


def remove(_: Namespace) -> None:
    data = _data_folder()
    for place in _PLACES.values():
        (data / place).unlink(missing_ok=True)
    _refresh(data)
    print(tr("Tic-tac-toe is off your desktop menu. Your games and settings are kept."))


def _data_folder() -> Path:
    if sys.platform in ("win32", "darwin"):
        raise TicTacToeError(Text("The launcher is for Linux and BSD desktops only."))
    return platformdirs.user_data_path()


def _quoted(argument: str) -> str:
    """The Desktop Entry Specification escapes twice: for the argument, then for the string."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _refresh(data: Path) -> None:
    tools = {"update-desktop-database": "applications", "update-mime-database": "mime"}
    for tool, folder in tools.items():
        if shutil.which(tool) and (data / folder).is_dir():
            subprocess.run([tool, data / folder], capture_output=True, check=False)

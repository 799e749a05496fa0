"""Keeps tests, benchmarks and tools away from the real home folder."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from tictactoe import paths

ROOT = Path(__file__).parent.parent


def environment(home):
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home / "local"),
        "WIN_PD_OVERRIDE_APPDATA": str(home / "roaming"),
        "XDG_RUNTIME_DIR": str(home / "run"),
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_STATE_HOME": str(home / "state"),
        "XDG_CACHE_HOME": str(home / "cache"),
        "LC_ALL": "C.UTF-8",
        "LANGUAGE": "",
        "PYTHONIOENCODING": "utf-8",
    }


def check(home):
    """Stop at once if any of the app's files would lie outside the scratch folders."""
    for path in (paths.library_file(), paths.settings_file(), paths.log_file()):
        if not path.is_relative_to(home):
            raise SystemExit(f"{path} lies outside the scratch folder {home}")


@contextmanager
def isolated_home():
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, environment(Path(home))),
    ):
        check(Path(home))
        yield Path(home)

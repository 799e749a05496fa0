"""Keeps tests, benchmarks and tools away from the real home folder."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).parent.parent


def environment(home):
    return {
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_STATE_HOME": str(home / "state"),
        # Shared, so that the kernels compile once.
        "XDG_CACHE_HOME": str(ROOT / "build" / "test-cache"),
        "LC_ALL": "C.UTF-8",
        "LANGUAGE": "",
    }


@contextmanager
def isolated_home():
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, environment(Path(home))),
    ):
        yield Path(home)

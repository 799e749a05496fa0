"""Running the real program, and the real X server for it."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial

import pytest

COMMAND = [sys.executable, "-m", "tictactoe"]
PATIENCE = int(os.environ.get("TEST_PATIENCE", 90))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs its desktop, or its fonts")
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no such thing")


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE
    while not (found := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def run(*words, stdin="", python=None, **environment):
    """`python` is code to run instead of the command. An environment value of None unsets it."""
    env = {k: v for k, v in (os.environ | environment).items() if v is not None}
    command = [sys.executable, "-c", python] if python else COMMAND
    return subprocess.run(
        [*command, *map(str, words)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=env,
        timeout=200,
    )


@contextmanager
def started(command, **options):
    if os.name == "posix":
        # A shell's background job ignores Ctrl+C, and its children would too.
        options["preexec_fn"] = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def program(name):
    """A system tool's path. Without it a test is skipped, except in CI."""
    if sys.platform != "linux":
        pytest.skip(f"{name} is for Linux")
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/libexec")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


@contextmanager
def x_server():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}

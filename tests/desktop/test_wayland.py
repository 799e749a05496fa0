"""Weston runs inside an X server, so that xdotool's keys reach the app as Wayland's."""

import os
import subprocess
from contextlib import ExitStack

from tests.desktop.watching import finished_game, keyboard
from tests.running import COMMAND, eventually, program, started, x_server

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def test_a_whole_game_is_played_with_no_variable_that_names_the_display(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    weston = [program("weston"), "--backend=x11-backend.so", "--use-pixman", "--no-config"]
    weston += ["--shell=kiosk-shell.so", "--socket=wayland-0"]
    with ExitStack() as stack:
        outer = os.environ | stack.enter_context(x_server()) | {"XDG_RUNTIME_DIR": str(folder)}
        stack.enter_context(started(weston, env=outer, **QUIET))
        press = keyboard(outer, "Weston")
        eventually((folder / "wayland-0").exists)
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        inner = {name: value for name, value in outer.items() if name not in hidden}
        stack.enter_context(started([*COMMAND, "--level", "best"], env=inner))
        match = finished_game(press)
    assert len(match.moves) >= 6
    assert match.outcome.winner != "x"

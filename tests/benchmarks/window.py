"""The real window under Xvfb, beside a bare PyQt6 window."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.figures import Figure, at_most
from tests.isolation import ROOT, isolated_home
from tests.running import x_server

GOMOKU = ("--game", "gomoku", "--level", "best")


def probe(display, *words):
    command = [sys.executable, Path(__file__).with_name("probe.py"), *words]
    start = time.time()
    found = json.loads(subprocess.check_output(command, env=os.environ | display))
    return found | {"launch": 1000 * (found.get("painted", start) - start)}


def side_by_side(*measures, runs=21):
    """The median of each figure, with the measures taking turns."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    columns = zip(*rounds, strict=True)
    return [{key: median(run[key] for run in column) for key in column[0]} for column in columns]


def launch():
    with isolated_home(), x_server() as display:
        # As after any first launch, the bytecode is ready.
        probe(display | {"PYTHONDONTWRITEBYTECODE": ""}, "launch")
        form, ours = side_by_side(
            lambda: probe(display, "form", ROOT / "ui" / "settings_dialog.ui"),
            lambda: probe(display, "launch"),
        )
        work = "Launch to first paint, against a window with one plain form"
        yield at_most(work, ours["launch"], form["launch"], 2.5)
        yield at_most("Memory at launch, likewise", ours["memory"], form["memory"], 1.6, "MB")
        timers = probe(display, "idle")["timers"]
        yield Figure("Timer events in 3 idle seconds", str(timers), "none", not timers)


def first_reply():
    for game in ("gomoku", "ultimate"):
        with isolated_home() as home, x_server() as display:
            cold = display | {"XDG_CACHE_HOME": str(home / "cache")}
            wait = probe(cold, "reply", "--game", game, "--level", "best")["reply"]
        work = f"`best`'s first reply at `{game}`, with nothing compiled"
        yield Figure(work, f"{wait:.1f} s", "under 3 s", wait < 3)


def responsiveness():
    with isolated_home(), x_server() as display:
        found = probe(display, "search", *GOMOKU, "--seconds", "60", "--moves", "h8 h9 i9 g7")
        yield at_most(
            "Frame gap during a Gomoku search, against idle", found["search"], found["idle"], 2
        )
        yield at_most("… in Study, with the engine's lines", found["values"], found["idle"], 2)
        yield at_most("Slowest of 11 cancels, against one frame", found["cancel"], 16, 3)


def memory():
    with isolated_home(), x_server() as display:
        bare, found = probe(display, "bare"), probe(display, "games", *GOMOKU)
        yield at_most(
            "Peak memory at Gomoku, against a bare window", found["peak"], bare["memory"], 8, "MB"
        )
        yield at_most(
            "Memory after 200 games, against after 30", found["late"], found["early"], 1.05, "MB"
        )


BENCHMARKS = [launch, first_reply, responsiveness, memory]

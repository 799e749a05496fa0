"""The real window under Xvfb, beside a bare PyQt6 window."""

import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.figures import Figure, at_most, seconds
from tests.isolation import ROOT, isolated_home
from tests.running import run, x_server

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


def launch(most=3.3):
    with isolated_home(), x_server() as display:
        # As after any first launch, the bytecode is ready.
        probe(display | {"PYTHONDONTWRITEBYTECODE": ""}, "launch")
        form, ours = side_by_side(
            lambda: probe(display, "form", ROOT / "ui" / "settings_dialog.ui"),
            lambda: probe(display, "launch"),
        )
        work = "Launch to first paint, against a window with one plain form"
        yield at_most(work, ours["launch"], form["launch"], most)
        yield at_most("Memory at launch, likewise", ours["memory"], form["memory"], 1.6, "MB")
        timers = probe(display, "idle")["timers"]
        yield Figure("Timer events in 3 idle seconds", str(timers), "none", not timers)


def launch_goal():
    yield next(launch(2.5))


def first_answer():
    def answer(game):
        with isolated_home():
            words = "analyze", "--game", game, "--moves", "b2", "--seconds", 0.01
            return {"time": 1000 * seconds(lambda: run(*words).check_returncode())}

    gomoku, classic = side_by_side(partial(answer, "gomoku"), partial(answer, "classic"), runs=7)
    work = "A process's first Gomoku answer with an empty home, against its first classic one"
    yield at_most(work, gomoku["time"], classic["time"], 3)


def lab():
    with isolated_home(), x_server() as display:
        found = probe(display, "lab", "--game", "classic", "--two-players")
    for key, work in (
        ("pruned", "Frame gap in the Lab, at one step of the classic search a frame"),
        ("expanded", "… with all of that tree expanded, and painted on every frame"),
        ("tracing", "… while the unpruned tree is traced"),
        ("counting", "… while stepping through it as its savings are counted"),
        ("stepping", "… and afterwards"),
    ):
        yield at_most(work, found[key], found["idle"], 2)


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
        found = probe(display, "games", *GOMOKU)
    peak = found["peak"]
    yield Figure("Peak memory of the window at Gomoku", f"{peak:.0f} MB", "200 MB", peak <= 200)
    yield at_most("… after 100 games, against 30", found["late"], found["early"], 1.05, "MB")


QUICK = [launch, first_answer, responsiveness, lab]
LONG = [launch_goal, memory]

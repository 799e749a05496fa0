"""How long a class takes to check, and an example's strength."""

import json
import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import tictactoe
from tests.benchmarks.figures import Figure, seconds
from tests.isolation import ROOT
from tests.running import COMMAND
from tests.students import LESSON

CLASS = 30


def example_against_medium():
    bot = ROOT / "resources" / "bots" / "lines.py"
    result = tictactoe.match(bot, "medium", "5x5k4", games=200, seed=1)
    low, high = result.interval
    counts = f"+{result.wins} ={result.draws} -{result.losses}"
    measured = f"{result.score:.1%} ({counts}), 95% interval {low:.1%} to {high:.1%}"
    yield Figure("`5x5k4`: `lines.py` against `medium`", measured, "all above 50%", low > 0.5)


def two_cores():
    """Linux only. Each program is the lesson's minimax, with no pruning."""
    cores = sorted(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder:
        for number in range(CLASS):
            Path(folder, f"student{number}.py").write_text(LESSON[2])
        one, two = (seconds(partial(_check_all, folder, cores[:count])) for count in (1, 2))
    measured = f"{one / two:.2f}× ({two:.0f} s against {one:.0f} s)"
    work = f"Checking {CLASS} plain minimax programs: the speed on two cores, against one"
    yield Figure(work, measured, "at least 1.7×", one >= 1.7 * two)


def _check_all(folder, cores):
    command, pin = [*COMMAND, "check", folder, "--json"], partial(os.sched_setaffinity, 0, cores)
    bots = json.loads(subprocess.check_output(command, preexec_fn=pin))["bots"]
    assert [bot["mark"] for bot in bots] == [100] * CLASS


QUICK = [example_against_medium]
LONG = [two_cores]

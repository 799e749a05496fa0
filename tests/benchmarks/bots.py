"""What a child process costs a bot, and how strong the lesson's example is."""

import runpy
import tempfile
from pathlib import Path
from statistics import median

import tictactoe
from tests.benchmarks.figures import Figure, at_most, seconds
from tests.isolation import ROOT

GAMES, RUNS = 1000, 5
TRIVIAL = "def choose_move(position):\n    return position.legal_moves[0]\n"


def _in_one_process(choose_move):
    for _ in range(GAMES):
        position = tictactoe.position("classic")
        while not position.result:
            position = position.play(choose_move(position))


def child_processes():
    with tempfile.TemporaryDirectory() as folder:
        (bot := Path(folder, "bot.py")).write_text(TRIVIAL)
        choose_move = runpy.run_path(str(bot))["choose_move"]
        ours, bare = [], []
        for _ in range(RUNS):
            ours.append(seconds(lambda: _whole_match(bot)))
            bare.append(seconds(lambda: _in_one_process(choose_move)))
    work = f"{GAMES:,} classic games between two trivial bots, against the loop in one process"
    yield at_most(work, 1000 * median(ours), 1000 * median(bare), 20)


def _whole_match(bot):
    result = tictactoe.match(bot, bot, games=GAMES)
    assert result.forfeits == result.opponent_forfeits == 0


def example_against_medium():
    bot = ROOT / "resources" / "bots" / "lines.py"
    result = tictactoe.match(bot, "medium", "5x5k4", games=200, seed=1)
    low, high = result.interval
    counts = f"+{result.wins} ={result.draws} -{result.losses}"
    measured = f"{result.score:.1%} ({counts}), 95% interval {low:.1%} to {high:.1%}"
    yield Figure("`5x5k4`: `lines.py` against `medium`", measured, "all above 50%", low > 0.5)


BENCHMARKS = [child_processes, example_against_medium]

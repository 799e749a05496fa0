"""What a child process costs a bot, how long a class takes to check, and an example's strength."""

import runpy
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import tictactoe
from tests.benchmarks.figures import Figure, at_most, seconds
from tests.isolation import ROOT
from tests.students import LESSON, RIGHT, SLIPS, edited

GAMES, RUNS, CLASS = 1000, 5, 30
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


def marking():
    with tempfile.TemporaryDirectory() as folder:
        sources = cycle(
            [RIGHT["minimax"], TRIVIAL, SLIPS["one diagonal"][1], SLIPS["two plies"][1]]
        )
        for number, source in enumerate(islice(sources, CLASS)):
            Path(folder, f"student{number}.py").write_text(source)
        took = seconds(lambda: _check_all(folder))
        yield Figure(
            f"Checking {CLASS} bots that answer at once", f"{took:.0f} s", "under 60 s", took < 60
        )
        copying = "[list(row) for row in board]", "__import__('copy').deepcopy(board)"
        (plain := Path(folder, "tictactoe.py")).write_text(edited(LESSON[2], *copying))
        took = seconds(lambda: _check_all(plain))
        work = "Checking a minimax with no pruning, which copies its board with `deepcopy`"
        yield Figure(work, f"{took:.0f} s", "under 120 s", took < 120)


def _check_all(bots):
    assert not any(report.error for report in tictactoe.check(bots).bots)


BENCHMARKS = [child_processes, marking, example_against_medium]

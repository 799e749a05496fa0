"""Every command and number in the lesson is true, in both languages."""

import doctest
import re
import shlex

import pytest

import tictactoe
from tests.isolation import ROOT
from tests.running import run
from tests.searches import LECTURE, LECTURES_CUT, narrate
from tests.students import LESSON, SKELETON
from tictactoe.engine.scores import WIN
from tictactoe.lab.experiment import Evaluation, Setup, Switches, counted_lines
from tictactoe.lab.trace import ROOT as TOP
from tictactoe.rules import Mark

ENGLISH, CHINESE, OWN_ENGLISH, OWN_CHINESE = (
    (ROOT / "docs" / f"{name}{language}.md").read_text(encoding="utf-8")
    for name in ("alpha-beta", "minimax")
    for language in ("", ".zh-CN")
)
BLOCK = re.compile(r"```\w+\n.*?```", re.S)
NUMBER = re.compile(r"(?<![\w,])[+−]?\d+(?:,\d{3})*[₀-₉]*(?![a-z])", re.A)
EXAMPLE = re.compile(r"```sh\n([^`]*)```(?:\n\n```text\n([^`]*)```)?")
EXAMPLES = EXAMPLE.findall(ENGLISH)
BOTS = dict(re.findall(r"```python\n# (\w+\.py)\n([^`]*)```", ENGLISH))


def numbers(page):
    return NUMBER.findall(BLOCK.sub("", page))


def values(narrator, number):
    trace = narrator.trace
    return {
        trace.position.variant.grid.name(trace.node(child).move): (
            narrator.value(narrator.state(child, trace.last_step))
        )
        for child in trace.searched(number)
    }


@pytest.mark.parametrize(
    ("english", "chinese"), [(ENGLISH, CHINESE), (OWN_ENGLISH, OWN_CHINESE)], ids=["lecture", "own"]
)
def test_both_pages_have_the_same_code_and_the_same_numbers(english, chinese):
    assert BLOCK.findall(chinese) == BLOCK.findall(english)
    assert numbers(chinese) == numbers(english)


@pytest.mark.slow
@pytest.mark.parametrize("step", range(len(LESSON)))
def test_each_check_of_the_students_minimax_says_what_the_page_says(step, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_minimax.py").write_text(LESSON[step])
    command, shown = EXAMPLE.findall(OWN_ENGLISH)[step]
    printed = run(*command.split()[1:]).stdout
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.slow
@pytest.mark.parametrize(("commands", "shown"), EXAMPLES, ids=[c[10:60] for c, _ in EXAMPLES])
def test_each_command_prints_or_saves_what_the_page_says(commands, shown, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, source in BOTS.items():
        (tmp_path / name).write_text(source)
    for _, *words in map(shlex.split, commands.splitlines()):
        # The game that the window would open is started in the terminal.
        done = run(*["play"] * words[0].startswith("--"), *words)
        assert done.returncode == 0, done.stderr
        checker = doctest.OutputChecker()
        assert checker.check_output(shown or "...", done.stdout, doctest.ELLIPSIS), done.stdout
        if "--out" in words:
            assert (tmp_path / words[-1]).stat().st_size > 5_000


def test_the_lesson_quotes_the_real_source():
    (quoted,) = re.findall(r"```python\n(.*)\n```", ENGLISH)
    assert quoted in (ROOT / "app/tictactoe/engine/alphabeta.py").read_text(encoding="utf-8")
    assert SKELETON in OWN_ENGLISH
    assert BOTS["second.py"] in (ROOT / "resources/bots/lines.py").read_text(encoding="utf-8")


def test_the_counts_of_positions():
    (whole,) = re.findall(r"([\d,]+) positions", EXAMPLES[1][1])  # That command is run above.
    switches = [Switches(*(index < on for index in range(4))) for on in range(1, 5)]
    setups = [Setup(switches=each, plain=True) for each in switches]
    counts = [f"{narrate(tictactoe.position(), setup).trace.nodes:,}" for setup in setups]
    assert re.findall(r"\| ([\d,]+) \|", ENGLISH) == [whole, *counts]
    unpruned = narrate(tictactoe.position("classic", LECTURE), Setup(switches=Switches(False)))
    assert f"this tree has {unpruned.trace.nodes} positions" in ENGLISH
    # No other large number has slipped into the prose.
    large = {number for number in numbers(ENGLISH) if len(number.strip("+−₁₂₃₄₅")) > 1}
    assert large == {whole, *counts, str(unpruned.trace.nodes)}


def test_the_story_of_minimax():
    position = tictactoe.position("classic", board="..o/.ox/xox x")
    narrator = narrate(position, Setup(switches=Switches(False, False, False)))
    a3, b3, a2 = (values(narrator, child) for child in narrator.trace.searched(TOP))
    assert (a3["b3"], a2["b3"], set(b3.values()) - {"+1"}) == ("−1", "−1", {"0"})


def test_the_ranks_of_quick_and_slow_wins():
    narrator = narrate(tictactoe.position())
    ranked = [narrator.score(score) for score in (WIN - 3, WIN - 5, 4 - WIN, 2 - WIN)]
    assert "ranks {} above {}, and {} above {}".format(*ranked) in ENGLISH


def test_the_story_of_the_cut():
    narrator = narrate(tictactoe.position("classic", LECTURE))
    told = [narrator.step(step) for step in range(LECTURES_CUT - 4, LECTURES_CUT + 1)]
    assert [told[0], told[3]] == [
        "a2 returns 0 to MAX. That is better for MAX, so α rises to 0.",
        "a2 returns −1 to MIN. That is better for MIN, so β falls to −1. Now α ≥ β.",
    ]
    assert (told[1].startswith("MAX tries c1"), told[4].startswith("Cut ")) == (True, True)
    assert "rises to 0" in ENGLISH and "falls to −1" in ENGLISH
    assert f"--step {LECTURES_CUT} --out cut.png" in ENGLISH


def test_the_lines_of_the_leaf_and_the_value_of_the_bots_game():
    lines = counted_lines(tictactoe.position("classic", "b2 a3"), Evaluation.OPEN_LINES)
    assert f"X has {len(lines[Mark.X])} and O has {len(lines[Mark.O])}." in ENGLISH
    assert tictactoe.solve(tictactoe.position("5x5k4")).value == "draw"

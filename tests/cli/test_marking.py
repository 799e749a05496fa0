"""Marking a class, with `check` and `tournament`."""

import csv
import json

import pytest

import tictactoe
from tests.running import run
from tests.students import RIGHT, SLIPS, edited
from tictactoe.cli.main import main

CHOOSING = "import tictactoe\ndef choose_move(position):\n    {}\n"
CLASS = {
    "ana/bot.py": RIGHT["minimax"],
    "ana/runner.py": "import pygame",
    "ben/bot.py": SLIPS["utility upside down"][1],
    "=cmd.py": CHOOSING.format("return tictactoe.choose_move(position)"),
    "broken.py": "def minimax(board:",
    "endless.py": CHOOSING.format("while True: pass"),
    "noisy.py": CHOOSING.format("while True: print('x' * 999)"),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, source in CLASS.items():
        (file := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source)
    return tmp_path / "class"


def marks(*words):
    done = run(*words, "--json", "--csv", "marks.csv")
    assert (done.returncode, done.stderr) == (0, "")
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        return json.loads(done.stdout), {row["name"]: row for row in csv.DictReader(file)}


@pytest.mark.slow
def test_a_bot_that_fails_costs_only_its_own_check(folder):
    found, rows = marks("check", folder, "--seconds", 1)
    bots = {bot["name"]: bot for bot in found["bots"]}
    assert {name: (bot["right"], bot["uses_engine"]) for name, bot in bots.items()} == {
        "=cmd.py": (4520, True),
        "ana/bot.py": (4520, False),
        "ben/bot.py": (1864, False),
        **dict.fromkeys(("broken.py", "endless.py", "noisy.py"), (0, False)),
    }
    for name, cause in (
        ("broken", "SyntaxError"),
        ("endless", "out of time"),
        ("noisy", "out of time"),
    ):
        assert cause in bots[f"{name}.py"]["error"]
    assert set(bots["ben/bot.py"]["example"]) == {"board", "move", "best"}
    assert (rows["'=cmd.py"]["wrong"], rows["ben/bot.py"]["slip"]) == ("0", "sign")
    assert found["passed_over"] == [str(folder / "ana" / "runner.py")]


@pytest.mark.slow
def test_a_bot_that_fails_costs_only_its_own_games(folder):
    found, rows = marks("tournament", folder, "--seconds", 1, "--seed", 1)
    table = [(row["name"], row["points"], row["forfeits"]) for row in found["standings"]]
    assert table[:3] == [("=cmd.py", 9, 0), ("ana/bot.py", 9, 0), ("ben/bot.py", 6, 0)]
    assert ("broken.py", 0, 10) in table
    assert {row["games"] for row in found["standings"]} == {10}
    assert float(rows["ana/bot.py"]["'=cmd.py"]) == 1


@pytest.mark.slow
def test_a_tournament_waits_only_once_for_a_minimaxs_first_move(tmp_path):
    wait = (
        "    if board == [[None] * 3] * 3:\n"
        "        open(__file__ + '.log', 'a').write('.'), __import__('time').sleep(0.6)\n"
        "    cells ="
    )
    (file := tmp_path / "slow.py").write_text(edited(RIGHT["minimax"], "    cells =", wait))
    result = tictactoe.tournament(file, "best", games=6)
    assert ([row.points for row in result.standings], (tmp_path / "slow.py.log").read_text()) == (
        [3, 3],
        ".",
    )


def test_a_match_tells_two_files_of_one_name_apart_and_a_perfect_bot_to_check(folder, capsys):
    assert main(["match", "class/ana/bot.py", "class/ben/bot.py", "--games", "2"]) == 0
    assert capsys.readouterr().out.startswith("ana/bot.py against ben/bot.py")
    assert main(["match", "class/ana/bot.py", "best", "--games", "2"]) == 0
    printed = capsys.readouterr().out
    assert ("tictactoe check" in printed, "--games" in printed) == (True, False)


def test_a_matchs_result_shows_the_forfeits_of_a_function():
    shown = repr(tictactoe.match(lambda position: 1 / 0, "easy", games=2))
    assert "-2; 2 forfeited: <lambda>, line" in shown and "ZeroDivisionError" in shown


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("check nobody.py", "no level or file"),
        ("check empty", "There is no bot in empty"),
        ("check --csv class/broken.py class/noisy.py", "would overwrite"),
        ("check class --csv nowhere/marks.csv", "Cannot save"),
        ("tournament best", "at least two"),
        ("tournament best easy --games 0", "not a number of games"),
    ],
)
def test_bad_input_is_refused_before_any_work(words, cause, folder, capsys):
    folder.with_name("empty").mkdir()
    assert main(words.split()) == 2
    printed = capsys.readouterr()
    assert (cause in printed.err, printed.out) == (True, "")

"""--board, and who sits in the terminal game."""

import json

import pytest

import tictactoe
from tests.running import run
from tictactoe import paths

BOARD = "o.x/x../xoo x"


def test_board_applies_wherever_moves_do():
    assert json.loads(run("solve", "--board", BOARD, "--json").stdout)["move"] == "b2"
    found = json.loads(run("analyze", "--board", BOARD, "--moves", "b3", "--json").stdout)
    assert (found["to_move"], found["moves"]["b2"]["value"]) == ("o", "win")
    assert "You win!" in run("play", "--board", BOARD, "--first", "human", stdin="b2\n").stdout


def test_replaying_what_show_prints_gives_the_final_position():
    text = '[Board "x../.o./... o"] 1... c1 (1... b3) 2. a1'
    shown = json.loads(run("show", "-", "--json", stdin=text).stdout)
    position = tictactoe.position(shown["game"], shown["moves"], shown["board"])
    assert (position.board, shown["to_move"]) == ("x../.o./x.o o", "o")
    assert json.loads(run("show", "-", "--json", stdin="b2").stdout)["board"] is None


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["solve", "--board", "xxx/ooo/..."], "Both sides"),
        (["play", "--board", "x"], "wrong size"),
        (["play", "--o", "nobody.py"], "no level or file"),
        (["play", "--o", "easy", "--level", "hard"], "take the place of"),
    ],
)
def test_refusals(words, cause):
    done = run(*words)
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)


def test_a_bot_takes_either_seat_and_its_prints_and_failures_show(tmp_path):
    bot = tmp_path / "mine.py"
    bot.write_text("def choose_move(position):\n    print('hello')\n    return 'b2'\n")
    done = run("play", "--x", bot, stdin="a1\n")
    assert "mine.py played b2" in done.stdout
    assert "illegal move" in done.stdout
    assert "X forfeited. You win!" in done.stdout
    assert "mine.py: hello" in done.stderr
    assert "mine.py played b2" in run("play", "--o", bot, stdin="a1\n").stdout
    assert not paths.settings_file().exists()


def test_two_computers_play_to_the_end():
    assert "A draw" in run("play", "--x", "best", "--o", "best").stdout


@pytest.mark.slow
def test_a_resumed_game_waits_before_it_starts_a_bot(tmp_path):
    bot, started = tmp_path / "mine.py", tmp_path / "started"
    bot.write_text(f"open({str(started)!r}, 'w')\ndef choose_move(p): return p.legal_moves[0]\n")
    run("play", "--x", bot, stdin="undo\n")
    run("play", "--x", bot, "--o", bot, "--game", "vanishing", stdin="undo\n")
    started.unlink()
    assert "paused" in run("play").stdout
    assert not started.exists()
    run("play", stdin="go\n")
    assert started.exists()

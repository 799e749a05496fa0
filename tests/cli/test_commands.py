import json
import os
import re
import signal
import subprocess
from importlib.metadata import version

import pytest

import tictactoe
from tests.running import COMMAND, linux_only, posix_only, program, run, started, x_server
from tictactoe import paths
from tictactoe.gui.common import display

NO_DISPLAY = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def as_json(*words, **options):
    return json.loads(run(*words, "--json", **options).stdout)


def test_help_and_version():
    assert "warm-up" in run("--help").stdout
    assert run("--version").stdout.split() == ["tictactoe", version("tictactoe-qt")]


@pytest.mark.parametrize("command", ["", "play", "match", "tree", "convert", "puzzle", "hint"])
def test_help_follows_the_language(command):
    paths.settings_file().parent.mkdir(parents=True)
    paths.settings_file().write_text("[General]\nlanguage=zh_CN\n")
    shown = run(*command.split(), "--help", PYTHONIOENCODING="utf-8").stdout
    assert shown.startswith("用法")
    assert not re.search(r"\b(the|a|of|options|show this)\b", shown)


@pytest.mark.slow
def test_analyze_and_solve():
    found = as_json("analyze", "--game", "3x3k3", "--moves", "a1 a2 b1 b2")
    assert (found["game"], found["to_move"], found["line"]) == ("classic", "x", ["c1"])
    assert found["moves"]["c1"] == {"value": "win", "plies": 1, "score": None}
    assert as_json("--game", "misere", "solve").items() >= {"value": "draw", "move": "b2"}.items()
    assert "win in 3" in run("analyze", "--moves", "b2 b1").stdout
    assert "Unproven" in run("solve", "--game", "gomoku", "--seconds", "0.05").stdout


def test_show_and_review_read_standard_input():
    game = "a1 b2 c3 a3 c1 a2 b1"
    shown = as_json("show", "-", stdin=game)
    assert (shown["game"], shown["moves"], shown["result"]) == ("classic", game.split(), "x")
    moves = as_json("review", "-", stdin=game, LC_ALL="zh_CN.UTF-8")["moves"]
    assert [move["grade"] for move in moves] == ["best"] * 3 + ["blunder"] + ["best"] * 3
    assert moves[-1] == {
        "move": "b1",
        "grade": "best",
        "best": ["c2", "b1"],
        "reason": "b1 wins the game.",
        "chance": 1,
        "counts": True,
    }
    assert "The game turned at move 4." in run("review", "-", stdin=game).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", "--game", "4x4k9"], "K runs from 3 to 8"),
        (["play", "--level", "\x1b[2J"], "no level"),
        (["play", "--first", "me"], "--first"),
        (["analyze", "--moves", "b2 b2"], "taken"),
        (["analyze", "--seconds", "nan"], "not a number of seconds"),
        (["solve", "--moves", "a1 b1 a2 b2 a3"], "game is over"),
        (["show"], "FILE"),
        pytest.param(["show", "/dev/zero"], "larger than 64 MB", marks=posix_only),
        (["play", "no such\nfile"], "no such file"),
        (["--frobnicate"], "--frobnicate"),
        (["analyse"], 'there is "analyze"'),
    ],
)
def test_bad_input_is_one_line_and_status_2(words, cause):
    done = run(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert "\x1b" not in done.stderr


def test_a_game_through_a_pipe():
    typed = "zz\n9 9\nb2 a1\nB2\nb2\n0 2\nundo\nredo\nhint\nhelp\nａ２\na1\nc2\nb1\nquit\nnew\n"
    done = run("play", "--two-players", stdin=typed)
    for said in ("not a cell", "off the board", "one move at a time", "b2 is taken", "O played c3"):
        assert said in done.stdout
    assert "X wins!" in done.stdout
    assert "ended at move 5" in done.stdout
    assert (done.returncode, done.stderr, "\x1b" in done.stdout) == (0, "", False)


def test_the_computer_replies_the_same_for_a_seed_and_the_game_resumes():
    words = ("play", "--game", "classic", "--first", "computer", "--seed", "3", "--level", "easy")
    first = run(*words).stdout
    assert run(*words).stdout == first
    assert first.split("\n")[-3].startswith("The computer played")
    assert run("play").stdout.split("\n")[-3] == first.split("\n")[-3]
    assert not paths.settings_file().exists()


def test_ultimate_is_drawn_with_its_boards():
    rows = run("play", "--game", "ultimate", "--two-players", "--moves", "e5").stdout.split("\n")
    assert " 5 | .  .  . | _ [X] _ | .  .  . | row 4" in rows


@posix_only
@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_declines(no_colour, coloured):
    ours, theirs = os.openpty()
    env = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm"}
    subprocess.run([*COMMAND, "show", "-"], input=b"b2", stdout=theirs, env=env, check=True)
    os.close(theirs)
    with os.fdopen(ours, "rb", 0) as screen:
        assert (b"\x1b[" in screen.read(4096)) == coloured


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    "words",
    [[], ["--game", "gomoku", "--first", "computer", "--level", "best", "--seconds", "600"]],
)
def test_ctrl_c_leaves_cleanly_at_the_prompt_and_during_a_search(words):
    with started([*COMMAND, "play", *words], **PIPES) as process:
        while not any(
            word in process.stdout.readline() for word in ["thinking" if words else "turn"]
        ):
            pass
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(2 if words else 0.1)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), "Traceback" in process.stderr.read()) == (0, False)


@linux_only
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":4321"}])
def test_with_no_display_the_game_starts_in_the_terminal(display):
    done = run(stdin="b2\n", **NO_DISPLAY | display)
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "no display" in done.stderr
    assert "The computer played" in done.stdout


@pytest.mark.parametrize("library", ["libxcb-cursor.so.0", "libxcb-keysyms.so.1", "libEGL.so.1"])
def test_a_library_that_cannot_load_is_named_in_one_line(library, tmp_path):
    (tmp_path / library).touch()
    with x_server() as display:
        done = run(LD_LIBRARY_PATH=str(tmp_path), **display)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"library {library}." in done.stderr


def test_the_terminal_plays_where_qt_cannot_load():
    script = "import sys; sys.modules['PyQt6'] = None; import tictactoe.__main__"
    assert "Your turn" in run("play", python=script, LC_ALL="zh_CN.UTF-8").stdout


@linux_only
def test_the_terminal_speaks_chinese_only_where_it_can_show_it():
    chinese = {"LC_ALL": "zh_CN.UTF-8", "stdin": "zz\n"}
    assert "“zz”不是格子" in run("play", PYTHONIOENCODING="utf-8", **chinese).stdout
    plain = run("play", "--game", "misere", PYTHONIOENCODING="ascii", **chinese).stdout
    assert plain.isascii()
    assert plain.startswith("Misere: You")


@linux_only
def test_the_launcher_installs_validates_and_removes(home):
    assert run("install-launcher").returncode == 0
    data = home / "data"
    ours = [file for file in data.rglob(f"{paths.DESKTOP_ID}*") if file.is_file()]
    assert len(ours) == 4
    (entry,), (metainfo,) = data.rglob("*.desktop"), data.rglob("*.metainfo.xml")
    checks = [
        [program("desktop-file-validate"), entry],
        [program("appstreamcli"), "validate", "--no-net", metainfo],
        [program("update-mime-database"), data / "mime"],
    ]
    for check in checks:
        done = subprocess.run(check, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
    assert "application/x-tictactoe:*.ttt" in (data / "mime" / "globs2").read_text()
    assert tictactoe.__name__ in entry.read_text().split("Exec=")[1].split("\n")[0]
    assert run("remove-launcher").returncode == 0
    assert not any(file.exists() for file in ours)


def test_a_file_that_will_not_open_still_gets_a_window_that_says_why(tmp_path):
    (tmp_path / "bad.ttt").write_text("b2 b2")
    script = f"""
from PyQt6.QtWidgets import QApplication
from tictactoe.cli.main import main
def look():
    windows = (w for w in QApplication.topLevelWidgets() if hasattr(w, "board"))
    print(*(w.notices.noticeLabel.text() for w in windows))
    return 0
QApplication.exec = staticmethod(look)
main([{str(tmp_path / "bad.ttt")!r}])
"""
    done = run(python=script)
    assert "b2 is taken" in done.stdout
    assert "b2 is taken" in done.stderr


def test_wayland_is_found_under_its_default_name(home, monkeypatch):
    for name in NO_DISPLAY:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(display, "_HAS_OWN_DISPLAY", False)
    assert not display.is_available()
    (home / "run").mkdir(parents=True)
    (home / "run" / "wayland-0").touch()
    assert display.is_available()

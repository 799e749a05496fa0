"""The bundle named by BUNDLE, installed for a user who has no Python. See docs/bundles.md."""

import json
import os
import subprocess
import sys
import tarfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.desktop.watching import finished_game, keyboard, stored_moves
from tests.isolation import ROOT
from tests.running import eventually, started, x_server

WINDOWS = sys.platform == "win32"
pytestmark = pytest.mark.skipif(not os.environ.get("BUNDLE"), reason="BUNDLE is not set")


def install(folder):
    packed = Path(os.environ["BUNDLE"]).resolve()
    if WINDOWS:
        # NSIS reads the rest of the line as the folder, and no quotes around it.
        subprocess.run(f'"{packed}" /S /D={folder / "tictactoe"}', check=True)
    else:
        with tarfile.open(packed) as archive:
            archive.extractall(folder, filter="data")
    return folder / "tictactoe"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return install(tmp_path_factory.mktemp("bundle") / "my games")


@pytest.fixture
def env(home, tmp_path):
    kept = ("HOME", "USERPROFILE", "WIN_PD_", "XDG_", "LC_", "SYSTEMROOT", "TEMP", "WINE")
    return {name: value for name, value in os.environ.items() if name.startswith(kept)} | {
        "PATH": str(tmp_path / "nothing"),
        "XDG_CACHE_HOME": str(home / "cache"),
    }


@pytest.fixture
def run(app, env, tmp_path):
    def run(program, *words, stdin=""):
        command = [app / program, *map(str, words)]
        options = {"capture_output": True, "encoding": "utf-8", "cwd": tmp_path, "timeout": 600}
        done = subprocess.run(command, input=stdin, env=env, errors="replace", **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.mark.skipif(WINDOWS, reason="needs xdotool")
def test_the_window_plays_classic_and_then_gomoku_at_once(app, env):
    with ExitStack() as stack:
        env |= stack.enter_context(x_server())
        with started([app / "tictactoe-gui", "--level", "best"], env=env):
            assert finished_game(keyboard(env, "Classic")).outcome.winner != "x"
        with started([app / "tictactoe-gui", "--game", "gomoku", "--level", "best"], env=env):
            keyboard(env, "Gomoku")("h", "8", "Return")
            eventually(lambda: stored_moves("gomoku") == 2)


@pytest.mark.skipif(not WINDOWS, reason="the test above does more")
def test_the_window_opens_and_the_computer_moves(app, env):
    for game in ("classic", "gomoku"):
        words = ["--game", game, "--moves", "b2", "--o", "best"]
        with started([app / "tictactoe-gui", *words], env=env):
            eventually(lambda game=game: stored_moves(game) == 2)


def test_its_kernels_are_ready_for_the_commands_and_the_brain(run):
    assert "The computer played" in run("tictactoe", "play", stdin="b2\n")
    assert run("tictactoe", "solve", "--game", "4x4k3").startswith("X wins")
    four = "START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE\nEND\n"
    assert run("pbrain-tictactoe", stdin=four).split() == ["OK", "4,0"]


def test_it_runs_a_bot_and_a_script(run, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import fractions, statistics\n"
        "def choose_move(position):\n    return position.legal_moves[0]\n"
    )
    found = json.loads(run("tictactoe", "match", "bot.py", "best", "--games", 2, "--json"))
    assert (found["losses"], found["causes"]) == (2, {})
    (tmp_path / "script.py").write_text("import tictactoe as t; print(t.solve(t.position()).value)")
    assert run("tictactoe-python", "script.py").strip() == "draw"


def test_a_script_can_start_worker_processes(run, tmp_path):
    (tmp_path / "script.py").write_text(
        "import multiprocessing\n"
        "if __name__ == '__main__':\n"
        "    with multiprocessing.get_context('spawn').Pool(1) as pool:\n"
        "        print(pool.apply_async(abs, [-7]).get(60))\n"
    )
    assert run("tictactoe-python", "script.py").strip() == "7"


def test_it_has_its_puzzles_readers_pictures_and_language(run, env, tmp_path):
    assert json.loads(run("tictactoe", "puzzle", "--game", "renju", "--json"))["game"] == "renju"
    (tmp_path / "game.sgf").write_bytes("(;GM[4]SZ[15]PB[Иванов Сергей];B[hh])".encode("cp1251"))
    assert "Иванов" in str(json.loads(run("tictactoe", "show", "game.sgf", "--json")))
    run("tictactoe", "tree", "--moves", "b2 a1 c3 a3", "--out", "tree.png")
    assert (tmp_path / "tree.png").read_bytes().startswith(b"\x89PNG")
    env |= {"LC_ALL": "zh_CN.UTF-8"}
    assert WINDOWS or "显示版本" in run("tictactoe", "--help")


def test_it_carries_every_resource_and_plays_swap2(app, run):
    [package] = app.rglob("tictactoe/resources")
    wanted = {file.relative_to(ROOT) for file in (ROOT / "resources").rglob("*.*")}
    missing = {file for file in wanted if not (package.parent / file).exists()}
    assert {file.suffix for file in missing} == {".ts"}
    words = "match", "easy", "easy", "--opening-rule", "swap2", "--games", 1, "--json"
    assert json.loads(run("tictactoe", *words))["games"] == 1


def test_it_carries_its_licences(app):
    owners = {folder.name.lower() for folder in (app / "licences").iterdir()}
    assert owners >= {"python", "pyqt6", "pyqt6-qt6", "numpy", "chardet"}


@pytest.mark.skipif(not WINDOWS, reason="only Windows has an installer")
def test_the_installer_registers_the_app_and_the_uninstaller_keeps_the_games(run, app, tmp_path):
    import winreg

    def registered(key):
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{key}")

    folders = r"Software\Microsoft\Windows\CurrentVersion\Explorer\Shell Folders"
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, folders) as key:
        entry = Path(winreg.QueryValueEx(key, "Programs")[0], "Tic-tac-toe.lnk")
    opener = rf"{registered('.ttt')}\shell\open\command"
    assert registered(opener) == f'"{app / "tictactoe-gui.exe"}" "%1"'
    assert entry.exists()
    run("tictactoe", "play", stdin="b2\n")
    subprocess.run([app / "uninstall.exe", "/S"], check=True)
    eventually(lambda: not app.exists() and not entry.exists())
    assert stored_moves("classic") == 2

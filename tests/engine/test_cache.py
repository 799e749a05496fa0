"""Compiling, in fresh processes. Each compile takes many seconds, so the cases share them."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from tests.running import COMMAND, posix_only, run, started
from tictactoe.engine import Limit
from tictactoe.engine.kernels import cache

SOURCE = Path(cache.__file__).parent
SOLVE = ("solve", "--game", "4x4k3")
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

pytestmark = pytest.mark.slow


def compilers(process):
    with suppress(psutil.NoSuchProcess):
        return sum(
            "compile" in " ".join(c.cmdline()) for c in psutil.Process(process.pid).children()
        )
    return 0


@posix_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_cold_brain_plays_at_once_and_its_compiler_ends_with_it(tmp_path, ending):
    env, cache_folder = (
        os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
        tmp_path / "tictactoe" / "kernels",
    )
    with started([*COMMAND, "brain"], env=env, stdin=subprocess.PIPE, **PIPES) as brain:
        print("START 15\nBOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE", file=brain.stdin, flush=True)
        replies = [brain.stdout.readline().strip() for _ in range(3)]
        assert (replies[0], replies[2]) == ("OK", "4,0")
        assert replies[1].startswith("MESSAGE a simpler search")
        while not list(cache_folder.glob("*/*/*.nbc")):
            time.sleep(0.05)
        (compiler,) = (c for c in psutil.Process(brain.pid).children() if "-m" in c.cmdline())
        brain.send_signal(ending)
        brain.wait()
    with suppress(psutil.NoSuchProcess):
        while compiler.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
    # After SIGTERM its unfinished work is left, for the next compile to remove.
    left = [folder.name for folder in cache_folder.iterdir()]
    assert all(ending == signal.SIGTERM and name.startswith(cache.SCRATCH) for name in left)


def test_a_search_works_in_a_thread_that_outlives_the_main_script():
    cache.prepare(Limit())
    script = """
import threading, tictactoe
def play():
    threading.main_thread().join()
    print(tictactoe.choose_move(tictactoe.position("gomoku", "a1 h8 a2 h9 a3 h10 o1 h11"), "hard"))
threading.Thread(target=play).start()
"""
    done = run(python=script)
    assert (done.stdout.strip() in ("h7", "h12"), done.stderr) == (True, "")


def test_two_copies_mend_a_damaged_cache_at_once_and_the_next_launch_only_loads(tmp_path):
    sound = cache.prepare(Limit())
    folder = shutil.copytree(sound, tmp_path / "tictactoe" / "kernels" / sound.name)
    victim = max(folder.rglob("*.nbc"), key=lambda file: file.stat().st_size)
    victim.write_bytes(victim.read_bytes()[:-999] + bytes(999))
    outdated = folder.with_name("an-old-version")
    outdated.mkdir()
    os.utime(outdated, (0, 0))
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    with ExitStack() as stack:
        copies = [stack.enter_context(started([*COMMAND, *SOLVE], env=env, **PIPES)) for _ in "ab"]
        most = 0
        while copies[0].poll() is None:
            most = max(most, sum(map(compilers, copies)))
            time.sleep(0.2)
        assert most == 1
        for copy in copies:
            printed, progress = copy.communicate()
            assert printed.startswith("X wins")
            assert "100%" in progress
    assert list(folder.parent.iterdir()) == [folder]
    again = run(*SOLVE, XDG_CACHE_HOME=str(tmp_path))
    assert (again.stdout[:6], again.stderr) == ("X wins", "")
    assert cache.is_intact(folder)


def test_it_plays_with_no_cache_to_write_to_and_writes_nothing_beside_the_source(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "temp").mkdir()
    done = run(*SOLVE, XDG_CACHE_HOME=str(tmp_path / "file"), TMPDIR=str(tmp_path / "temp"))
    assert done.stdout.startswith("X wins")
    assert not [*(tmp_path / "temp").iterdir(), *SOURCE.rglob("*.nb?")]


def test_the_window_replies_while_it_compiles_and_quitting_leaves_nothing(tmp_path):
    script = """
import psutil, sys
from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication
from tictactoe.cli.main import main
application = QApplication([])
def quit_once_compiling():
    window = application.activeWindow()
    if window and window.statusLine.compileBar.isVisible() and window.statusLine.compileBar.value():
        if not window.model.game.record.moves:
            window.board.cursor_button.click()
        elif len(window.model.game.record.moves) == 2:
            said = "A simpler opponent" in window.statusLine.statusLabel.text()
            print(psutil.Process().children()[-1].pid, int(said))
            timer.stop()
            window.close()
timer = QTimer(timeout=quit_once_compiling)
timer.start(20)
sys.exit(main(["--game", "gomoku", "--level", "best"]))
"""
    done = run(python=script, XDG_CACHE_HOME=str(tmp_path))
    child, said = map(int, done.stdout.split())
    assert (done.returncode, said, psutil.pid_exists(child)) == (0, 1, False)
    assert not list((tmp_path / "tictactoe" / "kernels").iterdir())


def test_only_what_the_machine_code_is_made_from_gets_a_new_folder(tmp_path):
    copy = shutil.copytree(SOURCE.parents[1], tmp_path / "tictactoe") / "engine" / "kernels"
    script = "from tictactoe.engine.kernels import cache; print(cache.fingerprint())"

    def fingerprint_after(file, old, new):
        (copy / file).write_text((copy / file).read_text("utf-8").replace(old, new), "utf-8")
        return run(python=script, PYTHONPATH=str(tmp_path)).stdout

    first = fingerprint_after("root.py", "DEEPEST = ", "DEEPEST = 1 + ")
    assert fingerprint_after("rows/patterns.py", '"""What', '"""Just what') == first
    constant = fingerprint_after("../scores.py", "WIN = 1_000_000", "WIN = 2_000_000")
    code = fingerprint_after("rows/proof.py", "within < 3", "within < 2")
    assert len({first, constant, code}) == 3


@pytest.mark.slow
def test_other_processor_features_get_another_folder():
    script = "from tictactoe.engine.kernels import cache; print(cache.fingerprint())"
    settings = [{}, {"NUMBA_CPU_NAME": "generic"}, {"NUMBA_CPU_FEATURES": "+sse2"}]
    assert len({run(python=script, **setting).stdout for setting in settings}) == 3


def test_importing_the_kernels_compiles_nothing(tmp_path):
    script = """
from tictactoe.engine.kernels import driver, rows, ultimate
import tictactoe.engine.kernels.rows.adapter, tictactoe.engine.kernels.ultimate.adapter
print(rows.search.search.signatures, ultimate.search.search.signatures)
"""
    assert run(python=script, XDG_CACHE_HOME=str(tmp_path / "cache")).stdout == "[] []\n"
    assert not (tmp_path / "cache").exists()

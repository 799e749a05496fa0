"""No child outlives the app."""

import signal
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from tests.players.moves import choosing, move
from tests.running import COMMAND, posix_only, started
from tictactoe.players import Forfeit

SLEEPER = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])"
# One multiplication that never ends, so no thread or handler of the bot's could run.
STUCK = "print('stuck', file=sys.stderr, flush=True); 9**9**9"


def survivors(processes):
    def lives(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    for _ in range(100):
        if not (alive := list(filter(lives, processes))):
            break
        psutil.wait_procs(alive, timeout=0.1)
    for process in alive:
        process.kill()
    return alive


@contextmanager
def stuck_match(bot, *words):
    command = [*COMMAND, "match", bot, "beginner", "--seconds", "99", *words]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as app:
        assert app.stderr.readline().endswith("stuck\n")
        yield app, psutil.Process(app.pid).children(recursive=True)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("bot.py", choosing(f"{SLEEPER}; {STUCK}")),
        ("pbrain-stuck.py", f"import subprocess, sys; {SLEEPER}; {STUCK}"),
        pytest.param("bot.py", choosing(f"os.setsid(); {SLEEPER}; {STUCK}"), marks=posix_only),
    ],
    ids=["bot", "program", "bot in a session of its own"],
)
def test_killing_the_app_ends_a_stuck_bot_and_its_children(name, source, write_bot):
    with stuck_match(write_bot(source, name), "--game", "gomoku", "--moves", "") as (app, children):
        app.kill()
        assert len(children) >= 2
        assert survivors(children) == []


@posix_only
def test_ctrl_c_ends_the_bots_and_gives_the_score_so_far(write_bot):
    body = f"if position.to_move == 'o': {STUCK}\n    return position.legal_moves[0]"
    with stuck_match(write_bot(choosing(body))) as (app, children):
        app.send_signal(signal.SIGINT)
        printed, errors = app.communicate()
        assert (app.returncode, errors, survivors(children)) == (130, "", [])
        assert printed.startswith("Stopped after game 1 of 20.\nbot.py against beginner")


def test_an_exit_is_noticed_though_a_child_of_the_bot_holds_its_pipes(write_bot, seat):
    bot, left = seat(write_bot(choosing(f"print({SLEEPER}.pid); os._exit(3)"))), []
    bot.on_print = lambda line: left.append(psutil.Process(int(line)))
    with pytest.raises(Forfeit, match="exited with status 3"):
        move(bot)
    assert (len(left), survivors(left)) == (1, [])

"""Plays a window in another process by real keys, and follows its game in the library."""

import subprocess
from contextlib import closing

from tests.running import eventually, program
from tictactoe import paths
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.settings import Settings


def keyboard(env, title):
    """A function that types in the X window of this title, once there is one."""

    def xdotool(*words):
        command = [program("xdotool"), *words]
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    window = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "--class", title))
    xdotool("windowfocus", "--sync", window.strip())
    return lambda *keys: xdotool("key", *keys)


def stored_game():
    if not paths.library_file().exists():
        return None
    autosave = Autosave(paths.library_file(), Settings(), lock_timeout=5)
    with closing(autosave.library):
        return autosave.bookmark(1).game


def stored_moves(game):
    match = stored_game()
    return len(match.record.moves) if match and match.record.variant.name == game else 0


def finished_game(press):
    """Take the first free cell at classic until the game ends."""

    def step():
        match = stored_game()
        if match and match.record.outcome:
            return match.record
        if not match or not match.computer_to_move:
            press(*(match.record.position.legal_moves[0] if match else "a3"), "Return")
        return None

    return eventually(step)

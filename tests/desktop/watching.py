"""Plays a window in another process by real keys, and follows its game in the library."""

import subprocess
from contextlib import closing

from tests.running import eventually, program
from tictactoe import paths
from tictactoe.library.autosave import Autosave


def keyboard(env, title):
    """A function that types in the X window of this title, once there is one."""

    def xdotool(*words):
        command = [program("xdotool"), *words]
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    window = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "--class", title))
    xdotool("windowfocus", "--sync", window.strip())
    return lambda *keys: xdotool("key", *keys)


def stored_match():
    if not paths.library_file().exists():
        return None
    autosave = Autosave(paths.library_file(), lock_timeout=5)
    with closing(autosave.library):
        return (session := autosave.resume()) and session.record


def stored_moves(game):
    match = stored_match()
    return len(match.moves) if match and match.variant.name == game else 0


def finished_game(press):
    """Take the first free cell at classic until the game ends."""

    def step():
        match = stored_match()
        if match and match.outcome:
            return match
        if not match or not match.computer_to_move:
            press(*(match.position.legal_moves[0] if match else "a3"), "Return")
        return None

    return eventually(step)

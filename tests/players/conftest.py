from contextlib import ExitStack, closing
from textwrap import dedent

import pytest

from tictactoe import players


@pytest.fixture
def write_bot(tmp_path):
    def write(source, name="bot.py"):
        (tmp_path / name).write_text(dedent(source).lstrip("\n"), encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def seat():
    """The player for a file. What it prints gathers in its `printed`."""
    with ExitStack() as afterwards:

        def make(file):
            player = players.player_for(players.find_seat(file))
            player.printed = []
            player.on_print = player.printed.append
            return afterwards.enter_context(closing(player))

        yield make

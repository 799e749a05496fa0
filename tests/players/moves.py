from random import Random

import tictactoe
from tictactoe.engine import Limit


def move(player, position=None, seconds=20, seed=1):
    position = position or tictactoe.position()
    return position.variant.grid.name(player.choose_move(position, Limit(seconds), Random(seed)))


def choosing(body):
    """A bot whose line 3 is `body`."""
    return f"import os, random, subprocess, sys, time\ndef choose_move(position):\n    {body}\n"

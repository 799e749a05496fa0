"""`tictactoe hint`: the coach's advice on one position."""

import json
from argparse import ArgumentParser, Namespace

from tictactoe.cli import console
from tictactoe.cli.drawing import draw
from tictactoe.cli.reading import read
from tictactoe.coach.advice import HINT_SECONDS, hint
from tictactoe.coach.why import Reason
from tictactoe.engine import Limit
from tictactoe.errors import GameOverError
from tictactoe.phrases import coaching, tr
from tictactoe.text import Text


def add_arguments(parser: ArgumentParser) -> None:
    """It takes only the options that all the searching commands share."""


def run(arguments: Namespace) -> int:
    record = read(arguments)
    if record.outcome:
        raise GameOverError(Text("The game is over, so there is no move to search for."))
    seconds = HINT_SECONDS if arguments.seconds is None else arguments.seconds
    found, grid = hint(record.position, Limit(seconds)), record.variant.grid
    if arguments.json:
        facts = {
            "game": record.variant.name,
            "move": grid.name(found.move),
            "reason": coaching.reason(found),
            "idea": coaching.idea(found),
            "motif": found.motif,
            "cells": grid.names(found.cells),
            "line": grid.names(found.line),
            "value": found.value.value,
        }
        print(json.dumps(facts))
    else:
        last_move = record.moves[-1] if record.moves else None
        print(draw(record.position, last_move, console.uses_colour()), end="\n\n")
        print_hint(found)
    return 0


def print_hint(found: Reason) -> None:
    print(coaching.reason(found))
    if moves := found.position.variant.grid.names(found.forced_win):
        print(tr("The win: {moves}", moves=" ".join(moves)))

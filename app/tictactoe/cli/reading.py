"""The game that a command's FILE, --game, --board and --moves describe."""

from argparse import Namespace

from tictactoe.cli import console
from tictactoe.phrases import say
from tictactoe.play.record import GameRecord
from tictactoe.records import files, game_text
from tictactoe.records.parsed import Reading
from tictactoe.rules import Variant, find_variant, read_board


def read(arguments: Namespace) -> GameRecord:
    return read_with_notes(arguments)[0]


def read_with_notes(arguments: Namespace) -> tuple[GameRecord, list[str]]:
    """The notes have been printed, on standard error."""
    found = reading(
        arguments, find_variant("classic" if arguments.game is None else arguments.game)
    )
    notes = [say(note) for note in found.notes]
    for note in notes:
        console.warn(note)
    return found.record, notes


def reading(arguments: Namespace, variant: Variant) -> Reading:
    if arguments.file is not None:
        return files.read_file(arguments.file, variant, may_guess=arguments.game is None)
    start = None if arguments.board is None else read_board(variant, arguments.board)
    return game_text.read_moves(arguments.moves or "", variant, start)

"""The game that a command's FILE, --game, --board and --moves describe."""

from argparse import Namespace

from tictactoe.cli import console
from tictactoe.phrases import say
from tictactoe.play.match import Match
from tictactoe.records import files, game_text
from tictactoe.records.record import Reading
from tictactoe.rules import Game, find_game, read_board


def read(arguments: Namespace) -> Match:
    return read_with_notes(arguments)[0]


def read_with_notes(arguments: Namespace) -> tuple[Match, list[str]]:
    """The notes have been printed, on standard error."""
    found = reading(arguments, find_game("classic" if arguments.game is None else arguments.game))
    notes = [say(note) for note in found.notes]
    for note in notes:
        console.warn(note)
    return found.match, notes


def reading(arguments: Namespace, game: Game) -> Reading:
    if arguments.file is not None:
        return files.read_file(arguments.file, game, may_guess=arguments.game is None)
    start = None if arguments.board is None else read_board(game, arguments.board)
    return game_text.read_moves(arguments.moves or "", game, start)

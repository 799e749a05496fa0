"""The game that a command's FILE, --number, --game, --board and --moves describe."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from tictactoe.cli import console
from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import game_text
from tictactoe.formats.files import Collection, cannot_open, distinct
from tictactoe.formats.parsed import Reading
from tictactoe.game.record import GameRecord
from tictactoe.phrases import say
from tictactoe.rules import Variant, find_variant, read_board
from tictactoe.text import Text


def read(arguments: Namespace) -> GameRecord:
    found = reading(arguments, variant_of(arguments))
    warn(found.notes)
    return found.record


def variant_of(arguments: Namespace) -> Variant:
    return find_variant("classic" if arguments.game is None else arguments.game)


def warn(notes: Iterable[Text]) -> None:
    for note in notes:
        console.warn(say(note))


def reading(arguments: Namespace, variant: Variant) -> Reading:
    if arguments.file is not None:
        return chosen(Collection.of_file(arguments.file), arguments, variant)
    start = None if arguments.board is None else read_board(variant, arguments.board)
    return game_text.read_moves(arguments.moves or "", variant, start)


def chosen(collection: Collection, arguments: Namespace, variant: Variant) -> Reading:
    return collection.read(variant, may_guess=arguments.game is None, number=arguments.number)


def read_all(arguments: Namespace) -> Iterator[GameRecord]:
    """Every sound game of FILE. The damaged ones are named, and each note is given once."""
    notes: list[Text] = []
    sound = False
    collection = Collection.of_file(arguments.file)
    for found in collection.read_all(variant_of(arguments), may_guess=arguments.game is None):
        if isinstance(found, TicTacToeError):
            warn([found.text])
        else:
            notes += found.notes
            sound = True
            yield found.record
    if not sound:
        raise cannot_open(arguments.file, RecordError(Text("Every game in it is damaged.")))
    warn(distinct(notes))

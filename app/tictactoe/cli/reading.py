"""The game that a command's FILE, --number, --game, --board and --moves describe."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tictactoe.cli import console
from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import disk, game_text
from tictactoe.formats.files import Collection, games_in_database, games_in_file, read_game
from tictactoe.formats.parsed import Reading
from tictactoe.game.record import GameRecord
from tictactoe.phrases.language import say
from tictactoe.rules import Variant, find_variant, read_board
from tictactoe.text import Text


def read(arguments: Namespace) -> GameRecord:
    found = reading(arguments, variant_of(arguments))
    warn(found.notes)
    return found.record


def named_game(arguments: Namespace) -> Variant | None:
    return None if arguments.game is None else find_variant(arguments.game)


def variant_of(arguments: Namespace) -> Variant:
    return named_game(arguments) or find_variant("classic")


def warn(notes: Iterable[Text]) -> None:
    for note in notes:
        console.warn(say(note))


def reading(arguments: Namespace, variant: Variant) -> Reading:
    """`variant` is for --board and --moves. A file decides for itself."""
    if arguments.file is not None:
        return chosen(Collection.of_file(arguments.file), arguments)
    start = None if arguments.board is None else read_board(variant, arguments.board)
    return game_text.read_moves(arguments.moves or "", variant, start)


def chosen(collection: Collection, arguments: Namespace) -> Reading:
    return collection.read(named_game(arguments), arguments.number)


def read_all(arguments: Namespace, damaged: list[int]) -> Iterator[GameRecord]:
    """Every sound game of FILE. The others are named, and their numbers added to `damaged`."""
    games, named = games_in_file(arguments.file), named_game(arguments)
    first = list(islice(games, 2))
    if len(first) == 1:
        found = Collection(first, arguments.file).read(named)
        warn(found.notes)
        yield found.record
        return
    notes: dict[str, Text] = {}
    bar = console.progress(chain(first, games), games_in_database(arguments.file))
    for number, game in enumerate(bar, start=1):
        try:
            found = read_game(game, named, number)
        except TicTacToeError as error:
            damaged.append(number)
            warn([error.text])
        else:
            notes |= {str(note): note for note in found.notes}
            yield found.record
    if len(damaged) == number:
        raise disk.cannot_open(arguments.file, RecordError(Text("Every game in it is damaged.")))
    warn(notes.values())

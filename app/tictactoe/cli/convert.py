"""`tictactoe convert FILE OUT`: a game in another format, or its final position as a picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tictactoe.cli import reading
from tictactoe.errors import RecordError
from tictactoe.formats import files
from tictactoe.game.record import GameRecord
from tictactoe.phrases import tr
from tictactoe.text import Text, printable

_PICTURES = (".png", ".svg")


def add_arguments(parser: ArgumentParser) -> None:
    endings = ", ".join((*files.ENDINGS, *_PICTURES))
    parser.add_argument(
        "out", metavar="OUT", help=tr("the file to write: {endings}", endings=endings)
    )
    parser.add_argument("--all", action="store_true", help=tr("write every game of the file"))


def run(arguments: Namespace) -> int:
    path = Path(arguments.out)
    reading.warn(_save_all(arguments, path) if arguments.all else _save_one(arguments, path))
    print(tr("Saved as {file}.", file=printable(arguments.out)))
    return 0


def _save_all(arguments: Namespace, path: Path) -> tuple[Text, ...]:
    if arguments.number is not None:
        raise RecordError(Text("Give either --all or --number."))
    if path.suffix.lower() not in files.ENDINGS_FOR_MANY:
        raise _cannot_write(path, files.ENDINGS_FOR_MANY)
    return files.save_file(path, *reading.read_all(arguments))


def _save_one(arguments: Namespace, path: Path) -> tuple[Text, ...]:
    record, ending = reading.read(arguments), path.suffix.lower()
    if ending in _PICTURES:
        return _save_picture(path, record)
    if ending in files.ENDINGS:
        return files.save_file(path, record)
    raise _cannot_write(path, [*files.formats_for(record), *_PICTURES])


def _cannot_write(path: Path, endings: list[str]) -> RecordError:
    cause = files.unknown_ending(path.suffix.lower(), endings)
    return RecordError(Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=cause))


def _save_picture(path: Path, record: GameRecord) -> tuple[Text, ...]:
    from tictactoe.gui import pictures
    from tictactoe.gui.board.scene import Scene, stones_by_default

    # Where a cell is played again, its latest number stays.
    numbers = {cell: number for number, cell in enumerate(record.moves, start=1)}
    scene = Scene(
        record.position,
        record.moves[-1] if record.moves else None,
        numbers={cell: n for cell, n in numbers.items() if record.position.mark_at(cell)},
        stones=stones_by_default(record.variant),
    )
    pictures.headless()
    pictures.save_board(path, scene)
    return (Text("A picture holds only the final position, with its move numbers."),)

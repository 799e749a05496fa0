"""`tictactoe convert FILE OUT`: a game in another format, or its final position as a picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tictactoe.cli import console, reading
from tictactoe.errors import RecordError
from tictactoe.phrases import say, tr
from tictactoe.play.record import GameRecord
from tictactoe.records import files
from tictactoe.text import Text, printable

_PICTURES = (".png", ".svg")


def add_arguments(parser: ArgumentParser) -> None:
    endings = ", ".join((*files.ENDINGS, *_PICTURES))
    parser.add_argument(
        "out", metavar="OUT", help=tr("the file to write: {endings}", endings=endings)
    )


def run(arguments: Namespace) -> int:
    record, path = reading.read(arguments), Path(arguments.out)
    ending = path.suffix.lower()
    if ending in _PICTURES:
        notes = _save_picture(path, record)
    elif ending in files.ENDINGS:
        notes = files.save_file(path, record)
    else:
        cause = files.unknown_ending(ending, [*files.formats_for(record), *_PICTURES])
        raise RecordError(
            Text("Cannot save {file}: {cause}", file=printable(arguments.out), cause=cause)
        )
    for note in notes:
        console.warn(say(note))
    print(tr("Saved as {file}.", file=printable(arguments.out)))
    return 0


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

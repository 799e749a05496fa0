"""`tictactoe convert FILE OUT`: a game in another format, or its final position as a picture."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from tictactoe.cli import reading
from tictactoe.errors import RecordError
from tictactoe.formats import disk, saving
from tictactoe.game.record import GameRecord
from tictactoe.phrases import tr
from tictactoe.phrases.sides import shows_stones
from tictactoe.storage.settings import Look
from tictactoe.text import Text, printable

_PICTURES = (".png", ".svg")


def add_arguments(parser: ArgumentParser) -> None:
    endings = ", ".join((*saving.ENDINGS, *_PICTURES))
    parser.add_argument(
        "out", metavar="OUT", help=tr("the file to write: {endings}", endings=endings)
    )
    parser.add_argument("--all", action="store_true", help=tr("write every game of the file"))


def run(arguments: Namespace) -> None:
    path = Path(arguments.out)
    reading.warn(_save_all(arguments, path) if arguments.all else _save_one(arguments, path))
    print(tr("Saved as {file}.", file=printable(arguments.out)))


def _save_all(arguments: Namespace, path: Path) -> tuple[Text, ...]:
    if arguments.number is not None:
        raise RecordError(Text("Give either --all or --number."))
    if path.suffix.lower() not in saving.ENDINGS_FOR_MANY:
        raise _cannot_write(path, saving.ENDINGS_FOR_MANY)

    def records() -> Iterator[GameRecord]:
        """The file is written only after the last, so a refusal still comes in time."""
        damaged: list[int] = []
        count = 0
        for record in reading.read_all(arguments, damaged):
            count += 1
            yield record
        if damaged and not arguments.force and _is_same_file(arguments.file, path):
            cause = Text(
                "Game {number} of it is damaged, and would be lost. Give another name, or --force.",
                number=damaged[0],
            )
            raise disk.cannot_save(path, cause)
        if count == 1:
            _spare_other_games(arguments, path)

    return saving.save(path, records())


def _save_one(arguments: Namespace, path: Path) -> tuple[Text, ...]:
    record, ending = reading.read(arguments), path.suffix.lower()
    if ending in _PICTURES:
        return _save_picture(path, record)
    if ending not in saving.ENDINGS:
        raise _cannot_write(path, [*saving.formats_for(record), *_PICTURES])
    _spare_other_games(arguments, path)
    return saving.save(path, [record])


def _spare_other_games(arguments: Namespace, path: Path) -> None:
    if not arguments.force and (count := len(saving.games_at(path))) > 1:
        cause = Text(
            "It holds {count:,} games, which one would replace. Give another name, or --force.",
            count=count,
        )
        raise disk.cannot_save(path, cause)


def _is_same_file(name: str, path: Path) -> bool:
    """Standard input may be that file too."""
    try:
        return os.path.samestat(os.stat(0 if name == disk.STANDARD_INPUT else name), path.stat())  # noqa: PTH116
    except OSError:
        return False


def _cannot_write(path: Path, endings: list[str]) -> RecordError:
    return disk.cannot_save(path, saving.unknown_ending(path.suffix.lower(), endings))


def _save_picture(path: Path, record: GameRecord) -> tuple[Text, ...]:
    from tictactoe.gui.board import pictures
    from tictactoe.gui.board.scene import Scene

    # Where a cell is played again, its latest number stays.
    numbers = {cell: number for number, cell in enumerate(record.moves, start=1)}
    scene = Scene(
        record.position,
        record.moves[-1] if record.moves else None,
        numbers={cell: n for cell, n in numbers.items() if record.position.mark_at(cell)},
        stones=shows_stones(record.variant, Look.AUTOMATIC),
    )
    pictures.headless()
    pictures.save_board(path, scene)
    return (Text("A picture holds only the final position, with its move numbers."),)

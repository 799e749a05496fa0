"""Games into a file. The format is told by the name's ending."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import disk, game_text, psq, sgf, tags
from tictactoe.formats.files import Collection, distinct
from tictactoe.formats.parsed import (
    MOST_BYTES,
    MOST_FILE_BYTES,
    ListedGame,
    Writing,
    file_too_big,
    too_big,
    too_many_moves,
)
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import MOST_MOVES
from tictactoe.text import Text, excerpt

_WRITERS: dict[str, Callable[[GameRecord], Writing]] = {
    ".ttt": lambda record: Writing(game_text.write(record)),
    ".txt": lambda record: Writing(game_text.write(record)),
    ".sgf": sgf.write,
    ".psq": psq.write,
}
ENDINGS = tuple(_WRITERS)
ENDINGS_FOR_MANY = [".ttt", ".txt", ".sgf"]


def formats_for(record: GameRecord) -> list[str]:
    """The endings that `save` takes for this game, the best first."""
    able = {".sgf": sgf.can_write(record.variant), ".psq": psq.can_write(record)}
    return [ending for ending in ENDINGS if able.get(ending, True)]


def as_text(record: GameRecord) -> str:
    """The game text, unless it would be too large to read again."""
    return _written(record, ".ttt").text


def games_at(path: Path) -> list[ListedGame]:
    """What saving there would replace, as far as it is games."""
    if os.path.isfile(path):  # noqa: PTH113  (Path's raises on an odd name)
        with suppress(TicTacToeError):
            return Collection.of_file(str(path)).games
    return []


def can_keep(games: list[ListedGame], path: Path) -> bool:
    """Whether a game can be saved there beside these."""
    ending = path.suffix.lower()
    return {game.format for game in games} == {".ttt" if ending == ".txt" else ending}


def save(path: Path, games: Iterable[GameRecord | ListedGame]) -> tuple[Text, ...]:
    """Returns notes on what the format could not hold.

    A `ListedGame` is one that the file holds already. It stays as it is written, damaged or not.
    """
    ending, notes = path.suffix.lower(), list[Text]()
    data = bytearray()
    for game in games:
        try:
            if isinstance(game, ListedGame):
                # Only in SGF can each game have an encoding of its own.
                is_own = ending == ".sgf" and not game.encoding.startswith("utf")
                text, encoding = "".join(game.source), game.encoding if is_own else "utf-8"
            else:
                (text, lost), encoding = _written(game, ending), "utf-8"
                notes += lost
            if data:
                data += b"\n" if data.endswith(b"\n") else b"\n\n"
            data += text.lstrip("\n").encode(encoding, "replace")
            if len(data) > MOST_FILE_BYTES:
                raise file_too_big()
        except RecordError as error:
            raise disk.cannot_save(path, error.text) from None
    disk.write(path, bytes(data))
    return distinct(notes)


def unknown_ending(ending: str, endings: list[str]) -> Text:
    choice = Text("The name must end in one of {endings}.", endings=", ".join(endings))
    if not ending:
        return choice
    return Text("We do not write {ending} here. {choice}", ending=excerpt(ending), choice=choice)


def _written(record: GameRecord, ending: str) -> Writing:
    if ending not in _WRITERS:
        raise RecordError(unknown_ending(ending, formats_for(record)))
    if record.tree.size + (tags.foul_cell(record) is not None) > MOST_MOVES:
        raise too_many_moves()
    writing = _WRITERS[ending](record)
    if len(writing.text.encode()) > MOST_BYTES:
        raise too_big()
    return writing

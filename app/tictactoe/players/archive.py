"""A folder for a match's games."""

import os
from dataclasses import replace
from pathlib import Path

from tictactoe.errors import RecordError
from tictactoe.formats.files import save_file
from tictactoe.game.record import GameRecord
from tictactoe.players.score import MatchGame
from tictactoe.players.series import Series
from tictactoe.rules import Mark
from tictactoe.text import Text, printable


class Archive:
    """Games are numbered on from those that are there already, so none is overwritten."""

    def __init__(self, folder: str | os.PathLike[str], series: Series) -> None:
        self._folder, self._series = Path(folder), series
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            stems = [file.stem for file in self._folder.iterdir()]
        except OSError as error:
            cause = Text("The system says: {message}.", message=error.strerror)
            raise RecordError(
                Text("Cannot save {file}: {cause}", file=printable(str(folder)), cause=cause)
            ) from None
        self._number = max((int(stem) for stem in stems if stem.isdecimal()), default=0)

    def keep(self, game: MatchGame) -> None:
        self._number += 1
        save_file(self._folder / f"{self._number:04}.ttt", self._record(game))

    def _record(self, game: MatchGame) -> GameRecord:
        series, record = self._series, self._series.latest
        x, o = (series.a.name if mark is game.side else series.b.name for mark in Mark)
        if cause := game.forfeit:
            tree = record.tree.edited(record.moves, lambda end: replace(end, comment=cause))
            record = record.with_tree(tree)
        return replace(record, names=(x, o))

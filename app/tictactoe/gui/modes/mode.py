"""A mode is whatever has the board for now: the game, a puzzle, a study, a walk through a win."""

from collections.abc import Callable
from typing import NamedTuple

from PyQt6.QtCore import QObject, pyqtSignal

from tictactoe.game.record import GameRecord
from tictactoe.game.study import Cursor, Document, Study
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.rules import Cell, Line, Mark, Position


class StatusButton(NamedTuple):
    """A button under the mode's sentence."""

    label: str
    action: Callable[[], object]
    main: bool = False
    """Enter presses it, while the board takes no move."""
    enabled: bool = True
    icon: str = ""
    """For those who cannot read the label."""


class Mode(QObject):
    changed = pyqtSignal()
    opened = pyqtSignal(object)
    """Another mode is to take the board, until that one is `finished`."""
    finished = pyqtSignal()
    celebrated = pyqtSignal()
    playWanted = pyqtSignal(object, object)
    """A game from the end of this `GameRecord`, with the user on this side if one is given."""
    studyWanted = pyqtSignal()

    def scene(self) -> Scene:
        raise NotImplementedError

    def message(self) -> str:
        raise NotImplementedError

    def choose(self, cell: Cell) -> None:
        """A cell was clicked or typed. Raise a `TicTacToeError` to refuse it."""
        raise NotImplementedError

    def shown(self) -> tuple[Document, Line]:
        """What is on the board, for Save, Copy and Study, and the path to the position on show."""
        raise NotImplementedError

    # The rest have defaults.

    def detail(self) -> str:
        """What follows the message. It may change often, so it is not read out."""
        return ""

    def preface(self) -> str:
        """What stands above the message. It is read out first, whenever it is new."""
        return ""

    def to_study(self) -> tuple[Document, Line]:
        return self.shown()

    def buttons(self) -> tuple[StatusButton, ...]:
        return ()

    def subject(self) -> Position | None:
        """The position for the Lab to search. Of a finished game it is the one before the end."""
        if not (position := self.scene().position).outcome:
            return position
        document, path = self.shown()
        before = GameRecord.replay(document.record.start, path[:-1]).position
        return position.variant.start() if before.outcome else before

    def put(self, cell: Cell, mark: Mark | None) -> None:
        """A mark was typed or erased, which only a scene that is `editing` allows."""

    def note_help(self) -> None:
        """The position is being taken to the engine, in Study or the Lab."""

    def set_visible(self, visible: bool) -> None:
        """It has gained the board, or lost it. Nothing of it may run while it is hidden."""

    @property
    def can_hint(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_redo(self) -> bool:
        return False

    def give_hint(self) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


def scene_at(cursor: Cursor, playable: bool, overlay: Overlay) -> Scene:
    position = cursor.position
    numbers = {cell: n for n, cell in enumerate(cursor.path, start=1) if position.mark_at(cell)}
    return Scene(position, cursor.last_move, playable, overlay, numbers)


def as_study(cursor: Cursor) -> tuple[Document, Line]:
    """`Mode.shown`, for a line that belongs to no stored game."""
    return Study(cursor.record), cursor.path

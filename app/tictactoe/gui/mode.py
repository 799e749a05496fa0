"""A mode is whatever has the board for now: the game, a puzzle, a study, a walk through a win."""

from collections.abc import Sequence

from PyQt6.QtCore import QObject, pyqtSignal

from tictactoe.coach.grades import GradedMove
from tictactoe.coach.lesson import PlainFault
from tictactoe.coach.training.course import Exercise
from tictactoe.coach.training.retry import Retry
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Cursor, Document
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.rules import Cell, Line, Mark, Position


class Mode(QObject):
    changed = pyqtSignal()
    opened = pyqtSignal(object)
    """Another mode is to take the board, until that one is `finished`."""
    finished = pyqtSignal()
    celebrated = pyqtSignal()
    playWanted = pyqtSignal(object, object)
    """A game from the end of this `GameRecord`, with the user on this side if one is given."""
    studyWanted = pyqtSignal()
    stepWanted = pyqtSignal(object)
    """A `Lesson` or a `Duel` of the path."""
    exerciseWanted = pyqtSignal(object)
    """An `Exercise`, to be solved here and now."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.model = model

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

    def buttons(self) -> tuple[Button, ...]:
        return ()

    def subject(self) -> Position | None:
        """The position for the Lab to search. Of a finished game it is the one before the end."""
        if not (position := self.scene().position).outcome:
            return position
        document, path = self.shown()
        before = GameRecord.replay(document.record.start, path[:-1]).position
        return position.variant.start() if before.outcome else before

    def retry(self, record: GameRecord, faults: Sequence[PlainFault | GradedMove]) -> None:
        retries = [Retry.of(record, fault, self.model.proofs) for fault in faults]
        self.exerciseWanted.emit(Exercise.of_faults(retries))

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

"""What every mode answers: the scene, the message, and what a chosen cell does."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PyQt6.QtCore import QObject, pyqtSignal
from PyQt6.QtWidgets import QWidget

from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.phrases import tr
from tictactoe.play.cursor import Cursor
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Line, Mark, Position, Variant

if TYPE_CHECKING:
    from tictactoe.gui.modes.stage import Stage


class Offer(NamedTuple):
    """A button beside the message."""

    label: str
    action: Callable[[], object]
    main: bool = False
    enabled: bool = True


class Mode(QObject):
    changed = pyqtSignal()

    apart = False
    """Whether it has nothing to do with the game in progress, which it must then leave alone."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__()
        self.stage, self.model, self.referee = stage, stage.model, stage.model.referee

    def scene(self) -> Scene:
        raise NotImplementedError

    def message(self) -> str:
        raise NotImplementedError

    def choose(self, cell: Cell) -> None:
        raise NotImplementedError

    # The rest have defaults.

    def detail(self) -> str:
        """What follows the message. It may change often, so it is not read out."""
        return ""

    def preface(self) -> str:
        """What the bar says. It is read out before the message, whenever it is new."""
        return ""

    def variant(self) -> Variant:
        """The title, the stones and the names of the sides follow it."""
        return self.referee.record.variant

    def offers(self) -> tuple[Offer, ...]:
        return (Offer(tr("Back to the game"), self.stage.go_back),)

    def subject(self) -> Position | None:
        """The position for the Search view."""
        return self.stage.advisor.position

    def studied(self) -> Line:
        """The path to the move that the chart and the move list point at."""
        return self.referee.study.cursor.path

    def record(self) -> GameRecord:
        """What Save and Copy write."""
        return self.referee.record

    def make_bar(self) -> QWidget | None:
        """Controls to show in place of the scoreboard."""
        return None

    def put(self, cell: Cell, mark: Mark | None) -> None:
        """A mark was typed or erased, which only a scene that is `editing` allows."""

    @property
    def can_analyse(self) -> bool:
        return True

    def analyse(self) -> None:
        """Begin to try moves for both sides, or stop."""
        study = self.referee.study
        self.model.change(self.referee.return_to_game if study.analysing else study.begin)

    @property
    def can_hint(self) -> bool:
        return not self.stage.aside and self.stage.advisor.position is not None

    def hint(self) -> None:
        self.stage.advisor.ask_for_hint()

    @property
    def can_undo(self) -> bool:
        return self.referee.can_undo

    @property
    def can_redo(self) -> bool:
        return self.referee.can_redo

    def undo(self) -> None:
        self.model.change(self.referee.undo)

    def redo(self) -> None:
        self.model.change(self.referee.redo)

    def close(self) -> None:
        """The mode is over."""


def scene_at(cursor: Cursor, playable: bool, overlay: Overlay) -> Scene:
    position = cursor.position
    numbers = {cell: n for n, cell in enumerate(cursor.path, start=1) if position.mark_at(cell)}
    return Scene(position, cursor.last_move, playable, overlay, numbers)

"""A position from the Search view, on the main board."""

from typing import TYPE_CHECKING

from tictactoe.gui.board.scene import Scene
from tictactoe.gui.modes.mode import Mode, Offer
from tictactoe.phrases import tr
from tictactoe.rules import Cell, Position

if TYPE_CHECKING:
    from tictactoe.gui.modes.stage import Stage


class Preview(Mode):
    def __init__(self, stage: "Stage", scene: Scene, beneath: Mode) -> None:
        super().__init__(stage)
        self._scene, self._beneath = scene, beneath

    def scene(self) -> Scene:
        return self._scene

    def message(self) -> str:
        return tr("This position is from the search tree.")

    def choose(self, cell: Cell) -> None:
        self.stage.go_back()

    def offers(self) -> tuple[Offer, ...]:
        return (Offer(tr("Back"), self.stage.go_back),)

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self._beneath.apart

    @property
    def can_redo(self) -> bool:
        return super().can_redo and not self._beneath.apart

    def analyse(self) -> None:
        self.stage.go_back()
        self._beneath.analyse()

    def subject(self) -> Position | None:
        return self._beneath.subject()

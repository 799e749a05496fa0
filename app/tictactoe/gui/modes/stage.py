"""Holds the mode that is in charge of the board and the status line."""

from collections.abc import Callable

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.coach.advisor import Advisor
from tictactoe.gui.coach.collector import Collector
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.model import GameModel
from tictactoe.gui.modes.analyse import Analyse
from tictactoe.gui.modes.mode import Mode
from tictactoe.gui.modes.play import Play
from tictactoe.gui.modes.preview import Preview
from tictactoe.gui.modes.promotion import Promotion
from tictactoe.phrases import sides
from tictactoe.rules import Cell, Mark


class Stage(QObject):
    """The game is played or analysed. Any other mode lies over it until the game changes."""

    changed = pyqtSignal()
    refused = pyqtSignal()
    entered = pyqtSignal()
    cellPointed = pyqtSignal(object)
    solved = pyqtSignal()
    progressWanted = pyqtSignal()
    reviewWanted = pyqtSignal()
    searchWanted = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.model = model
        self._aside: list[Mode] = []
        self._promotion: Mode | None = None
        self._refusal = ""
        self._chosen: Cell | None = None
        model.positionChanged.connect(self._follow_position)
        model.settingsChanged.connect(self._name_sides)
        model.moveRefused.connect(self.refuse)
        self.reviewer = Reviewer(model)
        self.advisor = Advisor(model)
        self.collector = Collector(model, self.reviewer)
        self._play, self._analyse = Play(self), Analyse(self)
        self.advisor.changed.connect(self._advised)
        self.reviewer.changed.connect(self.changed)
        self.reviewer.finished.connect(self._show_turning_point)
        model.treeChanged.connect(self.changed)

    @property
    def mode(self) -> Mode:
        if self._aside:
            return self._aside[-1]
        return self._analyse if self.model.referee.study.active else self._promotion or self._play

    @property
    def base(self) -> Mode:
        """The mode that the user chose, beneath any that it has opened. The bar is this one's."""
        return self._aside[0] if self._aside else self.mode

    @property
    def aside(self) -> bool:
        """Whether the board shows something that is not part of the game."""
        return bool(self._aside)

    @property
    def stones(self) -> bool:
        return shows_stones(self.model.referee.settings, self.base.variant())

    @property
    def numbered(self) -> bool:
        settings = self.model.referee.settings
        return settings.numbered_stones if self.stones else settings.numbered_marks

    def scene(self) -> Scene:
        scene = self.mode.scene()
        fouls = scene.position.forbidden() if self._refusal else {}
        if self._chosen is not None and self._chosen in fouls:
            scene = scene._replace(overlay=scene.overlay._replace(foul=fouls[self._chosen].lines))
        # A numbered line on the board would clash with the game's own numbers.
        numbered = self.numbered and not scene.overlay.expected
        return scene._replace(stones=self.stones, numbers=scene.numbers if numbered else None)

    def message(self) -> str:
        return self._refusal or self.mode.message()

    def enter(self, make: Callable[["Stage"], Mode]) -> None:
        mode = make(self)
        self._drop_asides()
        self.lay_over(mode)

    def lay_over(self, mode: Mode) -> None:
        self._aside.append(mode)
        mode.changed.connect(self._clear_refusal)
        self._clear_refusal()
        self.entered.emit()

    def uncover(self) -> None:
        """Leave whatever lies over the base."""
        while len(self._aside) > 1:
            self.go_back()

    @pyqtSlot()
    def leave(self) -> None:
        """Go all the way back to the game."""
        while self._aside:
            self.go_back()

    @pyqtSlot(object)
    def preview(self, scene: Scene | None) -> None:
        if isinstance(self.mode, Preview):
            self._aside.pop()
        elif not scene:
            return
        if scene:
            self._aside.append(Preview(self, scene, self.mode))
        self._clear_refusal()

    @pyqtSlot()
    def go_back(self) -> None:
        """Leave the mode on top."""
        if self._aside:
            self._aside.pop().close()
            if not self._aside:
                self.model.end_suspension()
        elif self.model.referee.study.active:
            self.model.change(self.model.referee.return_to_game)
        self._clear_refusal()

    @pyqtSlot(int)
    def choose(self, cell: Cell) -> None:
        self._chosen = cell
        self.mode.choose(cell)

    @pyqtSlot(int)
    def erase(self, cell: Cell) -> None:
        self.mode.put(cell, None)

    @pyqtSlot(int, object)
    def put(self, cell: Cell, mark: Mark) -> None:
        self.mode.put(cell, mark)

    @pyqtSlot(str)
    def refuse(self, why: str) -> None:
        self._refusal = why
        self.refused.emit()
        self.changed.emit()

    @pyqtSlot(bool)
    def show_numbers(self, shown: bool) -> None:
        settings = self.model.referee.settings_in_force
        if self.stones:
            self.model.change_settings(settings._replace(numbered_stones=shown))
        else:
            self.model.change_settings(settings._replace(numbered_marks=shown))

    def _drop_asides(self) -> None:
        while self._aside:
            self._aside.pop().close()

    @pyqtSlot()
    def _follow_position(self) -> None:
        self._drop_asides()
        self._refusal = ""
        self._promotion = Promotion.earned(self)
        self.reviewer.follow_game()
        self.advisor.follow_position()
        self._name_sides()

    @pyqtSlot()
    def _name_sides(self) -> None:
        sides.use_stones(self.stones)
        self.changed.emit()

    @pyqtSlot()
    def _clear_refusal(self) -> None:
        self._refusal = ""
        self._name_sides()

    @pyqtSlot()
    def _advised(self) -> None:
        if self.advisor.seeking_hint:
            self._refusal = ""
        self.changed.emit()

    @pyqtSlot()
    def _show_turning_point(self) -> None:
        """Unless the user has turned to something else meanwhile."""
        if not (self._aside or self.model.referee.study.analysing):
            self.reviewer.go_to_turning_point()

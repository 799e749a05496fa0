"""Find a win: the search for a run of fours or threats in one position, for either side."""

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import advice
from tictactoe.coach.advice import Attack
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach.service import AnalysisService, Priority
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Position


class AttackFinder(QObject):
    changed = pyqtSignal()

    def __init__(self, service: AnalysisService) -> None:
        super().__init__()
        self.attack: Attack | None = None
        self._asked: Position | None = None
        self._service, self._request = service, service.request(Priority.HINT)
        self._request.finished.connect(self._take)
        self._request.failed.connect(self.clear)
        self._request.failed.connect(self.changed)

    @property
    def busy(self) -> bool:
        return self._request.busy

    def ask(self, position: Position) -> None:
        proofs, self._asked, self.attack = self._service.proofs, position, None
        self._request.start(
            lambda limit, _: advice.find_attack(position, limit, proofs), advice.ATTACK_SECONDS
        )
        self.changed.emit()

    @pyqtSlot()
    def clear(self) -> None:
        self._request.cancel()
        self._asked = self.attack = None

    def message(self) -> str:
        if self.busy:
            return tr("Looking for a run of fours or threats…")
        return coaching.attack(self.attack, self._asked.to_move) if self._asked else ""

    def overlay(self) -> Overlay | None:
        """Ghost marks begin with the side to move, so the other side's run shows only its start."""
        if not self.attack:
            return None
        line = self.attack.line
        return (
            Overlay(expected=line)
            if self.attack.position == self._asked
            else Overlay(danger=line[:1])
        )

    @pyqtSlot(object)
    def _take(self, attack: Attack | None) -> None:
        self.attack = attack
        self.changed.emit()

"""The coach's findings as marks on the board, and a hint in its two steps."""

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.coach import advice
from tictactoe.coach.grades import GradedMove
from tictactoe.coach.lesson import PlainFault, Slip
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis, Value
from tictactoe.game.record import GameRecord
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Position
from tictactoe.rules.symmetry import distinct

_LONGEST_LINE_AT_ONCE = 5
"""A longer one is played a move at a time."""


def of_advice(reason: Reason) -> Overlay:
    """A star on the move, and all else that its sentence speaks of."""
    line = reason.forced_win
    return Overlay(
        suggested=(reason.move,),
        lines=reason.lines,
        expected=line if len(line) <= _LONGEST_LINE_AT_ONCE else (),
        points=() if reason.point is None else (reason.point,),
        regions=tuple(region.cells for region in reason.regions),
    )


def of_fault(graded: GradedMove) -> Overlay:
    """For the position after the move: its sign, and the reply that it allowed, as a threat."""
    fault, reply = (graded.move, coaching.grade_sign(graded.grade) or "?!"), graded.refutation
    if not reply:
        return Overlay(fault=fault)
    points, regions = (advice := of_advice(reply)).points, advice.regions
    # With no shape to point at, the line that the win ends in shows what was coming.
    ending = (
        GameRecord.replay(reply.position, reply.forced_win).outcome if advice.expected else None
    )
    threats = reply.lines or (ending.lines if ending else ())
    return Overlay(
        fault=fault, threats=threats, danger=(reply.move,), points=points, regions=regions
    )


def of_plain_fault(fault: PlainFault, record: GameRecord) -> Overlay:
    """For the position after the move. Only a missed win gets a star, since only it is sure."""
    played = record.moves[fault.number - 1], "?"
    if fault.slip is Slip.MISSED_WIN:
        return Overlay(fault.better[:1], fault.lines, fault=played)
    return Overlay(fault=played, threats=fault.lines, danger=fault.danger)


def with_values(overlay: Overlay, position: Position, analysis: Analysis) -> Overlay:
    shown, grid = list(analysis.moves.items()), position.variant.grid
    if (most := engine.full_analysis(position).careful_moves) < len(shown):
        names = grid.names(distinct(position, list(map(grid.parse, analysis.moves)))[:most])
        shown = [(name, analysis.moves[name]) for name in names]
    if len(shown) < len(analysis.moves) and analysis.value is not Value.LOSS:
        # Where few moves hold, the rest of the best five would be any cells at all.
        shown = [(name, value) for name, value in shown if value.value is not Value.LOSS]
    values = {position.variant.grid.parse(name): value for name, value in shown}
    return overlay._replace(values=values, exact=analysis.exact_plies)


class Hint(QObject):
    changed = pyqtSignal()
    given = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.reason: Reason | None = None
        self.move_shown = False
        self._proofs, self._job = model.proofs, Job(model.worker, Priority.HINT)
        self._job.finished.connect(self._take)
        self._job.failed.connect(self.changed)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def ask(self, position: Position, analysis: Analysis | None = None) -> None:
        """Take the next step. With the `analysis` that is on show, the two will agree."""
        if self.reason:
            self.move_shown = True
        elif not self.busy:
            proofs = self._proofs
            self._job.start(
                lambda limit, _: advice.hint(position, limit, proofs, analysis), advice.HINT_SECONDS
            )
        self.changed.emit()

    def clear(self) -> None:
        self._job.cancel()
        self.reason, self.move_shown = None, False

    def message(self) -> str:
        if not self.reason:
            return tr("Looking for a hint…") if self.busy else ""
        return (coaching.reason if self.move_shown else coaching.idea)(self.reason)

    def overlay(self) -> Overlay:
        return of_advice(self.reason) if self.reason and self.move_shown else Overlay()

    @pyqtSlot(object)
    def _take(self, reason: Reason) -> None:
        self.reason = reason
        self.given.emit()
        self.changed.emit()

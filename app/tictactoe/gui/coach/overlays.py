"""The coach's findings, as marks on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tictactoe import engine
from tictactoe.engine import Analysis, Value
from tictactoe.gui.board.scene import Overlay
from tictactoe.phrases import coaching
from tictactoe.rules import Position

if TYPE_CHECKING:
    from tictactoe.coach.review import GradedMove
    from tictactoe.coach.why import Reason


def of_reason(reason: Reason) -> Overlay:
    """All that the sentence speaks of, but for the move itself."""
    return Overlay(
        lines=reason.lines,
        expected=reason.forced_win,
        points=() if reason.point is None else (reason.point,),
        regions=tuple(region.cells for region in reason.regions),
    )


def of_fault(graded: GradedMove) -> Overlay:
    """For the position after the move: its sign, and the reply that it allowed."""
    fault, reply = (graded.move, coaching.grade_sign(graded.grade)), graded.refutation
    if not reply:
        return Overlay(fault=fault)
    return of_reason(reply)._replace(fault=fault, expected=reply.forced_win or (reply.move,))


def with_values(overlay: Overlay, position: Position, analysis: Analysis) -> Overlay:
    shown = list(analysis.moves.items())[: engine.full_analysis(position).careful_moves]
    if len(shown) < len(analysis.moves) and analysis.value is not Value.LOSS:
        # Where few moves hold, the rest of the best five would be any cells at all.
        shown = [(name, value) for name, value in shown if value.value is not Value.LOSS]
    values = {position.variant.grid.parse(name): value for name, value in shown}
    return overlay._replace(values=values, exact=analysis.exact_plies)

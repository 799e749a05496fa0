"""What the path teaches, and a whole game against traps in which to try it all."""

from dataclasses import replace
from enum import StrEnum, auto

from tictactoe import engine
from tictactoe.coach.puzzles import Attempt, Judgement, Ruling
from tictactoe.coach.puzzles.composer import refute_hold
from tictactoe.coach.solver import Solver
from tictactoe.engine import Goal, Limit, Query, Value
from tictactoe.rules import Cell, Line, Position

_CENTRE, _CORNERS = (4,), (0, 2, 6, 8)


class Idea(StrEnum):
    """The classic ones stand in the order in which to try them."""

    WIN = auto()
    BLOCK = auto()
    FORK = auto()
    STOP_A_FORK = auto()
    STOP_TWO_FORKS = auto()
    CENTRE = auto()
    CORNER = auto()
    ANY_CELL = auto()
    WHOLE_GAME = auto()

    OPEN_THREE = auto()
    STOP_A_THREE = auto()
    FOUR_THREE = auto()
    RUN_OF_FOURS = auto()
    FIRST_SEND = auto()
    SMALL_BOARD = auto()
    SENDING = auto()
    SENDING_TO_WIN = auto()


def first_that_fits(position: Position) -> tuple[Idea, Line]:
    """The idea to play by in a classic position, and every move that follows it."""
    me, them, free = position.to_move, position.to_move.other, position.moves()
    their_forks = position.forks(them)
    moves_by_idea = {
        Idea.WIN: [threat.cell for threat in position.threats(me)],
        Idea.BLOCK: [threat.cell for threat in position.threats(them)],
        Idea.FORK: list(position.forks(me)),
        Idea.STOP_A_FORK: list(their_forks) if len(their_forks) == 1 else [],
        Idea.STOP_TWO_FORKS: [cell for cell in free if their_forks and _diverts(position, cell)],
        Idea.CENTRE: [cell for cell in _CENTRE if cell in free],
        Idea.CORNER: [cell for cell in _CORNERS if cell in free],
        Idea.ANY_CELL: list(free),
    }
    return next((idea, tuple(sorted({*moves}))) for idea, moves in moves_by_idea.items() if moves)


def _diverts(position: Position, cell: Cell) -> bool:
    """Whether the move makes a threat that has to be blocked on a cell where there is no fork."""
    after = position.after(cell)
    blocks = {threat.cell for threat in after.threats(position.to_move)}
    return bool(blocks) and not blocks & after.forks(after.to_move).keys()


class WholeGame(Attempt):
    """Any move that does not lose is right, and the draw solves it. `line` is just one move."""

    def known(self, move: Cell) -> None:
        self.position.check(move)

    def judge(self, move: Cell, limit: Limit) -> Judgement:
        self.position.check(move)
        if move not in _safe_moves(self.position, limit):
            refutation = refute_hold(Solver(limit), self.position, move)
            return Judgement(Ruling.WRONG, move, self, refutation=refutation)
        position, played, reply = self.position.after(move), (*self.played, move), None
        if not position.outcome:
            reply = _trap(position, limit)
            position, played = position.after(reply), (*played, reply)
        if position.outcome:
            over = replace(self, position=position, played=played, line=(), left=0)
            return Judgement(Ruling.SOLVED, move, over, reply)
        # Off the ideas' own track, the first that fits may not be enough.
        taught = first_that_fits(position)[1]
        advice = min(_safe_moves(position, limit), key=lambda cell: cell not in taught)
        going_on = replace(self, position=position, played=played, line=(advice,))
        return Judgement(Ruling.RIGHT, move, going_on, reply)


def _safe_moves(position: Position, limit: Limit) -> list[Cell]:
    values = engine.analyze(position, limit, Query(Goal.EVERY_MOVE)).moves
    grid = position.variant.grid
    return [cell for cell in position.moves() if values[grid.name(cell)].value is not Value.LOSS]


def _trap(position: Position, limit: Limit) -> Cell:
    """The safe move that leaves the fewest safe answers. A plain threat fools nobody for long."""

    def plainness(cell: Cell) -> tuple[bool, bool, int]:
        after = position.after(cell)
        if after.outcome:
            return False, False, 0
        safe = len(_safe_moves(after, limit))
        return safe == len(after.moves()), bool(after.threats(position.to_move)), safe

    return min(_safe_moves(position, limit), key=plainness)

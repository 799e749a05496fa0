"""What the path teaches. At classic, whoever plays by the first idea that fits cannot lose."""

from enum import StrEnum, auto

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

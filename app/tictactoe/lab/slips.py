"""The well-known slips in a minimax for classic, and which of them a bot's moves look like.

Each slip is a small wrong minimax that says which moves it rates best, so it allows for any way of
breaking ties. A bot looks like a slip if it keeps to those moves, and errs where the slip would.
Boards are two masks here, since a slip may play on where the rules have ended the game.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from tictactoe.rules import Cell, Line, Mark, Position, cells_in, find_variant

_CLASSIC = find_variant("classic")
_LINES, _FULL = _CLASSIC.lines, _CLASSIC.every_cell
_ROWS, _COLUMNS, _DIAGONALS = _LINES[:3], _LINES[3:6], _LINES[6:]
_FEWEST_WRONG = 3
_WRONG_PER_MISFIT = 20
"""A slip may fail to explain one move for every so many that are wrong."""
_LUCK = 8
"""Lucky ties may save a bot from all but one in so many of the errors that a slip would make."""

Ending = Callable[[int, int], int | None]
"""A board's utility for X, from its crosses and noughts, or None if play goes on."""
Choices = Callable[[int, int], Line]
"""The moves that a bot may choose on a board."""
Best = Callable[[Iterable[int]], int]


class BugKind(StrEnum):
    SIGN = "sign"
    FINISHED = "finished"
    LINE = "line"
    BOUND = "bound"
    HORIZON = "horizon"
    START = "start"
    ONE_MOVE = "one move"
    DEPTH = "depth"
    TURN = "turn"


class Bug(NamedTuple):
    kind: BugKind
    lines: tuple[tuple[str, ...], ...] = ()
    """Those that are left out."""
    plies: int = 0
    """How far away the horizon is."""


def diagnose(moves: Mapping[Position, Cell], prunes: bool | None) -> Bug | None:
    """The likeliest slip for these moves. It may differ from side to side, or spare one."""
    sides = [
        {(p.crosses, p.noughts): move for p, move in moves.items() if p.to_move is side}
        for side in Mark
    ]
    surprises = {
        slip: sum(min(_surprise(model, side) for model in models) for side in sides if side)
        for slip, models in _slips().items()
    }
    if prunes is False:  # With no cuts there are no bounds, so it merely plays the last move.
        bound, one_move = surprises.pop(Bug(BugKind.BOUND)), Bug(BugKind.ONE_MOVE)
        surprises[one_move] = min(surprises[one_move], bound)
    likeliest = min(surprises, key=surprises.__getitem__)
    wrong = sum(move not in _right(*board) for side in sides for board, move in side.items())
    return likeliest if surprises[likeliest] < math.inf and wrong >= _FEWEST_WRONG else None


def diagnose_failures(answered: Iterable[Position], failed: list[Position]) -> Bug | None:
    """A start that is too high leaves no move just where none is better than a loss, or a draw."""

    def worth(position: Position) -> int:
        value = _true_value(position.crosses, position.noughts)
        return value if position.to_move is Mark.X else -value

    sides = {position.to_move for position in failed}
    lowest = min((worth(p) for p in answered if p.to_move in sides), default=-1)
    is_pattern = len(failed) >= _FEWEST_WRONG and max(map(worth, failed)) < lowest
    return Bug(BugKind.START) if is_pattern else None


def _surprise(model: Choices, moves: Mapping[tuple[int, int], Cell]) -> float:
    """Minus the log-likelihood of the moves under this model, or infinity if it does not fit."""
    wrong = sum(move not in _right(*board) for board, move in moves.items())
    surprise, expected, spare = 0.0, 0.0, wrong // _WRONG_PER_MISFIT
    for board, move in moves.items():
        choices = model(*board)
        if move not in choices and (spare := spare - 1) < 0:
            return math.inf
        surprise += math.log(len(choices) if move in choices else len(moves))
        expected += len({*choices} - {*_right(*board)}) / len(choices)
    return surprise if wrong * _LUCK >= expected - _LUCK else math.inf


@cache
def _slips() -> dict[Bug, list[Choices]]:
    """Each slip, with the ways in which it is made."""
    either = max, min
    ends: list[Best] = [_first, _last]
    slips: dict[Bug, list[Choices]] = {
        Bug(BugKind.SIGN): [
            _choices(_values(partial(_ending, wins=wins), inner), root)
            for wins in product((1, -1), repeat=2)
            for inner in product(either, repeat=2)
            for root in product(either, repeat=2)
            if root[0] is not root[1]
        ],
        Bug(BugKind.FINISHED): [
            *(_choices(_values(partial(_at_full_board, pick))) for pick in _RIVAL_LINES),
            *(_choices(_values(partial(_ending, draw=draw))) for draw in (2, 1, -1, -2)),
        ],
        Bug(BugKind.BOUND): [_tied_by_a_bound, _the_last, _right],
        Bug(BugKind.START): [
            _choices(_values(_ending, inner))
            for inner in ((max, min), (_from_zero(max), min), (max, _from_zero(min)))
        ],
        Bug(BugKind.ONE_MOVE): [
            _choices(_values(_ending, inner))
            for one in ends
            for inner in ((max, min), (one, min), (max, one), (one, one))
        ],
        Bug(BugKind.DEPTH): [_choices(_less_the_depth, plies=win) for win in (1, 2)],
        Bug(BugKind.TURN): [_choices(lambda x, o, _: _out_of_turn(x, o, not _is_o(x, o))), _right],
    }
    # One function calls itself where it should call the other.
    slips[Bug(BugKind.SIGN)] += [
        _choices(partial(_right_for_a_ply, _values(_ending, (pick, pick)))) for pick in either
    ]
    groups = _ROWS, _COLUMNS, _DIAGONALS, (_ROWS[-1], _COLUMNS[-1]), (_ROWS[0], _COLUMNS[0])
    for missing in (*zip(_LINES), *groups):
        lines = tuple(line for line in _LINES if line not in missing)
        names = tuple(_CLASSIC.grid.names(cells_in(line)) for line in missing)
        slips[Bug(BugKind.LINE, names)] = [_choices(_values(partial(_ending, lines=lines)))]
    for plies in range(1, 7):
        slips[Bug(BugKind.HORIZON, plies=plies)] = [_choices(_true_value, plies=plies)]
    return slips


def _winners(crosses: int, noughts: int, lines: Iterable[int]) -> list[int]:
    """For each complete line, 1 if it is X's and -1 if it is O's."""
    return [1 if m & crosses else -1 for m in lines if m in (m & crosses, m & noughts)]


def _ending(
    crosses: int,
    noughts: int,
    lines: Iterable[int] = _LINES,
    wins: tuple[int, ...] = (1, -1),
    draw: int = 0,
) -> int | None:
    """With its defaults, this is right."""
    if winners := _winners(crosses, noughts, lines):
        return wins[winners[0] < 0]
    return draw if crosses | noughts == _FULL else None


# Who is taken to have won when play has gone on until both sides have a line.
_RIVAL_LINES: tuple[Callable[[list[int]], int], ...] = (
    max,
    min,
    lambda winners: winners[0],
    lambda winners: winners[-1],
    lambda winners: sum(set(winners)),
)


def _at_full_board(pick: Callable[[list[int]], int], crosses: int, noughts: int) -> int | None:
    return pick(_winners(crosses, noughts, _LINES) or [0]) if crosses | noughts == _FULL else None


def _is_o(crosses: int, noughts: int) -> bool:
    return crosses.bit_count() > noughts.bit_count()


def _children(
    crosses: int, noughts: int, is_o: bool | None = None
) -> Iterator[tuple[Cell, tuple[int, int]]]:
    is_o = _is_o(crosses, noughts) if is_o is None else is_o
    for cell in cells_in(_FULL ^ crosses ^ noughts):
        yield cell, (crosses, noughts | 1 << cell) if is_o else (crosses | 1 << cell, noughts)


def _values(ending: Ending, best: tuple[Best, ...] = (max, min)) -> Callable[..., int]:
    """Minimax for X, with what X and what O take for `best`. Beyond the horizon all is 0."""

    @cache
    def value(crosses: int, noughts: int, plies: float = math.inf) -> int:
        if (utility := ending(crosses, noughts)) is not None or not plies:
            return utility or 0
        below = (value(*child, plies - 1) for _, child in _children(crosses, noughts))
        return best[_is_o(crosses, noughts)](below)

    return value


def _from_zero(best: Best) -> Best:
    return lambda values: best([0, *values])


def _first(values: Iterable[int]) -> int:
    return next(iter(values))


def _last(values: Iterable[int]) -> int:
    return list(values)[-1]


def _right_for_a_ply(deeper: Callable[..., int], crosses: int, noughts: int, _: float) -> int:
    if (utility := _ending(crosses, noughts)) is not None:
        return utility
    best = min if _is_o(crosses, noughts) else max
    return best(deeper(*child) for _, child in _children(crosses, noughts))


@cache
def _less_the_depth(crosses: int, noughts: int, win: int) -> int:
    """A win is worth one less with each ply, even below 0."""
    if (utility := _ending(crosses, noughts)) is not None:
        return utility * win
    best = min if _is_o(crosses, noughts) else max
    return best(_less_the_depth(*child, win - 1) for _, child in _children(crosses, noughts))


@cache
def _out_of_turn(crosses: int, noughts: int, is_o: bool) -> int:
    if (utility := _ending(crosses, noughts)) is not None:
        return utility
    below = (_out_of_turn(*child, not is_o) for _, child in _children(crosses, noughts, is_o))
    return min(below) if is_o else max(below)


def _choices(
    value: Callable[..., int], best: tuple[Best, ...] = (max, min), plies: float = math.inf
) -> Choices:
    @cache
    def choices(crosses: int, noughts: int) -> Line:
        values = {cell: value(*child, plies - 1) for cell, child in _children(crosses, noughts)}
        chosen = best[_is_o(crosses, noughts)](values.values())
        return tuple(cell for cell in values if values[cell] == chosen)

    return choices


_true_value = _values(_ending)
_right = _choices(_true_value)


@cache
def _tied_by_a_bound(crosses: int, noughts: int) -> Line:
    """The moves that may come back from a cut with the best move's value, in some order."""
    sign, best = -1 if _is_o(crosses, noughts) else 1, _true_value(crosses, noughts)
    children = _children(crosses, noughts)
    return tuple(cell for cell, child in children if _may_return(*child, best, sign))


@cache
def _may_return(crosses: int, noughts: int, best: int, sign: int) -> bool:
    """Whether a search may return `best` here, once the root's side has that in hand."""
    shortfall = (best - _true_value(crosses, noughts)) * sign
    if shortfall <= 0 or _ending(crosses, noughts) is not None:
        return shortfall == 0
    return any(_may_return(*child, best, sign) for _, child in _children(crosses, noughts))


def _the_last(crosses: int, noughts: int) -> Line:
    """A search that returns α itself at a cut ties every move that follows the best."""
    return ((_FULL ^ crosses ^ noughts).bit_length() - 1,)

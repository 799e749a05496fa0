"""What Why? shows: the loser's plainest fault, read off the board with no search.

It counts even if the game was already lost, so nothing here says that it would have saved it.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from tictactoe.coach.tactics.shapes import Stones
from tictactoe.engine.levels import loses_at_once, winning_moves
from tictactoe.game.opening_rules import stones_set_out
from tictactoe.game.record import GameRecord
from tictactoe.rules import Cell, Ending, Line, Mark, Position

_FEW_MOVES = 36
"""With no more, every move is tried against a fork, and not only those on its lines."""


class Slip(Enum):
    """The plainest first."""

    MISSED_WIN = auto()
    UNBLOCKED_LINE = auto()
    LOST_AT_ONCE = auto()
    """With no line to block: by a line of one's own at misère, or by where a move sends."""
    UNBLOCKED_THREE = auto()
    ALLOWED_FORK = auto()


class Feat(Enum):
    FORK = auto()
    BLOCK = auto()
    FINISH = auto()
    CARE = auto()


class PlainFault(NamedTuple):
    slip: Slip
    number: int
    """Of the move, from 1."""
    better: Line
    """The moves that do what this one did not."""
    lines: tuple[Line, ...] = ()
    """What there was to see."""
    danger: Line = ()
    """Where the opponent could then play."""


def plain_fault(record: GameRecord) -> PlainFault | None:
    """Of several that are equally plain, the latest. In a draw, only a missed win."""
    if not record.outcome:
        return None
    winner = record.outcome.winner
    numbers = [
        number
        for number in range(len(record.moves), stones_set_out(record), -1)
        if record.positions[number - 1].to_move is not winner
    ]
    for find in (_missed_win, _loss_at_once, _unblocked_three, _allowed_fork)[: 4 if winner else 1]:
        for number in numbers:
            if found := find(record, number):
                return found
    return None


def best_moment(record: GameRecord) -> tuple[Feat, int] | None:
    """The winner's last fork, or else its last block, and that move's number."""
    if not (record.outcome and (winner := record.outcome.winner) and record.position.outcome):
        return None
    if record.outcome.ending is Ending.LOSING_LINE:
        return Feat.CARE, len(record.moves)
    own = [
        (number, position, move)
        for number, (position, move) in enumerate(
            zip(record.positions, record.moves, strict=False), 1
        )
        if position.to_move is winner and record.unchosen < number < len(record.moves)
    ]
    for number, position, move in reversed(own[-3:]):
        if move in _forks(position):
            return Feat.FORK, number
    for number, position, move in reversed(own):
        if any(threat.cell == move for threat in position.threats(winner.other)):
            return Feat.BLOCK, number
    return Feat.FINISH, len(record.moves)


def _missed_win(record: GameRecord, number: int) -> PlainFault | None:
    position, wins = record.positions[number - 1], winning_moves(record.positions[number - 1])
    if not wins or record.moves[number - 1] in wins:
        return None
    return PlainFault(Slip.MISSED_WIN, number, tuple(wins), _lines_made(position, wins[:1]))


def _loss_at_once(record: GameRecord, number: int) -> PlainFault | None:
    position, after = record.positions[number - 1 : number + 1]
    if not loses_at_once(position, record.moves[number - 1]):
        return None
    wins = tuple(winning_moves(after))
    threatened = {threat.cell for threat in position.threats(after.to_move) if threat.ends_game}
    # On a big board only a block can help, and there are too many other moves to try.
    tries = position.moves() if len(position.moves()) <= _FEW_MOVES or position.regions() else wins
    safe = tuple(m for m in tries if not (position.refusal(m) or loses_at_once(position, m)))
    if not safe:
        return None
    is_block = bool(threatened & {*wins} & {*safe})
    lines = after.outcome.lines if after.outcome else _lines_made(after, wins)
    slip = Slip.UNBLOCKED_LINE if is_block else Slip.LOST_AT_ONCE
    return PlainFault(slip, number, safe, lines, wins)


def _unblocked_three(record: GameRecord, number: int) -> PlainFault | None:
    position, after = record.positions[number - 1 : number + 1]
    me, them = position.to_move, after.to_move
    # A four, of either side, comes before any three.
    if position.variant.five_rule is None or position.threats(them) or after.threats(me):
        return None
    if not (threes := _open_threes(after, them)):
        return None
    open_fours = after.forks(them)
    near = {cell for lines in open_fours.values() for line in lines for cell in line}
    blocks = _legal(position, near)
    blocks = tuple(cell for cell in blocks if not _open_threes(position.after(cell), them))
    if not blocks:
        return None
    return PlainFault(Slip.UNBLOCKED_THREE, number, blocks, tuple(sorted(threes)), (*open_fours,))


def _allowed_fork(record: GameRecord, number: int) -> PlainFault | None:
    """One that the opponent then really played."""
    position, after = record.positions[number - 1 : number + 1]
    if number == len(record.moves) or not (lines := _forks(after).get(record.moves[number])):
        return None
    is_small = len(position.moves()) <= _FEW_MOVES
    tries = position.moves() if is_small else _legal(position, {c for line in lines for c in line})
    safe = tuple(
        move
        for move in tries
        if not (loses_at_once(position, move) or _forks(position.after(move)))
    )
    danger = (record.moves[number],)
    return PlainFault(Slip.ALLOWED_FORK, number, safe, lines, danger) if safe else None


def _forks(position: Position) -> dict[Cell, tuple[Line, ...]]:
    """Those that the side to move is free to make, since it has nothing else to block."""
    me = position.to_move
    if position.outcome or position.regions():
        return {}
    if position.variant.five_rule is None:
        forks = position.forks(me)
    else:
        forks = {cell: shape.lines for cell, shape in Stones.of(position, me).forks().items()}
    blocks = {threat.cell for threat in position.threats(me.other)}
    return {cell: lines for cell, lines in forks.items() if blocks <= {cell}}


def _open_threes(position: Position, mark: Mark) -> set[Line]:
    return Stones.of(position, mark).all_open_threes()


def _lines_made(position: Position, wins: Iterable[Cell]) -> tuple[Line, ...]:
    outcomes = (position.after(cell).outcome for cell in wins)
    return tuple(line for outcome in outcomes if outcome for line in outcome.lines)


def _legal(position: Position, cells: Iterable[Cell]) -> Line:
    return tuple(cell for cell in sorted(cells) if not position.refusal(cell))

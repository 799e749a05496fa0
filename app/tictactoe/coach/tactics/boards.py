"""A board of boards: what a move does to the line of boards, and where it sends the opponent."""

from collections.abc import Iterator
from enum import IntEnum, auto
from math import isqrt
from typing import NamedTuple

from tictactoe.coach.tactics.lines import lines_of
from tictactoe.coach.why import Reason, Why
from tictactoe.engine import Value
from tictactoe.rules import Cell, Grid, Line, Mark, Position, Region, cells_in


class _Gift(IntEnum):
    """The most that a side can do where it has been sent."""

    NOTHING = auto()
    THREAT = auto()
    BLOCK = auto()
    FORK = auto()
    CHOICE = auto()
    REGION = auto()
    GAME = auto()


class _Chance(NamedTuple):
    gift: _Gift
    cell: Cell | None = None
    lines: tuple[Line, ...] = ()


_DENIED = {
    _Gift.THREAT: Why.DENIES_THREAT,
    _Gift.BLOCK: Why.DENIES_BLOCK,
    _Gift.FORK: Why.DENIES_FORK,
    _Gift.CHOICE: Why.DENIES_CHOICE,
    _Gift.REGION: Why.DENIES_REGION,
    _Gift.GAME: Why.DENIES_GAME,
}
_MOST_RIVALS = 30


def reasons(plain: Reason, after: Position) -> Iterator[Reason]:
    yield from _in_the_region(plain, after)
    sent_to = [region for region in after.regions() if region.playable]
    if len(sent_to) == 1 and plain.value.value is not Value.LOSS:
        yield from _by_sending(plain._replace(regions=(sent_to[0],)), after)


def _in_the_region(plain: Reason, after: Position) -> Iterator[Reason]:
    position, move, me = plain.position, plain.move, plain.position.to_move
    here = _region_of(position, move)
    plain = plain._replace(regions=(here,))
    if blocked := [threat for threat in position.threats(me.other) if threat.cell == move]:
        why = Why.SAVES_GAME if blocked[0].ends_game else Why.SAVES_REGION
        yield plain._replace(why=why, lines=lines_of(blocked))
    if finished := [threat for threat in position.threats(me) if threat.cell == move]:
        yield _taken(plain._replace(lines=lines_of(finished)), after)
    else:
        if made := [threat for threat in after.threats(me) if move in threat.line]:
            why = Why.FORKS_REGION if len(made) > 1 else Why.THREATENS_REGION
            why = Why.THREATENS_LAST_REGION if made[0].ends_game else why
            yield plain._replace(why=why, lines=lines_of(made))
        if len(feared := _begun(position, me.other, move)) > 1:
            yield plain._replace(why=Why.STOPS_REGION_FORK, lines=feared)
        elif feared:
            why = Why.THREATENS_AND_CUTS if made else Why.CUTS_LINE
            yield plain._replace(why=why, lines=(*lines_of(made), *feared))
        if (move,) == _centres([here]):
            yield plain._replace(why=Why.TAKES_REGION_CENTRE)


def _taken(plain: Reason, after: Position) -> Reason:
    me, (here,) = plain.position.to_move, plain.regions
    for row in _rows_through(after, me, here):
        if len(needed := [region for region in row if not region.owner]) == 1:
            lines = (*plain.lines, _centres(row))
            return plain._replace(why=Why.LINES_UP_REGIONS, lines=lines, regions=(here, *needed))
    for row in _rows_through(plain.position, me.other, here):
        if sum(not region.owner for region in row) == 1:
            return plain._replace(why=Why.TAKES_NEEDED_REGION, lines=(*plain.lines, _centres(row)))
    return plain._replace(why=Why.TAKES_REGION)


def _by_sending(plain: Reason, after: Position) -> Iterator[Reason]:
    (there,) = plain.regions
    if not _rows_through(after, after.to_move, there):
        yield plain._replace(why=Why.SENDS_ASIDE)
    if after.mark_at(_centres([there])[0]) is plain.position.to_move:
        yield plain._replace(why=Why.SENDS_UNDER_CENTRE)
    if (given := _chance(after)).gift is not _Gift.GAME:
        yield from _by_replies(plain, after, given)
    if len(plain.position.moves()) <= _MOST_RIVALS:
        yield from _by_rivals(plain, after, given.gift)


def _prospects(position: Position) -> int:
    """The most lines of regions that the side to move can still use, where it may play."""
    playable = (region for region in position.regions() if region.playable)
    return max((len(_rows_through(position, position.to_move, r)) for r in playable), default=0)


def _by_replies(plain: Reason, after: Position, given: _Chance) -> Iterator[Reason]:
    """What the opponent must give back, from the region that it has been sent to."""
    returns = {reply: _chance(after.after(reply)).gift for reply in after.moves()}
    costly = [reply for reply, gift in returns.items() if gift >= _Gift.CHOICE]
    if set(returns.values()) == {_Gift.GAME}:
        yield plain._replace(why=Why.SENDS_TO_LOSE)
    if len(costly) == len(returns):
        yield plain._replace(why=Why.SENDS_TO_CONCEDE)
    elif 2 * len(costly) > len(returns):
        yield plain._replace(why=Why.SQUEEZES)
    if given.gift in (_Gift.REGION, _Gift.BLOCK):
        wins = given.gift is _Gift.REGION
        threats = after.threats(after.to_move if wins else after.to_move.other)
        if {threat.cell for threat in threats if threat.cell in returns} <= set(costly):
            why = Why.COSTLY_REGION if wins else Why.COSTLY_BLOCK
            yield plain._replace(why=why, point=given.cell, lines=given.lines)


def _by_rivals(plain: Reason, after: Position, given: _Gift) -> Iterator[Reason]:
    """Why the other destinations are worse."""
    position, me, moves = plain.position, plain.position.to_move, plain.position.moves()
    reached = {move: position.after(move) for move in moves}
    chances = {move: _chance(there) for move, there in reached.items()}
    worse = [move for move, chance in chances.items() if chance.gift > given]
    # What most moves do as well is no reason for this one.
    if 2 * len(worse) >= len(moves):
        rival = max(worse, key=lambda move: chances[move].gift)
        gift, cell, lines = chances[rival]
        regions = plain.regions + (() if cell is None else (_region_of(position, cell),))
        yield plain._replace(why=_DENIED[gift], point=rival, lines=lines, regions=regions)
    if given < _Gift.CHOICE and (lines := _begun(position, me, plain.move)):
        here = _region_of(position, plain.move)
        for rival in worse:
            if chances[rival].gift >= _Gift.CHOICE and _begun(position, me, rival):
                yield plain._replace(why=Why.SAFE_THREAT, point=rival, lines=lines, regions=(here,))
    prospects = _prospects(after)
    if 2 * sum(_prospects(there) > prospects for there in reached.values()) >= len(moves):
        yield plain._replace(why=Why.SENDS_TO_FEWER_LINES)


def _chance(position: Position) -> _Chance:
    if not (moves := position.moves()):
        return _Chance(_Gift.NOTHING)
    me = position.to_move
    if threats := [threat for threat in position.threats(me) if threat.cell in moves]:
        cell, line, ends_game = max(threats, key=lambda threat: threat.ends_game)
        return _Chance(_Gift.GAME if ends_game else _Gift.REGION, cell, (line,))
    if sum(region.playable for region in position.regions()) > 1:
        return _Chance(_Gift.CHOICE)
    begun = {cell: _begun(position, me, cell) for cell in moves}
    busiest = max(moves, key=lambda cell: len(begun[cell]))
    if len(begun[busiest]) > 1:
        return _Chance(_Gift.FORK, busiest, begun[busiest])
    for cell, line, _ in position.threats(me.other):
        if cell in moves:
            return _Chance(_Gift.BLOCK, cell, (line,))
    if begun[busiest]:
        return _Chance(_Gift.THREAT, busiest, begun[busiest])
    return _Chance(_Gift.NOTHING)


def _begun(position: Position, mark: Mark, cell: Cell) -> tuple[Line, ...]:
    """The lines on which `mark` would make a threat at this free cell."""
    blockers, free = position.marks(mark.other), position.free()
    lines = position.variant.lines_through[cell]
    return tuple(cells_in(n) for n in lines if not n & blockers and (n & free).bit_count() == 2)


def _region_of(position: Position, cell: Cell) -> Region:
    return next(region for region in position.regions() if cell in region.cells)


def _rows_through(position: Position, mark: Mark, through: Region) -> list[list[Region]]:
    """The lines of regions that `mark` can still complete."""
    regions, hopes = position.regions(), {cells_in(line)[0] for line in position.open_lines(mark)}
    side = isqrt(len(regions))
    rows = ([regions[n] for n in cells_in(line)] for line in Grid(side, side).lines(side))
    return [
        row
        for row in rows
        if any(region.cells == through.cells for region in row)
        and all(region.owner is mark or hopes.intersection(region.cells) for region in row)
    ]


def _centres(row: list[Region]) -> Line:
    return tuple(region.cells[len(region.cells) // 2] for region in row)

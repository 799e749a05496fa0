"""Five in a row, in its players' words: threes, fours, and runs of them."""

import math
from collections.abc import Iterator
from itertools import accumulate

from tictactoe.coach.motifs import Motif
from tictactoe.coach.tactics.shapes import FORKS, Formation, Stones, run_of_fours
from tictactoe.coach.why import Reason, Why
from tictactoe.engine import Value
from tictactoe.rules import Line, Position, cells_in

_MADE = {
    Motif.OPEN_FOUR: Why.OPEN_FOUR,
    Motif.DOUBLE_FOUR: Why.DOUBLE_FOUR,
    Motif.FOUR_THREE: Why.FOUR_THREE,
    Motif.DOUBLE_THREE: Why.DOUBLE_THREE,
    Motif.FOUR: Why.FOUR,
    Motif.OPEN_THREE: Why.OPEN_THREE,
    Motif.JOIN: Why.JOINS,
}


def reasons(plain: Reason, after: Position) -> Iterator[Reason]:
    mine, move = Stones.of(plain.position, plain.position.to_move), plain.move
    value, shape = plain.value.value, mine.shape_at(move)
    if value is Value.WIN:
        plain = plain._replace(line=_run_to_five(plain, mine) or plain.line)
        yield from _runs(plain, shape)
    if shape and value is not Value.LOSS:
        yield plain._replace(why=_MADE[shape.motif], lines=shape.lines)
    if blocked := mine.opponent.fours(move):
        yield plain._replace(why=Why.BLOCKS_FOUR, lines=blocked)
    elif (fives := cells_in(mine.opponent.gaps(4))) and not any(map(mine.may_play, fives)):
        lines = (*mine.opponent.fours(fives[0]), *plain.position.forbidden()[fives[0]].lines)
        yield plain._replace(why=Why.CANNOT_BLOCK, lines=lines, point=fives[0])
    elif threes := mine.opponent.all_open_threes():
        left = mine.opponent.minus(move).all_open_threes()
        if (stopped := threes - left) and (not left or value is Value.LOSS):
            yield plain._replace(why=Why.STOPS_THREE, lines=tuple(sorted(stopped)))
    elif not after.outcome and not (shape and shape.motif in FORKS):
        yield from _quiet_aims(plain, mine)


def _run_to_five(plain: Reason, mine: Stones) -> Line:
    """A run of fours from the move, to the five. One longer than the proof is no use."""
    moves = () if mine.gaps(4) else run_of_fours(mine, plain.move).moves
    if not moves or len(moves) + 2 > (plain.value.plies or 0):
        return ()
    end = _positions(plain.position, moves)[-1]
    fives, locate = cells_in(Stones.of(end, mine.mark).gaps(4)), end.variant.grid.locate
    if not (tries := end.moves()):
        return ()
    # Where the block is forbidden, the nearest allowed cell stands for any other.
    block = min(tries, key=lambda cell: math.dist(locate(cell), locate(fives[0])))
    return (*moves, block, next(cell for cell in fives if cell != block))


def _runs(plain: Reason, shape: Formation | None) -> Iterator[Reason]:
    """What kind of attack the line is. Only a line that goes to the end can tell."""
    me, positions = plain.position.to_move, _positions(plain.position, plain.line)
    outcome = positions[-1].outcome
    if len(plain.line) < 3 or not outcome or outcome.winner is not me:
        return
    attacks = [Stones.of(position, me) for position in positions[1:-1:2]]
    drawn = shape.lines if shape and shape.motif is not Motif.JOIN else ()
    if all(stones.gaps(4) for stones in attacks):
        five, *others = cells_in(attacks[-1].gaps(4))
        foul = None if others else positions[-3].forbidden().get(five)
        if foul and len(attacks) == 1:
            yield plain._replace(why=Why.FORCES_FOUL, lines=(*drawn, *foul.lines), point=five)
        elif foul:
            yield plain._replace(why=Why.RUN_TO_FOUL, lines=drawn, point=five)
        elif len(attacks) > 1:
            yield plain._replace(why=Why.RUN_OF_FOURS, lines=drawn)
    elif drawn and all(stones.gaps(4) or stones.all_open_threes() for stones in attacks):
        yield plain._replace(why=Why.RUN_OF_THREATS, lines=drawn)


def _quiet_aims(plain: Reason, mine: Stones) -> Iterator[Reason]:
    """With nothing that must be answered yet: what the move prevents, and what it prepares."""
    value, theirs = plain.value.value, mine.opponent
    if value is not Value.WIN and (prevented := _prevented(plain, theirs)):
        yield prevented
    if value is not Value.LOSS and (prepared := _prepared(plain, mine)):
        yield prepared
    if (shape := theirs.shape_at(plain.move)) and theirs.may_play(plain.move):
        yield plain._replace(why=Why.TAKES_KEY_CELL, lines=shape.lines, shape=shape.motif)


def _prevented(plain: Reason, theirs: Stones) -> Reason | None:
    forks, after = theirs.forks(), theirs.minus(plain.move)
    if shape := forks.get(plain.move):
        return plain._replace(why=Why.TAKES_FORK_CELL, lines=shape.lines, shape=shape.motif)
    left = after.forks() if forks else {}
    for point, shape in forks.items():
        if point not in left:
            spoiled = plain._replace(why=Why.SPOILS_FORK, point=point)
            return spoiled._replace(lines=shape.lines, shape=shape.motif)
    # A four of ours only puts their run off, so that does not count.
    if after.opponent.gaps(4) or not (run := run_of_fours(theirs).moves):
        return None
    if not run_of_fours(after).ruled_out:
        return None
    plain = plain._replace(lines=theirs.plus(run[0]).fours(run[0]))
    if run[0] == plain.move:
        return plain._replace(why=Why.TAKES_RUN_CELL)
    return plain._replace(why=Why.STOPS_RUN, point=run[0])


def _prepared(plain: Reason, mine: Stones) -> Reason | None:
    after = mine.plus(plain.move)
    if after.gaps(4) or after.open_threes(plain.move):
        return None
    forks = {
        cell: shape for cell, shape in after.forks().items() if plain.move in sum(shape.lines, ())
    }
    old = mine.forks() if forks else {}
    for point, shape in forks.items():
        if point not in old:
            prepared = plain._replace(why=Why.PREPARES_SHAPE, point=point)
            return prepared._replace(lines=shape.lines, shape=shape.motif)
    if (run := run_of_fours(after).moves) and run_of_fours(mine).ruled_out:
        lines = after.plus(run[0]).fours(run[0])
        return plain._replace(why=Why.PREPARES_RUN, lines=lines, point=run[0])
    return None


def _positions(start: Position, moves: Line) -> list[Position]:
    return list(accumulate(moves, lambda position, move: position.after(move), initial=start))

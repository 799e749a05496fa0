"""Why a move is good. Every reason is checked against the position before it is given."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from tictactoe import engine
from tictactoe.coach.motifs import Motif
from tictactoe.engine import Analysis, Budget, Goal, MoveValue, Query, Value
from tictactoe.rules import Cell, Line, Mark, Position, Threat
from tictactoe.text import Text

_MOST_TIED_MOVES = 9


class Why(IntEnum):
    """Plainest first."""

    WINS = auto()
    FORCES_FOUL = auto()
    FORKS = auto()
    BLOCKS = auto()
    FORCES_WIN = auto()
    BLOCKS_IN_VAIN = auto()
    STOPS_FORK = auto()
    NO_TIME_TO_FORK = auto()
    ONLY_DRAW = auto()
    TAKES_REGION = auto()
    SAVES_REGION = auto()
    ONLY_DEFENCE = auto()
    AVOIDS_LINE = auto()
    THREATENS = auto()
    PREPARES_FORK = auto()
    HARMLESS_REGION = auto()
    # No simple reason is true, so these say what the search found.
    HOLDS_DRAW = auto()
    HOLDS_OUT = auto()
    LOOKS_BEST = auto()


_MOTIFS = {
    Why.WINS: Motif.WIN,
    Why.FORCES_FOUL: Motif.FOUL,
    Why.FORKS: Motif.FORK,
    Why.BLOCKS: Motif.BLOCK,
    Why.FORCES_WIN: Motif.FORCED_WIN,
    Why.BLOCKS_IN_VAIN: Motif.BLOCK,
    Why.STOPS_FORK: Motif.STOP_FORK,
    Why.NO_TIME_TO_FORK: Motif.STOP_FORK,
    Why.ONLY_DRAW: Motif.ONLY_MOVE,
    Why.TAKES_REGION: Motif.WIN_BOARD,
    Why.SAVES_REGION: Motif.SAVE_BOARD,
    Why.ONLY_DEFENCE: Motif.ONLY_MOVE,
    Why.AVOIDS_LINE: Motif.AVOID_LINE,
    Why.THREATENS: Motif.THREAT,
    Why.PREPARES_FORK: Motif.THREAT,
    Why.HARMLESS_REGION: Motif.SEND,
    Why.HOLDS_DRAW: Motif.DRAW,
    Why.HOLDS_OUT: Motif.HOLD_OUT,
    Why.LOOKS_BEST: Motif.ESTIMATE,
}


class Reason(NamedTuple):
    why: Why
    position: Position
    move: Cell
    value: MoveValue
    lines: tuple[Line, ...] = ()
    region: Text | None = None
    exact: bool = False
    """Whether the distance in `value` is exact, and not just an upper bound."""

    @property
    def motif(self) -> Motif:
        return _MOTIFS[self.why]


def hint(position: Position, budget: Budget) -> Reason:
    return best_reason(position, engine.analyze(position, budget, Query(Goal.MOVE)))


def best_reason(position: Position, analysis: Analysis) -> Reason:
    """Among moves that are proven equally good, the one that is easiest to explain."""
    moves = best_moves(position, analysis)[:_MOST_TIED_MOVES]
    return min((explain(position, analysis, move) for move in moves), key=lambda found: found.why)


def best_moves(position: Position, analysis: Analysis) -> Line:
    top = analysis.moves[analysis.best]
    tied = [name for name, value in analysis.moves.items() if value == top]
    names = tied[:1] if top.value is Value.UNPROVEN else tied
    return tuple(map(position.game.grid.parse, names))


def explain(position: Position, analysis: Analysis, move: Cell) -> Reason:
    value = analysis.moves[position.game.grid.name(move)]
    plain = Reason(Why.LOOKS_BEST, position, move, value, exact=analysis.exact_plies)
    reasons = [*_by_search(plain, analysis)]
    if position.game.lines_lose:
        reasons += _by_losing_lines(plain)
    else:
        reasons += _by_lines(plain)
    return min(reasons, key=lambda reason: reason.why)


def _by_search(plain: Reason, analysis: Analysis) -> Iterator[Reason]:
    value = plain.value.value
    found = {Value.WIN: Why.FORCES_WIN, Value.DRAW: Why.HOLDS_DRAW, Value.LOSS: Why.HOLDS_OUT}
    yield plain._replace(why=found.get(value, Why.LOOKS_BEST))
    losing = sum(move.value is Value.LOSS for move in analysis.moves.values())
    if value is not Value.LOSS and 0 < losing == len(analysis.moves) - 1:
        yield plain._replace(why=Why.ONLY_DRAW if value is Value.DRAW else Why.ONLY_DEFENCE)


def _by_losing_lines(plain: Reason) -> Iterator[Reason]:
    pitfalls = plain.position.threats(plain.position.to_move)
    if pitfalls and plain.value.value is not Value.LOSS:
        yield plain._replace(why=Why.AVOIDS_LINE, lines=_lines(pitfalls))


def _by_lines(plain: Reason) -> Iterator[Reason]:
    position, move, me = plain.position, plain.move, plain.position.to_move
    after = position.after(move)
    if after.outcome and after.outcome.winner is me:
        yield plain._replace(why=Why.WINS, lines=after.outcome.lines)
    lost = plain.value.value is Value.LOSS
    blocked = [t for t in _winning_threats(position, me.other) if t.cell == move]
    if blocked:
        yield plain._replace(why=Why.BLOCKS_IN_VAIN if lost else Why.BLOCKS, lines=_lines(blocked))
    if lost:
        return
    if position.regions():
        yield from _by_regions(plain, after)
    if not after.outcome:
        yield from _by_threats(plain, after)


def _by_threats(plain: Reason, after: Position) -> Iterator[Reason]:
    position, me = plain.position, plain.position.to_move
    made = _winning_threats(after, me)
    cells = {threat.cell for threat in made}
    wins_next = plain.value == MoveValue(Value.WIN, plies=3)
    forbidden = after.forbidden()
    if wins_next and (unstoppable := [threat for threat in made if threat.cell in forbidden]):
        foul = forbidden[unstoppable[0].cell]
        yield plain._replace(why=Why.FORCES_FOUL, lines=(unstoppable[0].line, *foul.lines))
    if wins_next and len(cells) > 1:
        yield plain._replace(why=Why.FORKS, lines=_lines(made))
    if their_forks := position.forks(me.other):
        feared = their_forks.get(plain.move) or next(iter(their_forks.values()))
        if not (remaining := after.forks(me.other)):
            yield plain._replace(why=Why.STOPS_FORK, lines=feared)
        elif cells and not cells & (remaining.keys() | forbidden.keys()):
            yield plain._replace(why=Why.NO_TIME_TO_FORK, lines=_lines(made))
    if new := [threat for threat in made if plain.move in threat.line]:
        yield plain._replace(why=Why.THREATENS, lines=_lines(new))
    if not position.forks(me) and (prepared := after.forks(me)):
        yield plain._replace(why=Why.PREPARES_FORK, lines=next(iter(prepared.values())))


def _by_regions(plain: Reason, after: Position) -> Iterator[Reason]:
    position, me = plain.position, plain.position.to_move
    here = next(region.name for region in position.regions() if plain.move in region.cells)
    for mark, why in ((me, Why.TAKES_REGION), (me.other, Why.SAVES_REGION)):
        if threats := [threat for threat in position.threats(mark) if threat.cell == plain.move]:
            yield plain._replace(why=why, lines=_lines(threats), region=here)
    sent_to = [region for region in after.regions() if region.playable]
    if len(sent_to) == 1 and not any(t.cell in sent_to[0].cells for t in after.threats(me.other)):
        yield plain._replace(why=Why.HARMLESS_REGION, region=sent_to[0].name)


def _winning_threats(position: Position, mark: Mark) -> list[Threat]:
    return [threat for threat in position.threats(mark) if threat.ends_game]


def _lines(threats: list[Threat] | tuple[Threat, ...]) -> tuple[Line, ...]:
    return tuple(threat.line for threat in threats)

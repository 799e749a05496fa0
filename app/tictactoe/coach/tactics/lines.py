"""Threats, blocks and forks, from a position's own description. They suit any rule set."""

from collections.abc import Iterable, Iterator

from tictactoe.coach.why import Reason, Why
from tictactoe.engine import MoveValue, Value
from tictactoe.rules import Line, Mark, Position, Threat


def reasons(plain: Reason, after: Position) -> Iterator[Reason]:
    position, lost = plain.position, plain.value.value is Value.LOSS
    if position.variant.lines_lose:
        if not lost and (pitfalls := position.threats(position.to_move)):
            yield plain._replace(why=Why.AVOIDS_LINE, lines=lines_of(pitfalls))
        return
    if blocked := [t for t in _winning_threats(position, after.to_move) if t.cell == plain.move]:
        yield plain._replace(why=Why.BLOCKS, lines=lines_of(blocked))
    if not lost and not after.outcome:
        yield from _by_threats(plain, after)


def lines_of(threats: Iterable[Threat]) -> tuple[Line, ...]:
    return tuple(threat.line for threat in threats)


def _by_threats(plain: Reason, after: Position) -> Iterator[Reason]:
    position, me = plain.position, plain.position.to_move
    made = _winning_threats(after, me)
    cells = {threat.cell for threat in made}
    if plain.value == MoveValue(Value.WIN, plies=3) and len(cells) > 1:
        yield plain._replace(why=Why.FORKS, lines=lines_of(made))
    if their_forks := position.forks(me.other):
        feared = their_forks.get(plain.move) or next(iter(their_forks.values()))
        if not (remaining := after.forks(me.other)):
            yield plain._replace(why=Why.STOPS_FORK, lines=feared)
        elif cells and not cells & remaining.keys():
            yield plain._replace(why=Why.NO_TIME_TO_FORK, lines=lines_of(made))
    if new := [threat for threat in made if plain.move in threat.line]:
        yield plain._replace(why=Why.THREATENS, lines=lines_of(new))
    if not position.forks(me) and (prepared := after.forks(me)):
        point, lines = next(iter(prepared.items()))
        yield plain._replace(why=Why.PREPARES_FORK, lines=lines, point=point)


def _winning_threats(position: Position, mark: Mark) -> list[Threat]:
    return [threat for threat in position.threats(mark) if threat.ends_game]

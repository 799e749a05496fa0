"""The review of a game: each move is graded by the chance of winning that it lost.

It works from the last move to the first. A move is worth what the position after it is worth, so
each position has one value, and what is learnt late in the game counts earlier too.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tictactoe.coach import stored_review
from tictactoe.coach.advice import explained
from tictactoe.coach.grades import (
    LONGER_DEFENCE,
    NOTICEABLE_LOSS,
    Grade,
    GradedMove,
    grade,
)
from tictactoe.coach.proofs import Proofs, seen_from_before, surer
from tictactoe.coach.solver import Solver
from tictactoe.engine import Analysis, Goal, Limit, MoveValue, Query, Value
from tictactoe.game.opening_rules import stones_set_out
from tictactoe.game.record import GameRecord
from tictactoe.rules import Cell, Position
from tictactoe.rules.symmetry import symmetries

NODES_PER_MOVE = 150_000
"""A limit in nodes, unlike one in time, gives the same grades on every run."""
MOST_SECONDS = 60.0
"""For a search that counts no nodes."""
DEEPER = 4
"""How many times longer each review is than the one before."""
MOST_EFFORT = DEEPER**4
_MISTAKE_EFFORT, _BLUNDER_EFFORT, _DOUBTFUL_EFFORT = 3, 12, 48
"""How many times longer a better move is tested. A proof that only just reached the move that was
played is often just too short for the others, above all for one that looks poor itself."""
_DOUBTFUL_CHANCE = 0.3
_CATCH_UP_EFFORT = 8
"""How many times longer a position is searched when the move before it is proven."""
_MOST_TESTS = 6

Moves = Mapping[int, GradedMove]
"""By number, from 1."""


def usual(limit: Limit) -> Limit:
    """With the limit of a first review."""
    return replace(limit, seconds=MOST_SECONDS, nodes=NODES_PER_MOVE)


def effort_of(moves: Moves) -> int:
    return max((move.effort for move in moves.values()), default=1)


def is_complete(record: GameRecord, moves: Moves) -> bool:
    effort = effort_of(moves)
    return 0 < len(record.moves) == sum(move.effort == effort for move in moves.values())


def review(record: GameRecord, limit: Limit, done: Moves, effort: int = 1) -> Iterator[Moves]:
    """Grade each move that `done` lacks at this effort. The limit is for one search at effort 1.

    Each step yields a move, and any later ones that its proof changed. A step knows only what the
    steps before it have stored, so a review that is stopped and resumed ends the same.
    """
    moves = dict(done)
    for number in range(len(record.moves), 0, -1):
        if number not in moves or moves[number].effort < effort:
            changed = _step(record, number, moves, Solver(limit.scaled(effort)), effort)
            moves |= changed
            yield changed


def correct(
    record: GameRecord, limit: Limit, done: Moves, proofs: Proofs, resume_at: int = 0
) -> Iterator[Moves]:
    """Grade again each move that the proofs contradict, and the moves that lead up to it.

    `resume_at` is the move that a correction which was stopped would have come to next.
    """
    moves, value_changed = dict(done), False
    for number in sorted(done, reverse=True):
        old = moves[number]
        proofs.add(old.position, old.refuted)
        if value_changed or number == resume_at or is_contradicted(old, proofs):
            # A deep review's limit would keep the refuted advice on show for minutes.
            changed = _step(record, number, moves, Solver(limit, proofs), old.effort)
            moves |= changed
            value_changed = abs(moves[number].best_value.chance - old.best_value.chance) > 0.01
            yield changed


def needs_correcting(moves: Moves, proofs: Proofs) -> bool:
    """Whether a move is contradicted, or knows of a refutation that the proofs lack."""
    return any(
        is_contradicted(move, proofs)
        or not all(proofs.known_move(move.position, cell) for cell in move.refuted)
        for move in moves.values()
    )


def is_contradicted(move: GradedMove, proofs: Proofs) -> bool:
    """Whether a proof gives the move, a move offered for it, or the position another result."""
    position, grid = move.position, move.position.variant.grid
    pairs = [(proofs.known_value(position), move.best_value)]
    for cell in (move.move, *move.best):
        pairs.append((proofs.known_move(position, cell), move.analysis.moves[grid.name(cell)]))
    return move.chosen and any(known and known.value is not said.value for known, said in pairs)


def judge(fault: GradedMove, move: Cell, limit: Limit, proofs: Proofs | None = None) -> GradedMove:
    """Grade another try at the position of a fault."""
    solver = Solver(limit, proofs)
    solver.proofs.add(fault.position, {fault.move: fault.value, **fault.refuted})
    after, longer = fault.position.after(move), solver.scaled(_MISTAKE_EFFORT)
    following = None if after.outcome else longer.analyze(after, Query(Goal.VALUE))
    tried = _graded(fault.number, fault.position, move, solver, following, thorough=False)
    if tried.value.value is Value.LOSS and tried.best_value.value is not Value.LOSS:
        return tried if tried.is_fault else replace(tried, grade=Grade.MISTAKE)
    if move == fault.move:
        return fault
    # Only a proof overrules the review, which gave its own move a longer search.
    is_offered = move in fault.best and tried.grade is Grade.MISTAKE and not tried.misses_win
    return replace(tried, grade=Grade.GOOD) if is_offered else tried


def _step(record: GameRecord, number: int, moves: Moves, solver: Solver, effort: int) -> Moves:
    changed: dict[int, GradedMove] = {}

    def grade_move(n: int) -> GradedMove:
        position, move = record.positions[n - 1], record.moves[n - 1]
        later, old = changed.get(n + 1) or moves.get(n + 1), moves.get(n)
        # A stone that was set out was compared with nothing, so it is not its position's value.
        following = later.analysis if later and later.chosen else None
        if n <= stones_set_out(record):
            found = _set_out(n, position, move, solver, following)
        else:
            refuted = dict(old.refuted) if old else {}
            solver.proofs.add(position, refuted)
            found = _graded(n, position, move, solver, following)
            for cell in old.best if old and old.best_value.value is not Value.LOSS else ():
                value = found.analysis.moves[position.variant.grid.name(cell)]
                refuted |= {cell: value} if value.value is Value.LOSS and cell != move else {}
            found = replace(found, refuted=refuted)
        changed[n] = stored_review.as_stored(replace(found, effort=effort))
        return changed[n]

    # A proof of this move is one of the next position too, and so on until the win is let go.
    latest = grade_move(number)
    while latest.value.plies and (later := moves.get(latest.number + 1)):
        if later.analysis.value is not Value.UNPROVEN or not later.chosen:
            break
        if latest.value.value is Value.WIN:
            solver.proofs.add(later.position, {}, MoveValue(Value.LOSS, latest.value.plies - 1))
        else:
            solver.scaled(_CATCH_UP_EFFORT).analyze(later.position, Query(Goal.VALUE))
        before, latest = latest, grade_move(later.number)
        changed[before.number] = stored_review.as_stored(
            replace(before, following=_reply(before, latest.analysis, solver))
        )
    return changed


def _set_out(
    number: int, position: Position, move: Cell, solver: Solver, following: Analysis | None
) -> GradedMove:
    """A stone that no player chose has a value, for the chart, and is compared with nothing."""
    if position.after(move).outcome:
        value = solver.search(position).moves[position.variant.grid.name(move)]
    else:
        following = (following or solver.search(position.after(move)))._replace(line=())
        value = _value_before(following)
    analysis = Analysis({position.variant.grid.name(move): value}, (), 0, 0, Value.UNPROVEN)
    return GradedMove(number, position, move, Grade.GOOD, analysis, following, False, chosen=False)


def _graded(
    number: int,
    position: Position,
    move: Cell,
    solver: Solver,
    following: Analysis | None,
    thorough: bool = True,
) -> GradedMove:
    after, name = position.after(move), position.variant.grid.name(move)
    if not following and not after.outcome:
        following = solver.analyze(after, Query(Goal.VALUE))
    analysis = _compared(position, move, following and _value_before(following), solver, thorough)
    if analysis.value is Value.WIN and (analysis.moves[name].score or 0) > 0:
        # The move may win as well, by a proof that lies a little deeper.
        deeper = solver.scaled(_MISTAKE_EFFORT).analyze(after, Query(Goal.VALUE))
        if deeper.value is not Value.UNPROVEN:
            following, analysis = deeper, analysis.with_values({name: _value_before(deeper)})
    found, counts = grade(analysis.moves[name], analysis.top), _has_choice(analysis)
    if analysis.value is Value.LOSS:
        found, counts = _grade_of_a_defence(position, move, analysis, solver)
    graded = GradedMove(number, position, move, found, analysis, following, counts)
    # Only a fault's lines are shown, and so only those are kept.
    if not graded.is_fault:
        analysis = analysis._replace(line=())
    elif analysis.value is Value.WIN:
        analysis = explained(position, analysis, solver)
    reply = following and _reply(graded, following, solver)
    return replace(graded, analysis=analysis, following=reply)


def _reply(move: GradedMove, following: Analysis, solver: Solver) -> Analysis:
    if not move.is_fault or following.value is not Value.WIN:
        return following._replace(line=())
    after = move.position.after(move.move)
    solver.proofs.add(after, {after.variant.grid.parse(following.best): following.top})
    return explained(after, following, solver)


def _value_before(following: Analysis) -> MoveValue:
    """The value of the move that led to this position."""
    top = following.top
    if top.value is Value.DRAW and following.value is not Value.DRAW:
        return MoveValue(Value.UNPROVEN, score=0.0)
    return seen_from_before(top)


def _compared(
    position: Position, move: Cell, played: MoveValue | None, solver: Solver, thorough: bool
) -> Analysis:
    """The move at the value that it is known to have, among the best of the other moves.

    One that looks better is searched from the position after it, as the move itself was. If that
    refutes it, the next is tried.
    """
    grid, name = position.variant.grid, position.variant.grid.name(move)
    twins = {move, *(mirror[move] for mirror in symmetries(position))}
    solver.proofs.add(position, dict.fromkeys(twins, played) if played else {})
    is_guess = played is not None and played.value is Value.UNPROVEN
    query = Query(Goal.MOVE if is_guess else Goal.VALUE)
    for _ in range(_MOST_TESTS):
        analysis = solver.analyze(position, query, avoiding=twins)
        own = analysis.moves[name]
        own = surer(own, played) if played else own
        analysis = analysis.with_values({name: own})
        rival, effort = analysis.best, 0
        while analysis.top.value is Value.UNPROVEN and analysis.best != name:
            wanted = _next_effort(effort, own, analysis.top) if effort and thorough else 1
            if wanted <= effort or analysis.top.chance - own.chance < NOTICEABLE_LOSS:
                return analysis
            effort, after = wanted, position.after(grid.parse(rival))
            reply = solver.scaled(effort).analyze(after, Query(Goal.VALUE, wants_line=True))
            if reply.value is not Value.UNPROVEN:
                break
            ceiling = min(analysis.top.outlook, _value_before(reply).outlook)
            analysis = _capped(analysis, ceiling, name)._replace(line=(rival, *reply.line))
        else:
            return analysis
    # Every move that looked better has been refuted, so the next one is not believed either.
    analysis = solver.proofs.merged(position, analysis)
    return _capped(analysis, max(own.outlook - 0.001, -0.999), name)


def _next_effort(so_far: int, played: MoveValue, better: MoveValue) -> int:
    if (found := grade(played, better)) is not Grade.BLUNDER:
        return _MISTAKE_EFFORT if found is Grade.MISTAKE else 1
    is_doubtful = so_far >= _BLUNDER_EFFORT and better.chance < _DOUBTFUL_CHANCE
    return _DOUBTFUL_EFFORT if is_doubtful else _BLUNDER_EFFORT


def _capped(analysis: Analysis, ceiling: float, played: str) -> Analysis:
    """With no estimate above the ceiling, except that of the played move."""
    guesses = {n: v for n, v in analysis.moves.items() if v.score is not None and n != played}
    return analysis.with_values(
        {name: value._replace(score=min(value.outlook, ceiling)) for name, value in guesses.items()}
    )


def _has_choice(analysis: Analysis) -> bool:
    """Whether one move may be better than another."""
    first, *others = analysis.moves.values()
    return any(value != first or value.value is Value.UNPROVEN for value in others)


def _grade_of_a_defence(
    position: Position, move: Cell, analysis: Analysis, solver: Solver
) -> tuple[Grade, bool]:
    """In a lost position: the grade, and whether any move was better than another."""
    grid, winner = position.variant.grid, position.to_move.other
    played, best = analysis.moves[grid.name(move)], grid.parse(analysis.best)
    if analysis.exact_plies:
        return grade(played, analysis.top), _has_choice(analysis)

    def is_outlasted(plies: int, by: int) -> bool:
        """Distances are upper bounds here, so it takes a proof that the best move lasts."""
        longest = analysis.moves[analysis.best].plies or 0
        return longest >= plies + by and (
            solver.wins_within(position, best, winner, plies + by - 2) is False
        )

    if is_outlasted(played.plies or 0, LONGER_DEFENCE):
        return Grade.MISTAKE, True
    others = [value.plies or 0 for name, value in analysis.moves.items() if name != analysis.best]
    helps = bool(others) and is_outlasted(min(others), 2)
    is_the_one = helps and move == best and max(others) <= 2
    return Grade.BEST if is_the_one else Grade.GOOD, helps

"""Checks a bot against the truth: each of its moves, in positions whose values are proven."""

import math
import random
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from tictactoe import engine
from tictactoe.engine import Limit, MoveValue, Value
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.evaluation import appeal
from tictactoe.engine.levels import loses_at_once, winning_moves
from tictactoe.errors import TicTacToeError
from tictactoe.game.clock import awake_seconds
from tictactoe.lab.experiment import Setup, Switches, experiment
from tictactoe.lab.slips import Bug, BugKind, diagnose, diagnose_failures
from tictactoe.players.base import Forfeit, Player, usable_cores
from tictactoe.players.python_bot import PythonBot
from tictactoe.players.roster import Roster
from tictactoe.players.series import Entrant
from tictactoe.players.students.calling import HelperFault, Student, probes, reachable
from tictactoe.players.students.convention import HELPERS
from tictactoe.players.students.reading import NotUnderstoodError, not_understood
from tictactoe.players.students.submissions import Submission
from tictactoe.rules import Cell, Position, Variant
from tictactoe.text import Text

SAMPLE = 100
"""How many positions of a bigger game are tried."""
_WHOLE_GAME_CELLS = 9
_PROOF_NODES = 20_000
_SAMPLED_PLIES, _MOST_SAMPLED_GAMES = (1, 2, 3, 5, 8), 400
_USUAL_SECONDS, _GROWTH = 10.0, 20
"""A move may take so long, or so many times the slowest before it, since the trees grow."""
_WHOLE_SECONDS, _WHOLE_PER_MOVE = 300.0, 60
_MOST_FAILURES = 500
_CLEARLY_LESS = 0.6
_PLAIN_POINTS, _SEARCH_POINTS = 30, 70
_MOST_AFTER_A_FAILURE = 60
_LUCK = 3
"""A random bot may be this many standard deviations luckier than the average."""


class Question(NamedTuple):
    """A position whose value is proven, with what is known of each move."""

    position: Position
    values: dict[Cell, MoveValue]
    best: MoveValue

    def is_wrong(self, move: Cell) -> bool:
        """Whether the move is proven to give away a win or a draw."""
        return self.values[move].value not in (self.best.value, Value.UNPROVEN)

    def moves_like(self, quickest: bool) -> tuple[str, ...]:
        return self.position.variant.grid.names(
            move
            for move, value in self.values.items()
            if (value == self.best if quickest else value.value is self.best.value)
        )


class Example(NamedTuple):
    """A position in which a bot went wrong, or was slow to win."""

    position: Position
    move: str
    best: tuple[str, ...]
    value: Value
    """That of `move`."""
    best_value: Value
    reply: str | None
    """The opponent's best answer to `move`."""
    printed: tuple[str, ...]
    """What the bot printed as it chose."""
    call: str = ""
    """For a bot with a board of its own: code that shows it. Its moves are then in the next two."""
    returned: str = ""
    right: tuple[str, ...] = ()

    @property
    def board(self) -> str:
        return self.position.board


class Status(StrEnum):
    CHECKED = "checked"
    FAILED = "failed"
    NOT_UNDERSTOOD = "not understood"
    MISSING = "missing"


class Effort(NamedTuple):
    """The positions that are visited in a few searches."""

    own: int
    plain: int
    alpha_beta: int


class Report(NamedTuple):
    """What a check found out about one bot."""

    name: str
    student: str = ""
    file: str = ""
    status: Status = Status.CHECKED
    read_as: Text | None = None
    sides: str = "xo"
    mark: int | None = None
    positions: int = 0
    """How many it answered with a legal move."""
    wrong: int = 0
    example: Example | None = None
    """The smallest of the wrong ones."""
    slip: Bug | None = None
    faults: tuple[HelperFault, ...] = ()
    effort: Effort | None = None
    slow_wins: int = 0
    """How many of its moves kept a win, but not the quickest. They are not wrong."""
    slow_example: Example | None = None
    unproven: int = 0
    """How many of its moves could not be proven either right or wrong."""
    error: Text | None = None
    """Why it could not be judged on every position."""
    printed: tuple[str, ...] = ()
    """What it printed as it failed, such as a traceback."""
    uses_engine: bool = False

    @property
    def prunes(self) -> bool | None:
        return self.effort and self.effort.own < _CLEARLY_LESS * self.effort.plain

    @property
    def faulty_helpers(self) -> list[str]:
        return [fault.function for fault in self.faults if fault.function in HELPERS]

    @property
    def right(self) -> int:
        """How many of its moves are proven right."""
        return self.positions - self.wrong - self.unproven

    @property
    def telling_lines(self) -> tuple[str, ...]:
        """What it printed as it failed, or else in the position of its example."""
        return self.printed or (self.example.printed if self.example else ())


def is_checked_whole(variant: Variant) -> bool:
    return variant.grid.size <= _WHOLE_GAME_CELLS and not variant.has_cycles


def questions(variant: Variant, seed: int, limit: Limit) -> Sequence[Question]:
    """Smallest first: those with the fewest free cells."""
    if is_checked_whole(variant):
        return _every_position(variant)
    found = _sample(variant, random.Random(seed), replace(limit, seconds=None, nodes=_PROOF_NODES))
    if not found:
        raise TicTacToeError(Text("No position of {game} could be proven.", game=variant.name))
    return sorted(found, key=lambda question: question.position.free().bit_count())


def check_all(
    roster: Roster,
    asked: Sequence[Question],
    limit: Limit,
    progress: Callable[[], object] = lambda: None,
) -> Generator[Report, None, None]:
    """In the roster's order. Files run side by side, since each has a process of its own."""

    def one(entrant: Entrant | None, handed_in: Submission) -> Report:
        nothing = handed_in.trouble or Text("Nothing that was handed in is Python.")
        report = Report(handed_in.student, status=Status.MISSING, error=nothing)
        if entrant:
            report = check(entrant, asked, limit, progress)
        return report._replace(student=handed_in.student, file=handed_in.shown)

    entrants = [*roster.entrants, *[None] * (len(roster.submissions) - len(roster.entrants))]
    if not all(isinstance(entrant.player, PythonBot) for entrant in roster.entrants):
        yield from map(one, entrants, roster.submissions)
        return
    with ThreadPoolExecutor(usable_cores()) as pool:
        try:
            yield from pool.map(one, entrants, roster.submissions)
        except BaseException:
            limit.stop.cancel()
            raise


def check(
    entrant: Entrant,
    asked: Sequence[Question],
    limit: Limit,
    progress: Callable[[], object] = lambda: None,
) -> Report:
    """`progress` hears of each position. Of `limit`, only the stop flag counts."""
    player, printed, report = entrant.player, list[str](), Report(entrant.name)
    player.on_print = printed.append
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        if not entrant.borrowed:
            afterwards.enter_context(closing(player))
        if isinstance(player, Student):
            try:
                player.load(limit)
            except NotUnderstoodError as doubt:
                return report._replace(status=Status.NOT_UNDERSTOOD, error=doubt.text)
            except Forfeit as forfeit:
                return report._replace(
                    status=Status.FAILED, error=forfeit.text, printed=tuple(printed), mark=0
                )
            report = report._replace(
                read_as=player.convention.description(), sides=player.convention.sides
            )
            if asked[0].position.variant.name == "classic":
                # First, while nothing is in any table of its own.
                report = report._replace(effort=_effort(player, limit))
                report = report._replace(faults=_faults(player, "helper_faults", limit))
        try:
            report = _judged(report, entrant, asked, limit, printed, progress)
        except NotUnderstoodError as doubt:
            return Report(
                entrant.name, status=Status.NOT_UNDERSTOOD, read_as=report.read_as, error=doubt.text
            )
        if (
            isinstance(player, Student)
            and player.convention.shape != "position"
            and not player.convention.has_helpers
            and (report.wrong or report.error)
        ):
            report = report._replace(faults=report.faults or _faults(player, "missed_wins", limit))
    # A faulty helper is known, and a slip only guessed.
    return report._replace(
        slip=None
        if report.faults and report.slip and report.slip.kind is not BugKind.LINE
        else report.slip,
        uses_engine=player.used_engine,
    )


def _judged(
    report: Report,
    entrant: Entrant,
    every: Sequence[Question],
    limit: Limit,
    printed: list[str],
    progress: Callable[[], object],
) -> Report:
    asked = [question for question in every if question.position.to_move.value in report.sides]
    moves: dict[Position, Cell] = {}
    failed: list[Position] = []
    for question, answer in _answers(entrant, asked, limit, printed):
        progress()
        if isinstance(answer, Text):
            failed.append(question.position)
            if not report.error:
                report = report._replace(status=Status.FAILED, error=answer, printed=tuple(printed))
            continue
        moves[question.position], value = answer, question.values[answer]
        example = partial(_example, question, answer, entrant.player, tuple(printed), limit)
        if question.is_wrong(answer):
            report = report._replace(wrong=report.wrong + 1, example=report.example or example())
        elif value.value is Value.WIN and _is_slower(question, value):
            report = report._replace(
                slow_wins=report.slow_wins + 1, slow_example=report.slow_example or example()
            )
        elif value.value is Value.UNPROVEN:
            report = report._replace(unproven=report.unproven + 1)
    if (
        report.error
        and not moves
        and isinstance(player := entrant.player, Student)
        and not player.convention.is_sure
    ):
        cause = Text(
            "It shows no board, and fails on the one that was tried. {cause}", cause=report.error
        )
        raise not_understood(entrant.name, cause)
    is_classic = asked[0].position.variant.name == "classic"
    mark = min(mark_for(asked, moves), _MOST_AFTER_A_FAILURE if report.error else 100)
    slip = None
    if is_classic and failed:
        slip = diagnose_failures(moves, failed)
    if is_classic and report.wrong and not slip:
        slip = diagnose(moves, report.prunes)
    return report._replace(positions=len(moves), slip=slip, mark=mark)


def mark_for(asked: Sequence[Question], moves: Mapping[Position, Cell]) -> int:
    """Some points are for positions that a win or a block decides, and more for the rest.

    Each part runs from nothing, for as many errors as guessing makes, to all, for none.
    """
    errors, by_chance = [0, 0], [0.0, 0.0]
    for question in asked:
        position = question.position
        sensible = winning_moves(position) or [
            m for m in position.moves() if not loses_at_once(position, m)
        ]
        needs_search = any(map(question.is_wrong, sensible))
        guesses = sensible if needs_search else position.moves()
        by_chance[needs_search] += sum(map(question.is_wrong, guesses)) / len(guesses)
        errors[needs_search] += position not in moves or question.is_wrong(moves[position])
    mark = 0.0
    for points, made, expected in zip(
        (_PLAIN_POINTS, _SEARCH_POINTS), errors, by_chance, strict=True
    ):
        lucky = max(1.0, expected - _LUCK * math.sqrt(expected / 2))
        mark += points * max(0.0, 1 - made / lucky)
    return math.floor(mark)


def _faults(player: Student, test: str, limit: Limit) -> tuple[HelperFault, ...]:
    with suppress(Forfeit):  # Its moves will fail in the same way.
        return tuple(player.find_faults(test, limit))
    return ()


def _effort(player: Student, limit: Limit) -> Effort | None:
    positions, own = probes(player.convention.sides), 0
    with suppress(Forfeit):
        if player.convention.function != "evaluate":
            own = sum(player.count(position, limit) for position in positions)
    plain, pruned = (
        sum(_visits(position, prune) for position in positions) for prune in (False, True)
    )
    return Effort(own, plain, pruned) if own else None


@cache
def _visits(position: Position, prune: bool) -> int:
    """By the textbook's search: in reading order, with no table."""
    with experiment(
        position, Setup(switches=Switches(prune, False, False, False), plain=True), Limit()
    ) as search:
        return search.trace().nodes


def _answers(
    entrant: Entrant, asked: Sequence[Question], limit: Limit, printed: list[str]
) -> Iterator[tuple[Question, Cell | Text]]:
    """Each question with the bot's move or its fault, for as long as it is fit."""
    player, rng = entrant.player, random.Random(0)
    allowed = max(_WHOLE_SECONDS, _WHOLE_PER_MOVE * (entrant.seconds or 0))
    spent, slowest, failures = 0.0, 0.0, 0
    for done, question in enumerate(asked, start=1):
        usual = max(_USUAL_SECONDS, math.ceil(_GROWTH * slowest))
        timed = replace(limit, seconds=usual if entrant.seconds is None else entrant.seconds)
        limit.stop.check()
        printed.clear()
        started = awake_seconds()
        try:
            move = player.choose_move(question.position, timed, rng)
        except NotUnderstoodError:
            raise
        except Forfeit as forfeit:
            board = _call(player, question.position) or f'"{question.position.board}"'
            yield question, Text("At {board}: {cause}", board=board, cause=forfeit.text)
            failures += 1
            has_ended = isinstance(player, PythonBot) and not player.is_loaded
            if has_ended or failures >= _MOST_FAILURES:
                return
        else:
            yield question, move
        took = awake_seconds() - started
        spent, slowest = spent + took, max(slowest, took)
        # The slowest is left out of the pace, since a bot may solve the game at its first move.
        needed = (spent - slowest) * len(asked) / done
        if spent - slowest > _USUAL_SECONDS / 2 and needed > allowed and done < len(asked):
            yield question, _too_slow(entrant.name, needed)
            return


def _call(player: Player, position: Position) -> str:
    is_own = isinstance(player, Student) and player.convention.shape != "position"
    return (
        player.convention.call(position)
        if is_own and isinstance(player, Student) and position.variant.name == "classic"
        else ""
    )


def _too_slow(name: str, needed: float) -> Text:
    return Text(
        "{name} ran out of time: at its pace the check would take {minutes} minutes. "
        "To allow that, give --seconds {seconds}.",
        name=name,
        minutes=math.ceil(needed / 60),
        seconds=max(round(_USUAL_SECONDS), math.ceil(2 * needed / _WHOLE_PER_MOVE)),
    )


def _is_slower(question: Question, value: MoveValue) -> bool:
    """In a bigger game a distance is only an upper bound, unless it is 1."""
    is_exact = is_checked_whole(question.position.variant) or question.best.plies == 1
    return is_exact and value != question.best


def _example(
    question: Question, move: Cell, player: Player, printed: tuple[str, ...], limit: Limit
) -> Example:
    position, value, after = question.position, question.values[move], question.position.after(move)
    reply = None
    if not after.outcome:
        analysis = engine.analyze(after, replace(limit, seconds=None, nodes=_PROOF_NODES))
        reply = None if analysis.value is Value.UNPROVEN else analysis.best
    best = question.moves_like(quickest=not question.is_wrong(move))
    name = position.variant.grid.name(move)
    example = Example(position, name, best, value.value, question.best.value, reply, printed)
    if not (isinstance(player, Student) and (call := _call(player, position))):
        return example
    as_pair, cells = "," in player.written_move, map(position.variant.grid.parse, best)
    right = tuple(repr(player.convention.own_move(cell, as_pair)) for cell in cells)
    return example._replace(call=call, returned=player.written_move, right=right)


def _question(position: Position, values: dict[Cell, MoveValue]) -> Question:
    return Question(position, values, max(values.values(), key=lambda value: value.rank))


@cache
def _every_position(variant: Variant) -> list[Question]:
    """Every unfinished position that play can reach."""
    plies, search = reachable(variant), AlphaBeta()
    scores = {
        position: search.search(position, position.free().bit_count()).score
        for ply in reversed(plies)
        for position in ply
    }
    return [
        _question(p, {m: MoveValue.from_score(-scores[p.after(m)], p, True) for m in p.moves()})
        for p in scores
        if not p.outcome
    ]


def _sample(variant: Variant, rng: random.Random, limit: Limit) -> list[Question]:
    """Positions near the end of careless games, in which some move is proven to be wrong."""
    found: dict[Position, Question] = {}
    for _ in range(_MOST_SAMPLED_GAMES):
        game = [variant.start()]
        while not game[-1].outcome:
            limit.stop.check()
            weights = appeal(game[-1], watchful=True)
            [move] = rng.choices(list(weights), [weight**2 for weight in weights.values()])
            game.append(game[-1].after(move))
        for position in (game[-1 - back] for back in _SAMPLED_PLIES if back < len(game)):
            analysis = engine.analyze(position, limit)
            values = {variant.grid.parse(name): value for name, value in analysis.moves.items()}
            question = _question(position, values)
            if analysis.value is not Value.UNPROVEN and any(map(question.is_wrong, values)):
                found[position] = question
            if len(found) == SAMPLE:
                return list(found.values())
    return list(found.values())

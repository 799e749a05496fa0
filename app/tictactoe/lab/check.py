"""Checks a bot against the truth: each of its moves, in positions whose values are proven."""

import math
import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tictactoe import engine
from tictactoe.engine import Limit, MoveValue, Value
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.evaluation import appeal
from tictactoe.errors import TicTacToeError
from tictactoe.lab.slips import Bug, diagnose
from tictactoe.players.base import Forfeit
from tictactoe.players.python_bot import PythonBot
from tictactoe.players.series import Entrant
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

    @property
    def board(self) -> str:
        return self.position.board


class Report(NamedTuple):
    """What a check found out about one bot."""

    name: str
    positions: int
    """How many it answered with a legal move."""
    wrong: int
    example: Example | None
    """The smallest of the wrong ones."""
    slip: Bug | None
    slow_wins: int
    """How many of its moves kept a win, but not the quickest. They are not wrong."""
    slow_example: Example | None
    unproven: int
    """How many of its moves could not be proven either right or wrong."""
    error: Text | None
    """Why it could not be judged on every position."""
    printed: tuple[str, ...]
    """What it printed as it failed, such as a traceback."""
    uses_engine: bool

    @property
    def right(self) -> int:
        """How many of its moves are proven right. This is the mark: a broken bot has none wrong."""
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


def check(
    entrant: Entrant,
    asked: Sequence[Question],
    limit: Limit,
    progress: Callable[[int], object] = lambda done: None,
) -> Report:
    """`progress` hears how many positions are done. Of `limit`, only the stop flag counts."""
    moves: dict[Position, Cell] = {}
    examples: dict[bool, Example] = {}
    wrong = slow = unproven = 0
    error, last_words = None, tuple[str, ...]()
    for done, (question, answer, printed) in enumerate(_answers(entrant, asked, limit), start=1):
        progress(done)
        if isinstance(answer, Text):
            error, last_words = (error, last_words) if error else (answer, printed)
            continue
        moves[question.position], value = answer, question.values[answer]
        is_wrong = question.is_wrong(answer)
        is_slow = value.value is Value.WIN and _is_slower(question, value)
        wrong, slow = wrong + is_wrong, slow + is_slow
        unproven += value.value is Value.UNPROVEN
        if (is_wrong or is_slow) and is_wrong not in examples:
            examples[is_wrong] = _example(question, answer, printed, limit)
    is_classic = asked[0].position.variant.name == "classic"
    return Report(
        name=entrant.name,
        positions=len(moves),
        wrong=wrong,
        example=examples.get(True),
        slip=diagnose(moves) if wrong and is_classic else None,
        slow_wins=slow,
        slow_example=examples.get(False),
        unproven=unproven,
        error=error,
        printed=last_words,
        uses_engine=entrant.player.used_engine,
    )


def _answers(
    entrant: Entrant, asked: Sequence[Question], limit: Limit
) -> Iterator[tuple[Question, Cell | Text, tuple[str, ...]]]:
    """Each question with the bot's move or its fault, and what it printed, while it is fit."""
    player, rng, printed = entrant.player, random.Random(0), list[str]()
    player.on_print, player.strict_time = printed.append, entrant.seconds is not None
    allowed = max(_WHOLE_SECONDS, _WHOLE_PER_MOVE * (entrant.seconds or 0))
    spent, slowest, failures = 0.0, 0.0, 0
    with ExitStack() as afterwards:
        afterwards.callback(random.setstate, random.getstate())
        if not entrant.borrowed:
            afterwards.enter_context(closing(player))
        if isinstance(player, PythonBot):
            player.survives_errors = True
            try:
                player.load(limit)
            except Forfeit as forfeit:
                yield asked[0], forfeit.text, tuple(printed)
                return
        for done, question in enumerate(asked, start=1):
            usual = max(_USUAL_SECONDS, math.ceil(_GROWTH * slowest))
            timed = replace(limit, seconds=usual if entrant.seconds is None else entrant.seconds)
            limit.stop.check()
            printed.clear()
            started = time.monotonic()
            try:
                move = player.choose_move(question.position, timed, rng)
            except Forfeit as forfeit:
                board = question.position.board
                fault = Text('At the board "{board}": {cause}', board=board, cause=forfeit.text)
                yield question, fault, tuple(printed)
                failures += 1
                has_ended = isinstance(player, PythonBot) and not player.is_loaded
                if has_ended or failures >= _MOST_FAILURES:
                    return
            else:
                yield question, move, tuple(printed)
            took = time.monotonic() - started
            spent, slowest = spent + took, max(slowest, took)
            # The slowest is left out of the pace, since a bot may solve the game at its first move.
            needed = (spent - slowest) * len(asked) / done
            if spent - slowest > _USUAL_SECONDS / 2 and needed > allowed and done < len(asked):
                yield question, _too_slow(entrant.name, needed), ()
                return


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


def _example(question: Question, move: Cell, printed: tuple[str, ...], limit: Limit) -> Example:
    position, value, after = question.position, question.values[move], question.position.after(move)
    reply = None
    if not after.outcome:
        analysis = engine.analyze(after, replace(limit, seconds=None, nodes=_PROOF_NODES))
        reply = None if analysis.value is Value.UNPROVEN else analysis.best
    best = question.moves_like(quickest=not question.is_wrong(move))
    name = position.variant.grid.name(move)
    return Example(position, name, best, value.value, question.best.value, reply, printed)


def _question(position: Position, values: dict[Cell, MoveValue]) -> Question:
    return Question(position, values, max(values.values(), key=lambda value: value.rank))


@cache
def _every_position(variant: Variant) -> list[Question]:
    """Every unfinished position that play can reach."""
    plies, search = [[variant.start()]], AlphaBeta()
    while later := dict.fromkeys(p.after(move) for p in plies[-1] for move in p.moves()):
        plies.append(list(later))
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

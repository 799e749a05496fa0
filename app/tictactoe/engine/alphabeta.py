"""Minimax with alpha-beta pruning: the search to read first.

Every score is for the side to move, so a position is worth the best of its moves, and a move
is worth minus the position that it leads to. That way of writing minimax is called negamax.

    alpha   I can already get this much elsewhere, so anything lower is of no interest.
    beta    My opponent can already hold me to this elsewhere, so they will never allow more.

Once alpha reaches beta this position will not be played, and its other moves need no search.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from tictactoe.engine.evaluation import evaluate, promising_first
from tictactoe.engine.scores import INFINITY, final_score
from tictactoe.engine.table import Table
from tictactoe.rules import Cell, Line, Position


class Verdict(NamedTuple):
    score: int
    line: Line
    """The expected play: the best move, the predicted reply, and so on."""


class Source(IntEnum):
    """Where a position's score came from."""

    GAME_OVER = 0
    ESTIMATE = 1
    TABLE = 2
    MOVES = 3


class Observer:
    """Watches a search. This one only counts; the Lab's records every step."""

    def __init__(self) -> None:
        self.nodes = 0
        self.estimates = 0

    def entered(self, move: Cell | None, alpha: int, beta: int) -> None:
        self.nodes += 1

    def backed_up(self, best: int, alpha: int) -> None:
        pass

    def pruned(self, moves: Sequence[Cell]) -> None:
        pass

    def left(self, verdict: Verdict, source: Source) -> Verdict:
        self.estimates += source is Source.ESTIMATE
        return verdict


@dataclass
class AlphaBeta:
    """The search and its three savings. Each changes the work done, never the answer."""

    prune: bool = True
    order: Callable[[Position], Sequence[Cell]] = promising_first
    table: Table[Verdict] = field(default_factory=Table)
    guess: Callable[[Position], int] = evaluate
    observer: Observer = field(default_factory=Observer)
    utility: Callable[[Position], int] = final_score

    def search(
        self,
        position: Position,
        depth: int,
        alpha: int = -INFINITY,
        beta: int = INFINITY,
        last_move: Cell | None = None,
    ) -> Verdict:
        """Score `position`, looking `depth` moves ahead.

        A score between alpha and beta is exact. Outside them it is only a bound.
        """
        self.observer.entered(last_move, alpha, beta)
        if position.outcome:
            return self.observer.left(Verdict(self.utility(position), ()), Source.GAME_OVER)
        if depth == 0:
            return self.observer.left(Verdict(self.guess(position), ()), Source.ESTIMATE)
        if known := self.table.recall(position, depth, alpha, beta):
            return self.observer.left(known, Source.TABLE)

        window = alpha, beta
        best = Verdict(-INFINITY, ())
        moves = self.order(position)
        for tried, move in enumerate(moves, start=1):
            # The opponent sees everything upside down: my floor is their ceiling.
            reply = self.search(position.after(move), depth - 1, -beta, -alpha, move)
            if -reply.score > best.score:
                best = Verdict(-reply.score, (move, *reply.line))
            if self.prune:
                alpha = max(alpha, best.score)
            self.observer.backed_up(best.score, alpha)
            if alpha >= beta:
                self.observer.pruned(moves[tried:])
                break

        self.table.remember(position, depth, window, best.score, best)
        return self.observer.left(best, Source.MOVES)

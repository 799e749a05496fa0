"""Proves a puzzle's claims again from its board text, with nothing kept from its making.

Classic and misère get a plain minimax that shares only the rules with the app, and vanishing its
solver. The others get the kernels' exhaustive search, and the engine where a win is too long.
"""

from functools import cache

from tictactoe import engine
from tictactoe.coach.puzzles import Flaw, Task
from tictactoe.engine import Goal, Limit, Query, Value
from tictactoe.engine.kernels.driver import DepthLimitedProver
from tictactoe.rules import read_board

NODES = 3_000_000
DOUBTING_NODES = 300_000
"""Spent on each answer to a hold that claims no draw, to see if it loses too."""
BIG_BOARD_PLIES = 7
FOR_EVER = 1000


@cache
def minimax(game, board, winner, plies):
    """Whether `winner` wins within `plies`."""
    enough = any if board.endswith(winner) else all
    return plies > 0 and enough(
        result == winner if result else minimax(game, after, winner, plies - 1)
        for result, after in _children(game, board)
    )


@cache
def _children(game, board):
    position = read_board(game, board)
    return [(after.result, after.board) for after in map(position.after, position.moves())]


class Checker:
    def __init__(self, game):
        self._prover = DepthLimitedProver() if game.grid.size > 9 else None

    def within(self, position, winner, plies):
        """True, False, or None if that cannot be told."""
        if position.outcome:
            return position.outcome.winner is winner
        if position.variant.has_cycles:
            found = engine.analyze(position, Limit())
            value = Value.WIN if position.to_move is winner else Value.LOSS
            return found.value is value and found.moves[found.best].plies <= plies
        if not self._prover:
            return minimax(
                position.variant, position.board, winner, min(plies, position.variant.grid.size)
            )
        return self._prover.wins(position, None, winner, plies, Limit(nodes=NODES))

    def wins(self, position, winner, plies=None, nodes=NODES):
        """Whether a win is proven, and within `plies` if they are given."""
        if position.outcome or not self._prover:
            return self.within(position, winner, FOR_EVER if plies is None else plies)
        if plies and (position.variant.grid.size < 100 or plies <= BIG_BOARD_PLIES):
            return self.within(position, winner, plies)
        if position.to_move is not winner:
            return all(self.loses(position, move, plies, nodes) for move in position.moves())
        found = engine.analyze(position, Limit(nodes=nodes), Query(Goal.VALUE))
        best = found.moves[found.best]
        if best.value is not Value.WIN or best.plies <= (plies or best.plies):
            return best.value is Value.WIN
        # The engine's distance is only an upper bound, so look a move further.
        return self.wins(position.play(found.best), winner, plies - 1, nodes)

    def loses(self, position, move, plies=None, nodes=NODES):
        after, winner = position.after(move), position.to_move.other
        quick = self._prover and not after.outcome
        if quick and self._prover.wins(
            position, move, winner, min(6, plies or 6), Limit(nodes=NODES)
        ):
            return True
        return self.wins(after, winner, plies and plies - 1, nodes)

    def draws(self, position):
        if position.outcome or not self._prover:
            sides = position.to_move, position.to_move.other
            return not any(self.within(position, side, FOR_EVER) for side in sides)
        return engine.solve(position, Limit(nodes=NODES)).value is Value.DRAW


def doubts(puzzle):
    """Each claim of the puzzle that could not be proven."""
    check, start = Checker(puzzle.variant), read_board(puzzle.variant, puzzle.board)
    claims = (_win if puzzle.goal is Task.WIN else _hold)(check, start, puzzle)
    claims |= _refutation(check, start, puzzle)
    return [claim for claim, proven in claims.items() if not proven]


def _replayed(position, line):
    for name in position.variant.grid.names(line):
        position = position.play(name)
    return position


def _win(check, start, puzzle):
    me, plies = start.to_move, len(puzzle.line)
    claims = {
        "the line wins": _replayed(start, puzzle.line).result == me,
        "the line starts with an answer": puzzle.line[0] in puzzle.answers,
        "each answer wins in time": all(
            check.wins(start.after(move), me, plies - 1) for move in puzzle.answers
        ),
        "each later move wins in time": all(
            check.wins(_replayed(start, puzzle.line[:ply]), me, plies - ply)
            for ply in range(3, plies, 2)
        ),
    }
    if puzzle.exact:
        claims["no win is quicker, and no defence longer"] = all(
            check.within(_replayed(start, puzzle.line[:ply]), me, plies - ply - 2) is False
            for ply in range(0, plies - 2, 2)
        )
    return claims


def _hold(check, start, puzzle):
    them = start.to_move.other
    others = [move for move in start.moves() if move not in puzzle.answers]
    answers = [start.after(move) for move in puzzle.answers]
    return {
        "the line is an answer": puzzle.line[0] in puzzle.answers and len(puzzle.line) == 1,
        "every other move loses": all(check.loses(start, move) for move in others),
        "the answers hold": all(
            check.draws(after)
            if puzzle.exact
            else not check.wins(after, them, nodes=DOUBTING_NODES)
            for after in answers
        ),
    }


def _refutation(check, start, puzzle):
    me, (flaw, line) = start.to_move, puzzle.tempting
    after, end = start.after(line[0]), _replayed(start, line)
    if flaw is Flaw.LOSES:
        proven = check.loses(start, line[0]) and end.result == me.other
    elif flaw is Flaw.DRAWS:
        proven = check.draws(after) and check.draws(end)
    else:
        proven = check.within(end, me, len(puzzle.line) - 2) is False
    return {f"the tempting move {flaw}": proven and line[0] not in puzzle.answers}

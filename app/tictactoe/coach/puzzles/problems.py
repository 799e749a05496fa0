"""A user's own file of problems, set as puzzles. The answers come from the search, not the file."""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import NamedTuple

from tictactoe.coach.puzzles.composer import compose_hold, graded
from tictactoe.coach.puzzles.puzzle import Flaw, Puzzle, Refutation, Task, puzzle_id
from tictactoe.coach.solver import Solver, by_appeal
from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.formats.files import Collection
from tictactoe.game.record import GameRecord
from tictactoe.rules import Variant, read_board
from tictactoe.text import Text

_NODES = 300_000
_FIRST_EFFORT = 10
"""How many times longer the problem itself is searched than each later move."""
_LONGEST_GUIDE = 60


class Problem(NamedTuple):
    """One game of a file: its set-up position, or else the position after its moves."""

    collection: Collection
    named: Variant | None = None
    """For a problem that names no game."""
    number: int = 1

    @property
    def total(self) -> int:
        return len(self.collection.games)

    @property
    def next(self) -> "Problem":
        return self._replace(number=self.number + 1)

    def first_from_here(
        self, limit: Limit, passed_over: Callable[[Text], None], solved: Container[str] = ()
    ) -> tuple["Problem", Puzzle] | None:
        """The first problem that can be set, and whose id is not among the `solved`."""
        for number in range(self.number, self.total + 1):
            limit.stop.check()
            try:
                record = self.collection.read(self.named, number).record
                position = record.start if record.is_set_up else record.position
                if puzzle_id(record.variant.name, position.board) in solved:
                    continue
                if puzzle := _puzzle(record, Solver(replace(limit, nodes=limit.nodes or _NODES))):
                    return self._replace(number=number), puzzle
                cause = Text("The search can prove neither a win nor a defence in it.")
            except TicTacToeError as error:
                cause = error.text
            passed_over(
                Text("Problem {number} is passed over. {cause}", number=number, cause=cause)
            )
        return None


def _puzzle(record: GameRecord, solver: Solver) -> Puzzle | None:
    given = record.start if record.is_set_up else record.position
    if given.outcome:
        return None
    position, me = read_board(record.variant, given.board), given.to_move
    last_move = None if record.is_set_up or not record.moves else record.moves[-1]
    if not solver.scaled(_FIRST_EFFORT).win(position, me):
        # The file's own solution may lead the search to a proof, from its end backwards.
        guide = record.positions[:_LONGEST_GUIDE] if record.is_set_up else ()
        for later in reversed(guide):
            if not later.outcome:
                solver.search(later)
    if not (win := solver.win(position, me)):
        hold = compose_hold(solver, position, by_appeal(position), last_move)
        # Where most moves hold, there is nothing to find.
        return graded(hold) if hold and 2 * len(hold.answers) <= len(position.moves()) else None
    line = solver.line(position, me)
    if not position.after_moves(line).outcome:
        return None
    exact, untempted = win.exact and len(line) == win.plies, Refutation(Flaw.LOSES, ())
    variant, board = position.variant, position.board
    return graded(Puzzle(variant, board, Task.WIN, line, line[:1], exact, untempted, last_move))

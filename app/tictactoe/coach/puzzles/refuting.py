"""What is wrong with a move, and the line that shows it."""

from tictactoe.coach.puzzles.prover import Prover, by_appeal
from tictactoe.coach.puzzles.puzzle import Flaw, Refutation
from tictactoe.engine import Value
from tictactoe.rules import Cell, Position


def refute_hold(prover: Prover, position: Position, move: Cell) -> Refutation:
    """For a move that is known to lose. Its line goes as far as the proof is found again."""
    after = position.after(move)
    return Refutation(Flaw.LOSES, (move, *prover.line(after, after.to_move)))


def refute_win(prover: Prover, position: Position, move: Cell, plies: int) -> Refutation | None:
    """The proof that a move does not win within `plies`, if one is found."""
    me, after = position.to_move, position.after(move)
    if after.outcome:
        return Refutation(Flaw.LOSES if after.outcome.winner else Flaw.DRAWS, (move,))
    if line := prover.line(after, me.other):
        return Refutation(Flaw.LOSES, (move, *line))
    found, grid = prover.search(after), position.variant.grid
    if found.value is Value.DRAW:
        draws = (c for c in by_appeal(after) if found.moves[grid.name(c)].value is Value.DRAW)
        return Refutation(Flaw.DRAWS, (move, next(draws)))
    if prover.wins(position, move, me, plies) is False:
        for reply in map(grid.parse, found.moves):
            if prover.wins(after, reply, me, plies - 1) is False:
                return Refutation(Flaw.ESCAPES, (move, reply))
    return None

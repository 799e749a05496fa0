"""The evaluation that textbooks use for tic-tac-toe."""

from tictactoe.rules import Position


def evaluate(position: Position) -> int:
    """The lines still open to the side to move, less those still open to the other."""
    me = position.to_move
    return len(position.open_lines(me)) - len(position.open_lines(me.other))

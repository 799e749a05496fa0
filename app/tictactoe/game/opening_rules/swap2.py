"""Swap2: one player sets out three stones, and the other takes a colour or adds two more."""

from tictactoe.game.opening_rules.steps import OpeningRule, OpeningState
from tictactoe.rules import FiveRule, Mark, Variant


def _suits(variant: Variant) -> bool:
    return variant.five_rule in (FiveRule.FREE_STYLE, FiveRule.STANDARD)


def _script(opening: OpeningState) -> None:
    for left in (3, 2, 1):
        opening.stone(Mark.X, left)
    if not opening.colour(Mark.O, may_add=True):
        for left in (2, 1):
            opening.stone(Mark.O, left)
        opening.colour(Mark.X)


SWAP2 = OpeningRule("swap2", "Swap2", "swap2", "gomoku", _suits, _script)

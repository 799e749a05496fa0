"""Soosyrv-8, for Renju: two chances to swap colours, and up to eight fifth moves on offer."""

from tictactoe.game.opening_rules.steps import OpeningRule, OpeningState
from tictactoe.rules import Mark, Variant


def _suits(variant: Variant) -> bool:
    return variant.name == "renju"


def _script(opening: OpeningState) -> None:
    for reach in (0, 1, 2):
        opening.stone(Mark.X, 3 - reach, reach)
    opening.colour(Mark.O)
    opening.stone(Mark.O)
    opening.name_number(Mark.O)
    opening.colour(Mark.X)
    opening.offer_and_keep()


SOOSYRV_8 = OpeningRule(
    "soosyrv-8", "Soosyrv-8", "soos[yoõöe]rv8?", "renju", _suits, _script, most_offers=8
)

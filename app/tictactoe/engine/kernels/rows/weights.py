"""The evaluation's weights. `tools/tune.py` fits them to self-play at Gomoku."""

from typing import NamedTuple

SCALE = 16
"""Weights are in sixteenths of a point."""


class Weights(NamedTuple):
    """What a free cell is worth: for each of its four shapes, and for the best two together.

    Each has two values: to the side that is to move, and to the side that waits.
    """

    open_one: tuple[float, float] = (7, 3)
    two: tuple[float, float] = (37, 45)
    open_two: tuple[float, float] = (98, 79)
    three: tuple[float, float] = (178, 160)
    open_three: tuple[float, float] = (669, 480)
    four: tuple[float, float] = (896, 765)
    open_four: tuple[float, float] = (600, 480)
    open_two_and_open_two: tuple[float, float] = (220, 119)
    three_and_open_two: tuple[float, float] = (278, 191)
    three_and_three: tuple[float, float] = (173, 180)
    open_three_and_open_two: tuple[float, float] = (891, 290)
    open_three_and_three: tuple[float, float] = (520, 335)
    open_three_and_open_three: tuple[float, float] = (4404, 315)
    four_and_open_two: tuple[float, float] = (1115, 697)
    four_and_three: tuple[float, float] = (440, 656)
    four_and_open_three: tuple[float, float] = (1044, 1822)
    tempo: float = -285

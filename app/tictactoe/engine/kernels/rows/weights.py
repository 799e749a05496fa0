"""The evaluation's weights. `tools/tune.py` tries to better them by self-play at Gomoku."""

from typing import NamedTuple

SCALE = 16
"""Weights are in sixteenths of a point."""


class Weights(NamedTuple):
    """What a free cell is worth: for each of its four shapes, and for the best two together.

    Each has two values: to the side that is to move, and to the side that waits.
    """

    open_one: tuple[float, float] = (20, 16)
    two: tuple[float, float] = (40, 32)
    open_two: tuple[float, float] = (100, 80)
    three: tuple[float, float] = (120, 96)
    open_three: tuple[float, float] = (280, 224)
    four: tuple[float, float] = (240, 192)
    open_four: tuple[float, float] = (600, 480)
    open_two_and_open_two: tuple[float, float] = (80, 64)
    three_and_open_two: tuple[float, float] = (80, 64)
    three_and_three: tuple[float, float] = (80, 64)
    open_three_and_open_two: tuple[float, float] = (200, 160)
    open_three_and_three: tuple[float, float] = (200, 160)
    open_three_and_open_three: tuple[float, float] = (800, 640)
    four_and_open_two: tuple[float, float] = (280, 224)
    four_and_three: tuple[float, float] = (280, 224)
    four_and_open_three: tuple[float, float] = (1200, 960)
    tempo: float = 320

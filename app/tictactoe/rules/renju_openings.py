"""The names of Renju's 26 openings. In a direct one (D) White is next to Black, and in an indirect
one (I) diagonal to it."""

from functools import lru_cache

from tictactoe.rules.base import Variant
from tictactoe.rules.grid import Line
from tictactoe.rules.symmetry import mirrors
from tictactoe.text import Text

OPENING_NAMES = {
    "h8 h9 h10": Text("Kansei (D1)"),
    "h8 h9 i10": Text("Keigetsu (D2)"),
    "h8 h9 j10": Text("Sosei (D3)"),
    "h8 h9 i9": Text("Kagetsu (D4)"),
    "h8 h9 j9": Text("Zangetsu (D5)"),
    "h8 h9 i8": Text("Ugetsu (D6)"),
    "h8 h9 j8": Text("Kinsei (D7)"),
    "h8 h9 h7": Text("Shogetsu (D8)"),
    "h8 h9 i7": Text("Kyugetsu (D9)"),
    "h8 h9 j7": Text("Shingetsu (D10)"),
    "h8 h9 h6": Text("Zuisei (D11)"),
    "h8 h9 i6": Text("Sangetsu (D12)"),
    "h8 h9 j6": Text("Yusei (D13)"),
    "h8 i9 j10": Text("Chosei (I1)"),
    "h8 i9 j9": Text("Kyogetsu (I2)"),
    "h8 i9 j8": Text("Kosei (I3)"),
    "h8 i9 j7": Text("Suigetsu (I4)"),
    "h8 i9 j6": Text("Ryusei (I5)"),
    "h8 i9 i8": Text("Ungetsu (I6)"),
    "h8 i9 i7": Text("Hogetsu (I7)"),
    "h8 i9 i6": Text("Rangetsu (I8)"),
    "h8 i9 h7": Text("Gingetsu (I9)"),
    "h8 i9 h6": Text("Myojo (I10)"),
    "h8 i9 g7": Text("Shagetsu (I11)"),
    "h8 i9 g6": Text("Meigetsu (I12)"),
    "h8 i9 f6": Text("Suisei (I13)"),
}


@lru_cache(maxsize=1024)
def opening_name(variant: Variant, moves: Line) -> Text | None:
    """Of these three moves from the empty board, in any of their mirror images."""
    if variant.name != "renju" or len(moves) != 3:
        return None
    images = moves, *([mirror[cell] for cell in moves] for mirror in mirrors(variant.grid))
    names = (OPENING_NAMES.get(" ".join(variant.grid.names(image))) for image in images)
    return next(filter(None, names), None)

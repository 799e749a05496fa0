"""Every game by its name, and a position by its board text: `o.x/x../xoo x`."""

import re
from functools import lru_cache

from tictactoe.errors import IllegalPositionError, UnknownGameError
from tictactoe.rules.base import EMPTY, FiveRule, Mark, Position, Variant
from tictactoe.rules.exactly_five import Renju, Standard
from tictactoe.rules.grid import mask_of
from tictactoe.rules.in_a_row import Classic, Gomoku, InARow
from tictactoe.rules.misere import Misere
from tictactoe.rules.ultimate import Ultimate
from tictactoe.rules.vanishing import Vanishing
from tictactoe.text import Text, excerpt

PRESETS: list[Variant] = [
    Classic(),
    InARow(4, 4, 4),
    InARow(5, 5, 4),
    InARow(6, 6, 4),
    Gomoku(),
    Standard(),
    Renju(),
    Ultimate(),
    Vanishing(),
    Misere(),
]

_ALIASES = {
    "classic": "3x3k3 3x3 tictactoe tiktaktoe noughtsandcrosses xsandos 井字棋 井字游戏 三连棋",
    "gomoku": "15x15k5 freestyle freestylegomoku gomokufreestyle fiveinarow 5inarow gobang 五子棋",
    "gomoku-standard": "15x15k5standard standardgomoku",
    "renju": "15x15k5renju 连珠 連珠 рэндзю рендзю",
    "ultimate": "super",
    "misere": "misère reverse",
}
"""Other names for the games, in letters and digits alone."""
_TIC_TAC_TOE = re.compile(r"(?<=.)tictactoe$|^tictactoe(?=.)")
_SUFFIXES = {FiveRule.FREE_STYLE: "", FiveRule.STANDARD: "-standard", FiveRule.RENJU: "-renju"}
_SIZED_NAME = re.compile(
    r"([0-9]{1,4})[x×]([0-9]{1,4})k([0-9]{1,4})((?<=k5)-standard|(?<=k5)-renju|)"
)


def five_in_a_row(width: int, height: int, rule: FiveRule) -> Variant:
    return find_variant(f"{width}x{height}k5{_SUFFIXES[rule]}")


@lru_cache(maxsize=16)
def _custom(width: int, height: int, length: int, suffix: str) -> Variant:
    if suffix:
        return (Renju if suffix == _SUFFIXES[FiveRule.RENJU] else Standard)(width, height)
    return InARow(width, height, length)


def find_variant(name: str) -> Variant:
    """The game of this name, however it is spelled."""
    wanted = str(name).strip().lower()
    if sized := _SIZED_NAME.fullmatch(wanted):
        width, height, length = map(int, sized.groups()[:3])
        wanted = f"{width}x{height}k{length}{sized[4]}"
    letters = _TIC_TAC_TOE.sub("", re.sub(r"[\W_]", "", wanted.replace("&", "and")))
    for variant in PRESETS:
        names = variant.name.replace("-", ""), *_ALIASES.get(variant.name, "").split()
        if wanted == variant.name or letters in names:
            return variant
    if sized:
        return _custom(width, height, length, sized[4])
    raise UnknownGameError(
        Text(
            'There is no game "{name}". Choose from {names}, or any WxHkK.',
            name=excerpt(str(name)),
            names=", ".join(variant.name for variant in PRESETS),
        )
    )


def read_board(variant: Variant, text: str) -> Position:
    """The opposite of `Position.board`."""
    drawing, *fields = str(text).lower().split() or [""]
    rows, grid = drawing.split("/"), variant.grid
    if stray := next((c for c in drawing if c not in (*Mark, EMPTY, "/")), None):
        raise IllegalPositionError(
            Text(
                '"{text}" does not belong in a board. Write x, o or a dot for each cell, '
                "and / between rows.",
                text=excerpt(stray),
            )
        )
    if len(rows) != grid.height or any(len(row) != grid.width for row in rows):
        raise IllegalPositionError(
            Text(
                "The board is the wrong size: {game} needs {height} rows of {width} cells.",
                game=variant.name,
                height=grid.height,
                width=grid.width,
            )
        )
    cells = "".join(rows)
    crosses, noughts = (mask_of(n for n, c in enumerate(cells) if c == mark) for mark in Mark)
    to_move = Mark(fields.pop(0)) if fields and fields[0] in tuple(Mark) else None
    return variant.set_up(
        crosses, noughts, to_move or usual_side(crosses, noughts), " ".join(fields)
    )


def usual_side(crosses: int, noughts: int) -> Mark:
    """Who moves where nobody says: the side with fewer marks, and X on a tie."""
    return Mark.O if noughts.bit_count() < crosses.bit_count() else Mark.X

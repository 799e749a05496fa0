"""Every game, by name."""

import re
from functools import lru_cache

from tictactoe.errors import UnknownGameError
from tictactoe.rules.base import Game
from tictactoe.rules.in_a_row import Classic, Gomoku, InARow
from tictactoe.rules.misere import Misere
from tictactoe.rules.ultimate import Ultimate
from tictactoe.rules.vanishing import Vanishing
from tictactoe.text import Text, excerpt

PRESETS: list[Game] = [
    Classic(),
    InARow(4, 4, 4),
    InARow(5, 5, 4),
    InARow(6, 6, 4),
    Gomoku(),
    Ultimate(),
    Vanishing(),
    Misere(),
]

_ALIASES = {"3x3k3": "classic", "15x15k5": "gomoku", "misère": "misere"}
_SIZED_NAME = re.compile(r"([0-9]{1,4})[x×]([0-9]{1,4})k([0-9]{1,4})")
_custom = lru_cache(maxsize=16)(InARow)


def find_game(name: str) -> Game:
    wanted = str(name).strip().lower()
    sized = _SIZED_NAME.fullmatch(wanted)
    sizes = tuple(map(int, sized.groups())) if sized else ()
    if sizes:
        wanted = "{}x{}k{}".format(*sizes)
    wanted = _ALIASES.get(wanted, wanted)
    for game in PRESETS:
        if game.name == wanted:
            return game
    if sizes:
        return _custom(*sizes)
    raise UnknownGameError(
        Text(
            'There is no game "{name}". Choose from {names}, or any WxHkK.',
            name=excerpt(str(name)),
            names=", ".join(game.name for game in PRESETS),
        )
    )

"""What ties a played game or a study to its row in the library."""

import os
from dataclasses import dataclass, field
from typing import Any

from tictactoe.game.tree import Node


def random_id() -> int:
    """A number that no other copy of the app, and no other library, will draw."""
    return int.from_bytes(os.urandom(7))


@dataclass(eq=False)
class StoredGameRef:
    """Every state of one game shares one, so it also tells games apart. The library fills it in."""

    token: int = field(default_factory=random_id)
    """Stays with a game if two copies of the app play on from it, each in a row of its own."""
    id: int | None = None
    revision: int = 0
    """If the row's is another, then another copy of the app has written to it."""
    columns: dict[str, Any] = field(default_factory=dict)
    tree: Node | None = None
    """With `columns`, the game as this copy last read or stored it."""

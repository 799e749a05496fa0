"""The tactics that the coach can name. Puzzles and `tictactoe hint --json` use these names."""

from enum import StrEnum
from typing import Self

from tictactoe.text import Text


class Motif(StrEnum):
    """A tactic's name for scripts, and its `label` for people."""

    label: Text

    def __new__(cls, name: str, *label: Text) -> Self:
        motif = str.__new__(cls, name)
        motif._value_, motif.label = name, label[0]
        return motif

    # Any game.
    WIN = "win", Text("Win")
    BLOCK = "block", Text("Block")
    THREAT = "threat", Text("Threat")
    FORK = "fork", Text("Fork")
    STOP_FORK = "stop-fork", Text("Stop a fork")
    FORCED_WIN = "forced-win", Text("Forced win")
    ONLY_MOVE = "only-move", Text("The only move")
    AVOID_LINE = "avoid-line", Text("Avoid a line")
    JOIN = "join", Text("Join two lines")
    KEY_CELL = "key-cell", Text("Take the key cell")
    CENTRE = "centre", Text("Take the centre")
    # Five in a row.
    OPEN_THREE = "open-three", Text("Open three")
    STOP_THREE = "stop-three", Text("Stop an open three")
    FOUR = "four", Text("Four")
    OPEN_FOUR = "open-four", Text("Open four")
    FOUR_THREE = "four-three", Text("Four-three")
    DOUBLE_THREE = "double-three", Text("Two open threes")
    DOUBLE_FOUR = "double-four", Text("Two fours")
    RUN_OF_FOURS = "run-of-fours", Text("Run of fours")
    RUN_OF_THREATS = "run-of-threats", Text("Run of threats")
    FOUL = "foul", Text("Forbidden cell")
    # Ultimate.
    WIN_BOARD = "win-board", Text("Win a board")
    SAVE_BOARD = "save-board", Text("Save a board")
    SEND = "send", Text("Sending")
    # No tactic is named.
    DRAW = "draw", Text("Hold the draw")
    HOLD_OUT = "hold-out", Text("Hold out")
    ESTIMATE = "estimate", Text("Estimate")

"""The tactics that the coach can name. Puzzles and `tictactoe hint --json` use these names."""

from enum import StrEnum


class Motif(StrEnum):
    # Any game.
    WIN = "win"
    BLOCK = "block"
    THREAT = "threat"
    FORK = "fork"
    STOP_FORK = "stop-fork"
    FORCED_WIN = "forced-win"
    ONLY_MOVE = "only-move"
    AVOID_LINE = "avoid-line"
    JOIN = "join"
    KEY_CELL = "key-cell"
    CENTRE = "centre"
    # Five in a row.
    OPEN_THREE = "open-three"
    STOP_THREE = "stop-three"
    FOUR = "four"
    OPEN_FOUR = "open-four"
    FOUR_THREE = "four-three"
    DOUBLE_THREE = "double-three"
    DOUBLE_FOUR = "double-four"
    RUN_OF_FOURS = "run-of-fours"
    RUN_OF_THREATS = "run-of-threats"
    FOUL = "foul"
    # Ultimate.
    WIN_BOARD = "win-board"
    SAVE_BOARD = "save-board"
    SEND = "send"
    # No tactic is named.
    DRAW = "draw"
    HOLD_OUT = "hold-out"
    ESTIMATE = "estimate"

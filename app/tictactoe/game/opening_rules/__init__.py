"""Opening rules: how two players share out the first stones and the colours.

A new rule is one file like `swap2.py`, and an entry in `OPENING_RULES`.
"""

import re

from tictactoe.errors import IllegalMoveError, UnknownGameError
from tictactoe.game.opening_rules.soosyrv import SOOSYRV_8
from tictactoe.game.opening_rules.steps import (
    ADD,
    CELL_NEEDS,
    COLOURS,
    Need,
    OpeningRule,
    OpeningState,
    Step,
    follow,
)
from tictactoe.game.opening_rules.swap2 import SWAP2
from tictactoe.game.record import GameRecord
from tictactoe.text import Text, excerpt, plain

__all__ = [
    "ADD",
    "CELL_NEEDS",
    "CHOICES_TAG",
    "COLOURS",
    "OPENING_RULES",
    "RULE_TAG",
    "SWAP2",
    "SWAP_OPENINGS",
    "Need",
    "OpeningRule",
    "OpeningState",
    "Step",
    "find_opening_rule",
    "follow",
    "opening_of",
    "stones_set_out",
]

OPENING_RULES = (SWAP2, SOOSYRV_8)
SWAP_OPENINGS = "swap", "swap2", "soosyrv-8", "taraguchi-10", "yamaguchi", "rif"
"""Those that a study can name, so that their stones are not graded."""
_STONES_SET_OUT = (
    (r"soos.rv|\brif\b|yamaguchi|taraguchi|tarannikov|sakata|山口|索索夫|塔拉", 5),
    (r"swap", 3),
)
RULE_TAG, CHOICES_TAG = "OpeningRule", "Choices"


def find_opening_rule(name: str) -> OpeningRule:
    for rule in OPENING_RULES:
        if re.fullmatch(rule.spellings, re.sub(r"[\W_]", "", plain(name).lower())):
            return rule
    raise UnknownGameError(
        Text(
            'There is no opening rule "{name}". Choose from {names}.',
            name=excerpt(name),
            names=", ".join(rule.name for rule in OPENING_RULES),
        )
    )


def opening_of(record: GameRecord) -> OpeningState | None:
    """As the record's tags tell it. Raises `TicTacToeError` if they do not fit its moves."""
    if (choices := record.tag(CHOICES_TAG)) is None:
        return None
    rule = find_opening_rule(record.tag(RULE_TAG) or "")
    state = follow(rule, record.variant, tuple(plain(choices).lower().split()))
    if record.is_set_up or state.moves != record.moves[: None if state.step else len(state.moves)]:
        raise IllegalMoveError(Text("The choices do not lead to the moves of the game."))
    return state


def stones_set_out(record: GameRecord) -> int:
    """How many of the first moves no side chose for itself. In a file, the rule's name tells."""
    if record.is_set_up or record.tag(CHOICES_TAG) is not None:
        return record.unchosen
    name = plain(f"{record.tag(RULE_TAG) or ''} {record.tag('Rules') or ''}").lower()
    stones = next((count for pattern, count in _STONES_SET_OUT if re.search(pattern, name)), 0)
    return max(record.unchosen, min(stones, len(record.moves)))

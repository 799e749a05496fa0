"""The names that SGF and psq files give to the rules of five in a row."""

import re

from tictactoe.errors import RecordError
from tictactoe.records import guessing
from tictactoe.records.parsed import ParsedGame, Reading
from tictactoe.records.replay import replay
from tictactoe.rules import FiveRule, Grid, Variant, five_in_a_row
from tictactoe.text import Text, excerpt, plain

NAMES = {FiveRule.FREE_STYLE: "Freestyle", FiveRule.STANDARD: "Standard", FiveRule.RENJU: "Renju"}

# In order of precedence. A bare number is Gomocup's, and most opening rules belong to one game.
_PATTERNS = {
    FiveRule.FREE_STYLE: re.compile(r"^(?:0|gomoku|gobang|五子棋)$|free|fastgame|[无無]禁|自由"),
    FiveRule.RENJU: re.compile(
        r"^[45]$|^rif|renju|[连連]珠|有禁|р[эе]ндзю|렌주|soosyrv|taraguchi|yamaguchi|tarannikov"
        r"|sakata|山口|索索夫|塔拉"
    ),
    FiveRule.STANDARD: re.compile(r"^1$|standard|exact|swap2|标准|標準"),
}
_NOT_PLAYED = re.compile(r"caro|pente|connect ?6|ninuki|keryo|(?<![a-z])omok|六子棋")
_CARO_NUMBERS = ("8", "9")


def named_rule(name: str) -> FiveRule | None:
    """None for a name that we do not know. One that we know and do not play is an error."""
    words = plain(excerpt(name)).lower().strip()
    if words in _CARO_NUMBERS or _NOT_PLAYED.search(words):
        raise RecordError(
            Text(
                'It was played under the rules "{name}", which we do not play. '
                "We play free style, standard Gomoku and Renju.",
                name="Caro" if words in _CARO_NUMBERS else excerpt(name),
            )
        )
    return next((rule for rule, pattern in _PATTERNS.items() if pattern.search(words)), None)


def read_under(parsed: ParsedGame, grid: Grid, rule: FiveRule | None, current: Variant) -> Reading:
    if rule is not None:
        return replay(parsed, five_in_a_row(*grid, rule))
    games = {each: five_in_a_row(*grid, each) for each in FiveRule}
    return guessing.read_under_any_rule(parsed, games, current)

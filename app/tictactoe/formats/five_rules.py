"""Which rule of five in a row a file was played under."""

import re

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats.guessing import names_no_game
from tictactoe.formats.parsed import ParsedGame, Reading
from tictactoe.formats.replay import replay
from tictactoe.rules import FiveRule, Grid, Variant, five_in_a_row
from tictactoe.text import Text, excerpt, plain

NAMES = {FiveRule.FREE_STYLE: "Freestyle", FiveRule.STANDARD: "Standard", FiveRule.RENJU: "Renju"}

# In order of precedence. A bare number is Gomocup's, and most opening rules belong to one game.
_PATTERNS = {
    FiveRule.FREE_STYLE: re.compile(r"^(?:0|gomoku|gobang|五子棋)$|free|fastgame|[无無]禁|自由"),
    FiveRule.RENJU: re.compile(
        r"^[45]$|\brif\b|renju|[连連]珠|有禁|р[эе]ндзю|렌주|soos.rv|taraguchi|yamaguchi|tarannikov"
        r"|sakata|山口|索索夫|塔拉"
    ),
    FiveRule.STANDARD: re.compile(r"^1$|standard|exact|swap2|标准|標準"),
}
_NOT_PLAYED = re.compile(r"caro|pente|connect ?6|ninuki|keryo|(?<![a-z])omok|六子棋")
_CARO_NUMBERS = ("8", "9")
_IN_A_TITLE = re.compile(
    r"\b(?:rif|renju|soos.rv|taraguchi|yamaguchi|free.?style|standard gomoku)\b"
    r"|[连連]珠|[有无無]禁|р[эе]ндзю|렌주"
)


def named_rule(name: str) -> FiveRule | None:
    """None for a name that we do not know. One that we know and do not play is an error."""
    words = plain(excerpt(name)).lower().strip()
    if words in _CARO_NUMBERS or _NOT_PLAYED.search(words):
        raise not_played("Caro" if words in _CARO_NUMBERS else name)
    return next((rule for rule, pattern in _PATTERNS.items() if pattern.search(words)), None)


def not_played(name: str) -> RecordError:
    return RecordError(
        Text(
            'It was played under the rules "{name}", which we do not play. '
            "We play free style, standard Gomoku and Renju.",
            name=excerpt(name),
        )
    )


def is_name_of(rule: FiveRule, name: str) -> bool:
    try:
        return named_rule(name) is rule
    except RecordError:
        return False


def mentioned_rule(title: str) -> FiveRule | None:
    """The rule that the title of a game or an event speaks of, in words that leave no doubt."""
    found = _IN_A_TITLE.search(plain(title).lower())
    return named_rule(found[0]) if found else None


def read_under(
    parsed: ParsedGame,
    grid: Grid,
    rule: FiveRule | None,
    named: Variant | None,
    usual: FiveRule = FiveRule.FREE_STYLE,
) -> Reading:
    """Under the rule that the file or the user names, or else under the first that its moves fit.

    That is the rule of its title, the format's usual one, or any other.
    """
    if rule is None and named:
        rule = named.five_rule
    if rule is not None:
        return replay(parsed, five_in_a_row(*grid, rule))
    mentioned = mentioned_rule(" ".join(parsed.tags.get(tag, "") for tag in ("Title", "Event")))
    errors = []
    for each in dict.fromkeys((usual if mentioned is None else mentioned, usual, *FiveRule)):
        try:
            # A foul is more likely a sign of another rule, unless the file itself says Renju.
            fouls_lose = each in (mentioned, usual)
            record, notes, _ = replay(parsed, five_in_a_row(*grid, each), fouls_lose)
        except TicTacToeError as error:
            errors.append(error)
            continue
        if each is mentioned:
            return Reading(record, notes)
        others = tuple(five_in_a_row(*grid, other) for other in FiveRule if other is not each)
        return Reading(record, (names_no_game(record.variant), *notes), others)
    raise errors[0]

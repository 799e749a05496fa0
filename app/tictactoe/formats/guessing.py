"""Which game a file holds, and under which rule of five in a row, when it does not say."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from math import log

from tictactoe.errors import OffBoardError, RecordError, TicTacToeError
from tictactoe.formats.parsed import ParsedGame, Reading
from tictactoe.formats.replay import replay
from tictactoe.game.record import GameRecord
from tictactoe.rules import PRESETS, FiveRule, Grid, Variant, find_variant, five_in_a_row
from tictactoe.rules.in_a_row import SIDES
from tictactoe.text import Text, excerpt, plain

_CLASSIC = PRESETS[0]
_BIG_BOARDS = ("19x19k5", "20x20k5")
# How much likelier it is in a real game than by chance.
_OPENS_IN_THE_CENTRE, _ENDS_WITH_ITS_LAST_MOVE = 20, 100


def read_as_likeliest(parsed: ParsedGame, named: Variant | None) -> Reading:
    """The game that the record or the user names, or else classic, or the likeliest that fits."""
    if variant := parsed.variant or named:
        return replay(parsed, variant)
    if parsed.mentioned:
        with suppress(TicTacToeError):
            return replay(parsed, parsed.mentioned)
    try:
        return replay(parsed, _CLASSIC)
    except TicTacToeError as error:
        off_board = isinstance(error, OffBoardError)
        fits = _fits(parsed, _rivals(parsed, off_board))
        if not fits and not parsed.set_up and off_board:
            fits = _fits(parsed, map(find_variant, _BIG_BOARDS))
        if not fits:
            raise with_advice(error) from None
    return _guess(sorted(fits, key=lambda reading: -_likelihood(reading.record)))


def names_no_game(taken: Variant) -> Text:
    return Text("It names no game, and was read as {game}.", game=taken.name)


def with_advice(error: TicTacToeError) -> TicTacToeError:
    """For an error in a record that names no game."""
    if not isinstance(error, OffBoardError):
        return error
    return error.reworded(
        Text(
            '{cause} Name the game with --game, or a first line like [Game "gomoku"].',
            cause=error.text,
        )
    )


def _rivals(parsed: ParsedGame, off_board: bool) -> list[Variant]:
    if parsed.set_up:
        grid = parsed.set_up.grid
        rivals = [variant for variant in PRESETS if variant.grid == grid]
        if grid != _CLASSIC.grid and all(side in SIDES for side in grid):
            length = min(5, max(3, min(grid) - 1))
            plain = find_variant(f"{grid.width}x{grid.height}k{length}")
            # Ultimate's board is also that of small games of five in a row.
            rivals += [plain] if not rivals or rivals[0].start().regions() else []
    elif off_board:
        rivals = PRESETS
    else:
        # Nearly any slip would be legal on some bigger board, and is better reported.
        rivals = [variant for variant in PRESETS if variant.grid == _CLASSIC.grid]
    return [variant for variant in rivals if variant != _CLASSIC]


def _fits(parsed: ParsedGame, games: Iterable[Variant]) -> list[Reading]:
    fits = []
    for variant in games:
        try:
            fits.append(replay(parsed, variant, fouls_lose=False))
        except TicTacToeError:
            continue
    return fits


def _likelihood(record: GameRecord) -> float:
    """The logarithm of the chance that a game of these rules would go so."""
    grid, start = record.variant.grid, record.variant.start()
    middles = ({(side - 1) // 2, side // 2} for side in grid)
    centre = [grid.cell(column, row) for column, row in product(*middles)]
    choices = len(start.after(centre[0]).moves())
    score = -log(grid.size) - log(choices) * (len(record.moves) - 1) if record.moves else 0
    if record.moves and record.moves[0] in centre:
        score += log(_OPENS_IN_THE_CENTRE)
    if record.moves and record.position.outcome:
        score += log(_ENDS_WITH_ITS_LAST_MOVE)
    return score


def _guess(fits: list[Reading]) -> Reading:
    games = tuple(reading.record.variant for reading in fits)
    note = names_no_game(games[0])
    if len(games) > 1:
        others = ", ".join(variant.name for variant in games[1:])
        note = Text("{note} It also fits {games}.", note=note, games=others)
    return Reading(fits[0].record, (note, *fits[0].notes), games[1:])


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

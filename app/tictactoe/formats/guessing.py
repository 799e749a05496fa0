"""Which game a file holds, when it does not say."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from math import log

from tictactoe.errors import OffBoardError, TicTacToeError
from tictactoe.formats.parsed import ParsedGame, Reading
from tictactoe.formats.replay import replay
from tictactoe.game.record import GameRecord
from tictactoe.rules import PRESETS, Variant, find_variant
from tictactoe.rules.in_a_row import SIDES
from tictactoe.text import Text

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

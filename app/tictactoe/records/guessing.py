"""Which game a file holds, when it does not say."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from math import log

from tictactoe.errors import OffBoardError, TicTacToeError
from tictactoe.play.match import Match
from tictactoe.records.record import Reading, Record
from tictactoe.records.replay import replay
from tictactoe.rules import PRESETS, FiveRule, Game, find_game
from tictactoe.rules.in_a_row import SIDES
from tictactoe.text import Text

_BIG_BOARDS = ("19x19k5", "20x20k5")
# How much likelier it is in a real game than by chance.
_OPENS_IN_THE_CENTRE, _ENDS_WITH_ITS_LAST_MOVE = 20, 100


def read_as_likeliest(record: Record, current: Game, may_guess: bool) -> Reading:
    """The game that the record names, or else the current one, or else the likeliest that fits."""
    if may_guess and record.mentioned and not record.game:
        with suppress(TicTacToeError):
            return replay(record, record.mentioned)
    try:
        return replay(record, record.game or current)
    except TicTacToeError as error:
        if record.game or not may_guess:
            raise
        off_board = isinstance(error, OffBoardError)
        fits = _fits(record, _rivals(record, current, off_board))
        if not fits and not record.set_up and off_board:
            fits = _fits(record, map(find_game, _BIG_BOARDS))
        if not fits:
            raise with_advice(error) from None
    return _guess(sorted(fits, key=lambda reading: -_likelihood(reading.match)))


def read_under_any_rule(record: Record, games: dict[FiveRule, Game], current: Game) -> Reading:
    """For five in a row with no rule named: free style, unless the moves go against it."""
    try:
        return replay(record, games[FiveRule.FREE_STYLE])
    except TicTacToeError:
        if not (fits := _fits(record, (game for rule, game in games.items() if rule))):
            raise
    return next((reading for reading in fits if reading.match.game == current), None) or _guess(
        fits
    )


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


def _rivals(record: Record, current: Game, off_board: bool) -> list[Game]:
    if record.set_up:
        grid = record.set_up.grid
        rivals = [game for game in PRESETS if game.grid == grid]
        if grid != current.grid and all(side in SIDES for side in grid):
            length = min(5, max(3, min(grid) - 1))
            plain = find_game(f"{grid.width}x{grid.height}k{length}")
            # Ultimate's board is also that of small games of five in a row.
            rivals += [plain] if not rivals or rivals[0].start().regions() else []
    elif off_board:
        rivals = PRESETS
    else:
        # Nearly any slip would be legal on some bigger board, and is better reported.
        rivals = [game for game in PRESETS if game.grid in (current.grid, PRESETS[0].grid)]
    return [game for game in rivals if game != current]


def _fits(record: Record, games: Iterable[Game]) -> list[Reading]:
    fits = []
    for game in games:
        try:
            fits.append(replay(record, game, fouls_lose=False))
        except TicTacToeError:
            continue
    return fits


def _likelihood(match: Match) -> float:
    """The logarithm of the chance that a game of these rules would go so."""
    grid, start = match.game.grid, match.game.start()
    middles = ({(side - 1) // 2, side // 2} for side in grid)
    centre = [grid.cell(column, row) for column, row in product(*middles)]
    choices = len(start.after(centre[0]).moves())
    score = -log(grid.size) - log(choices) * (len(match.moves) - 1) if match.moves else 0
    if match.moves and match.moves[0] in centre:
        score += log(_OPENS_IN_THE_CENTRE)
    if match.moves and match.position.outcome:
        score += log(_ENDS_WITH_ITS_LAST_MOVE)
    return score


def _guess(fits: list[Reading]) -> Reading:
    games = tuple(reading.match.game for reading in fits)
    note = Text("It names no game, and was read as {game}.", game=games[0].name)
    if len(games) > 1:
        others = ", ".join(game.name for game in games[1:])
        note = Text("{note} It also fits {games}.", note=note, games=others)
    return Reading(fits[0].match, (note, *fits[0].notes), games)

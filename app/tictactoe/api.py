"""The public functions, which the package hands out as its own."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from numbers import Integral
from os import PathLike
from pathlib import Path
from random import Random
from typing import Literal

from tictactoe import engine
from tictactoe.engine import Solution
from tictactoe.errors import TicTacToeError, TimeLimitError, check_flag, check_kind
from tictactoe.formats.game_text import read_moves
from tictactoe.game.game import rule_and_clock
from tictactoe.game.record import GameRecord
from tictactoe.lab import check as checking
from tictactoe.lab.experiment import DEEPEST, Evaluation, Setup, Switches
from tictactoe.lab.numbers import Numbers, random_numbers, read_numbers
from tictactoe.level import find_level
from tictactoe.players.base import Handling
from tictactoe.players.openings import Openings
from tictactoe.players.roster import gather, timed, told_apart
from tictactoe.players.series import Archive, Contestant, MatchGame, MatchResult, Series, enter
from tictactoe.players.tournament import USUAL_GAMES, Tournament
from tictactoe.results import Analysis, CheckResult, TournamentResult, Tree
from tictactoe.rules import Mark, Position, find_variant, read_board
from tictactoe.text import Text, excerpt


def position(
    game: str = "classic", moves: str | Iterable[str] = (), board: str | None = None
) -> Position:
    """The position after `moves`: text such as "b2 a1", or a sequence of cell names.

    They are played from `board`, such as "o.x/x../xoo x", or else from the empty board.
    """
    return _lead_in(game, moves, board).position


def choose_move(
    position: Position, level: str = "best", seconds: float | None = 1.0, seed: int | None = None
) -> str:
    """The cell that the computer plays at this level."""
    _require_position(position)
    cell = engine.choose_move(
        position, find_level(level), engine.Limit(seconds), Random(_whole("seed", seed))
    )
    return position.variant.grid.name(cell)


def analyze(
    position: Position, seconds: float | None = 1.0, candidates: int | None = None
) -> Analysis:
    """Every legal move's value, best first. The best `candidates`, or five, each have a line."""
    _require_position(position)
    query = engine.full_analysis(position, _whole("candidates", candidates))
    analysis = Analysis(*engine.analyze(position, engine.Limit(seconds), query))
    analysis.position = position
    return analysis


def solve(position: Position, seconds: float | None = None) -> Solution:
    """The position's value and a best move. With no `seconds` it runs until it has a proof."""
    _require_position(position)
    return engine.solve(position, engine.Limit(seconds))


def match(
    a: Contestant,
    b: Contestant,
    game: str = "classic",
    games: int = 20,
    seconds: float | tuple[float | None, float | None] | Literal["usual"] | None = "usual",
    seed: int | None = None,
    *,
    moves: str | Iterable[str] = (),
    board: str | None = None,
    openings: Openings | None = None,
    save: str | PathLike[str] | None = None,
    on_game: Callable[[MatchGame], object] | None = None,
    opening_rule: str | None = None,
    clock: str | None = None,
) -> MatchResult:
    """Play `games` games, with `a` as X in the first and then by turns. The result is `a`'s.

    A player is a level's name, the path of a bot, or a function from a position to a cell's
    name. `seconds` may be a pair, one for each. The usual time is 1 s a move, and more for the
    early moves of a `minimax(board)`. What bots print goes to standard error.
    `opening_rule` is "swap2" or "soosyrv-8". A `clock` such as "5+3" takes the place of `seconds`.
    """
    lead_in = _lead_in(game, moves, board)
    check_kind("openings", openings, str | PathLike | Iterable | None, Text("a file or a list"))
    check_kind("save", save, str | PathLike | None, Text("a path"))
    check_kind("on_game", on_game, Callable | None, Text("a function"))
    if isinstance(seconds, tuple) and len(seconds) != 2:
        raise TimeLimitError(Text("Give one time, or a pair of them."))
    if isinstance(seconds, str) and seconds == "usual":
        entrants = [timed(enter(each, None, lead_in.position)) for each in (a, b)]
    else:
        seconds_a, seconds_b = seconds if isinstance(seconds, tuple) else (seconds, seconds)
        entrants = [enter(a, seconds_a, lead_in.position), enter(b, seconds_b, lead_in.position)]
    first, second = told_apart(entrants)
    series = Series(
        first,
        second,
        lead_in,
        games,
        _whole("seed", seed),
        openings,
        *rule_and_clock(opening_rule, clock),
    )
    archive = None if save is None else Archive(save, series)
    series.play(archive.keep if archive else None, on_game)
    return series.result


def check(
    *bots: Contestant | Iterable[Contestant],
    game: str = "classic",
    seconds: float | None = None,
    seed: int = 0,
    function: str = "",
    side: str = "",
) -> CheckResult:
    """Where each bot goes wrong. A bot is a function, a file, or a folder or a zip of files."""
    variant, limit = find_variant(game), engine.Limit()
    if side not in ("", *Mark):
        raise TicTacToeError(Text('side must be "x" or "o".'))
    handling = Handling(is_checked=True, function=str(function), side=str(side))
    with gather(_flattened(bots), seconds, variant.start(), handling) as roster:
        asked = checking.questions(variant, _whole("seed", seed) or 0, limit)
        reports = tuple(checking.check_all(roster, asked, limit))
    return CheckResult(variant, reports, tuple(roster.passed_over))


def tournament(
    *players: Contestant | Iterable[Contestant],
    game: str = "classic",
    games: int = USUAL_GAMES,
    seconds: float | None = None,
    seed: int | None = None,
    opening_rule: str | None = None,
    clock: str | None = None,
) -> TournamentResult:
    """A round robin among levels, functions, files and folders. `games` is for each pairing."""
    lead_in = _lead_in(game, (), None)
    terms = games, _whole("seed", seed), *rule_and_clock(opening_rule, clock)
    with gather(_flattened(players), seconds, lead_in.position, Handling(remembers=True)) as roster:
        round_robin = Tournament(roster.entrants, lead_in, *terms)
        round_robin.play()
    return TournamentResult(tuple(round_robin.standings), tuple(roster.passed_over))


def tree(
    root: Position | Sequence[Numbers] | str | None = None,
    *,
    random: int | None = None,
    depth: int | None = None,
    evaluation: str | PathLike[str] = "ours",
    pruning: bool = True,
    ordering: bool = True,
    table: bool = True,
    symmetry: bool = False,
    plain: bool = False,
    negamax: bool = False,
    blank: bool = False,
) -> Tree:
    """The readable search of a position, or of a tree of numbers such as [[3, 12], [2, 4]].

    With no `root` it searches the empty classic board, or a tree made up from the seed `random`.
    """
    depth, random = _whole("depth", depth), _whole("random", random)
    flags = {"pruning": pruning, "ordering": ordering, "table": table, "symmetry": symmetry}
    for name, value in (flags | {"plain": plain, "negamax": negamax, "blank": blank}).items():
        check_flag(name, value)
    if depth is not None and not 1 <= depth <= DEEPEST:
        raise TicTacToeError(Text("A depth is a whole number from 1 to {most}.", most=DEEPEST))
    if random is not None and root is not None:
        raise TicTacToeError(Text("Give either {one} or {other}.", one="root", other="random"))
    if root is None:
        root = position() if random is None else random_numbers(random, depth).start()
    elif not isinstance(root, Position):
        if str(root).strip()[:1].isalpha():  # Moves or a board, and no numbers.
            _require_position(root)
        root = read_numbers(str(root)).start()
    if not isinstance(evaluation, str | PathLike):
        raise TicTacToeError(Text("An evaluation is ours, open-lines or the path of a .py file."))
    guess = Evaluation(str(evaluation)) if evaluation in tuple(Evaluation) else Path(evaluation)
    switches = Switches(*map(bool, flags.values()))
    return Tree(root, Setup(depth, guess, switches, plain, blank), negamax)


def _whole(name: str, value: int | None) -> int | None:
    """NumPy's integers are integers too."""
    check_kind(name, value, Integral | None, Text("a whole number"))
    return None if value is None else int(value)


def _require_position(position: object) -> None:
    if not isinstance(position, Position):
        raise TicTacToeError(
            Text(
                '{value} is not a position. Make one with tictactoe.position("classic", "b2 a1").',
                value=excerpt(reprlib.repr(position)),
            )
        )


def _flattened(items: Iterable[Contestant | Iterable[Contestant]]) -> Iterator[Contestant]:
    for item in items:
        yield from item if isinstance(item, Iterable) and not isinstance(item, str) else [item]


def _lead_in(game: str, moves: str | Iterable[str], board: str | None) -> GameRecord:
    rules = find_variant(game)
    start = None if board is None else read_board(rules, board)
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        return read_moves(str(moves), rules, start).record
    return GameRecord.replay(start or rules.start(), map(rules.grid.parse, moves))

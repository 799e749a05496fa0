"""`tictactoe match A B`: games between two players, and the score."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter

from tictactoe.cli import console
from tictactoe.cli.reading import read
from tictactoe.engine import is_unbeatable
from tictactoe.game.game import rule_and_clock
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.players.roster import timed, told_apart
from tictactoe.players.series import Archive, MatchGame, Series, enter

_USUAL_GAMES = 20
_MOST_CAUSES = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help=tr("a level, a Python file or a Gomocup program"))
    parser.add_argument("b", metavar="B", help=tr("the opponent, likewise"))
    parser.add_argument(
        "--games",
        metavar="N",
        type=int,
        default=_USUAL_GAMES,
        help=tr("how many games to play ({usual})", usual=_USUAL_GAMES),
    )
    parser.add_argument("--seconds-b", metavar="S", type=float, help=tr("a different time for B"))
    parser.add_argument(
        "--openings", metavar="FILE", help=tr("one opening a line, each played twice")
    )
    parser.add_argument("--save", metavar="FOLDER", help=tr("keep each game there as a .ttt file"))


def run(arguments: Namespace) -> None:
    series = _series(arguments)
    archive = None if arguments.save is None else Archive(arguments.save, series)
    bar, points, causes = console.progress(total=series.length), Counter[float](), set[str]()

    def count(game: MatchGame) -> None:
        points[game.points] += 1
        done = len(series.played)
        bar.desc = f"{done}/{series.length}  +{points[1]} ={points[0.5]} -{points[0]}"
        bar.update()
        if game.forfeit and (cause := say(series.causes[game.forfeit])) not in causes:
            causes.add(cause)
            console.warn(tr("Game {number} is forfeited. {cause}", number=done, cause=cause))

    try:
        with bar:
            series.play(archive.keep if archive else None, count)
    finally:
        # After Ctrl+C or a full disk, the games so far still count.
        if series.played:
            (_print_json if arguments.json else _print_score)(series)


def _series(arguments: Namespace) -> Series:
    lead_in = read(arguments)
    seconds_b = arguments.seconds if arguments.seconds_b is None else arguments.seconds_b
    openings = arguments.openings
    if openings is None and (arguments.moves is not None or arguments.board is not None):
        openings = [""]
    sides = (arguments.a, arguments.seconds), (arguments.b, seconds_b)
    a, b = told_apart([timed(enter(*side, lead_in.position)) for side in sides])
    terms = rule_and_clock(arguments.opening_rule, arguments.clock)
    return Series(a, b, lead_in, arguments.games, arguments.seed, openings, *terms)


def _print_score(series: Series) -> None:
    result, names = series.result, {"a": series.a.name, "b": series.b.name}
    variant = series.lead_in.variant
    played, (low, high) = len(result.games), result.interval
    if played < series.length:
        print(tr("Stopped after game {number} of {games}.", number=played, games=series.length))
    print(
        tr(
            "{a} against {b} at {game}: {wins} won, {draws} drawn, {losses} lost.",
            game=variant.name,
            **names,
            **result._asdict(),
        )
    )
    print(
        tr(
            "Score {score:.1%}, with a 95% confidence interval of {low:.1%} to {high:.1%}.",
            score=result.score,
            low=low,
            high=high,
        )
    )
    causes = Counter(say(series.causes[game.forfeit]) for game in result.games if game.forfeit)
    if low > 0.5 or high < 0.5:
        print(tr("{name} is the stronger.", name=names["a" if low > 0.5 else "b"]))
    elif result.draws == played and Level.BEST in names.values() and is_unbeatable(variant):
        print(
            tr(
                "Nobody can do better than draw with best. A match tries few positions: "
                "tictactoe check tries them all."
            )
        )
    elif not causes:
        print(tr("These games do not show which is the stronger. More --games might."))
    for cause, times in causes.most_common(_MOST_CAUSES):
        print(tr("Games forfeited: {count}. {cause}", count=times, cause=cause))
    if rest := sum(times for _, times in causes.most_common()[_MOST_CAUSES:]):
        print(tr("Games forfeited for other causes: {count}.", count=rest))
    distinct = len({(game.side, game.moves) for game in result.games})
    if not causes and 2 * distinct <= played:
        print(
            tr(
                "Only {count} of the games differ. For more variety, give --openings.",
                count=distinct,
            )
        )


def _print_json(series: Series) -> None:
    result = series.result
    causes = Counter(game.forfeit for game in result.games if game.forfeit)
    facts = {"game": series.lead_in.variant.name, "a": series.a.name, "b": series.b.name}
    print(json.dumps(facts | result._asdict() | {"games": len(result.games), "causes": causes}))

"""`tictactoe check` and `tictactoe tournament`, and their marks as a CSV file."""

import csv
import io
import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tictactoe.cli import console
from tictactoe.cli.reading import read
from tictactoe.engine import Limit
from tictactoe.formats import disk
from tictactoe.game.game import rule_and_clock
from tictactoe.lab.check import Example, Report, check, questions
from tictactoe.phrases import tr
from tictactoe.players.roster import gather
from tictactoe.players.tournament import USUAL_GAMES, Standing, Tournament
from tictactoe.results import CheckResult, TournamentResult
from tictactoe.rules import find_variant
from tictactoe.text import Text

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def add_csv_option(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", metavar="FILE", type=Path, help=tr("also save the table there"))


def _check_csv(arguments: Namespace) -> None:
    """Before the long work. The file's name is easily forgotten before the bots'."""
    if path := arguments.csv:
        if path.suffix.lower() != ".csv" and os.path.lexists(path) and not arguments.force:
            cause = Text("--csv would overwrite it, and it is no .csv file. Give another name.")
            raise disk.cannot_save(path, cause)
        disk.check_writable(path)


def save_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    disk.write(path, text.getvalue().encode("utf-8-sig", "replace"))


def _as_text(value: object) -> object:
    """A spreadsheet would run a name such as =cmd.py as a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value


_COLUMNS = (
    "name",
    "positions",
    "right",
    "wrong",
    "slow_wins",
    "unproven",
    "slip",
    "uses_engine",
    "error",
)
_EXAMPLE_COLUMNS = ("board", "move", "best")


def add_check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bots", metavar="BOT", nargs="+", help=tr("a bot, or a folder of bots"))
    add_csv_option(parser)


def run_check(arguments: Namespace) -> None:
    variant = find_variant("classic" if arguments.game is None else arguments.game)
    entrants, passed_over = gather(arguments.bots, arguments.seconds, variant.start())
    _check_csv(arguments)
    limit, reports = Limit(), list[Report]()
    asked = questions(variant, arguments.seed or 0, limit)

    try:
        with console.progress(total=len(entrants)) as bar:
            for entrant in entrants:
                reports.append(check(entrant, asked, limit))
                bar.update()
    finally:
        # After Ctrl+C, the bots so far still count.
        if reports:
            _tell(CheckResult(variant, tuple(reports), tuple(passed_over)), arguments)


def _tell(result: CheckResult, arguments: Namespace) -> None:
    bots = list(map(_facts, result.bots))
    facts = {"game": result.variant.name, "bots": bots, "passed_over": result.passed_over}
    print(json.dumps(facts) if arguments.json else result)
    if arguments.csv:
        save_csv(arguments.csv, [_COLUMNS + _EXAMPLE_COLUMNS, *map(_row, bots)])


def _facts(report: Report) -> dict[str, Any]:
    return {name: getattr(report, name) for name in _COLUMNS} | {
        "slip": report.slip and report.slip.kind,
        "error": report.error and str(report.error),
        "example": _example(report.example),
        "slow_example": _example(report.slow_example),
    }


def _example(example: Example | None) -> dict[str, object] | None:
    return {name: getattr(example, name) for name in _EXAMPLE_COLUMNS} if example else None


def _row(facts: dict[str, Any]) -> list[object]:
    board, move, best = facts["example"].values() if facts["example"] else ("", "", ())
    return [*(facts[name] for name in _COLUMNS), board, move, " ".join(best)]


_STANDING_COLUMNS = ("name", "points", "games", "forfeits", "uses_engine", "cause")


def add_tournament_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("players", metavar="PLAYER", nargs="+", help=tr("a level, a bot, or a folder of bots"))
    about = tr("how many games each two players play ({usual})", usual=USUAL_GAMES)
    add("--games", metavar="N", type=int, default=USUAL_GAMES, help=about)
    add_csv_option(parser)


def run_tournament(arguments: Namespace) -> None:
    lead_in = read(arguments)
    entrants, passed_over = gather(arguments.players, arguments.seconds, lead_in.position)
    terms = rule_and_clock(arguments.opening_rule, arguments.clock)
    tournament = Tournament(entrants, lead_in, arguments.games, arguments.seed, *terms)
    _check_csv(arguments)
    try:
        with console.progress(total=tournament.length) as bar:
            tournament.play(lambda done: bar.update())
    finally:
        # After Ctrl+C, the games so far still count.
        result = TournamentResult(tuple(tournament.standings), tuple(passed_over))
        rows = list(map(_standing_facts, result.standings))
        facts = {"game": lead_in.variant.name, "standings": rows, "passed_over": passed_over}
        print(json.dumps(facts) if arguments.json else result)
        if arguments.csv:
            names = [row.name for row in result.standings]
            table = (
                [*map(_standing_facts(row).get, _STANDING_COLUMNS), *map(row.against.get, names)]
                for row in result.standings
            )
            save_csv(arguments.csv, [[*_STANDING_COLUMNS, *names], *table])


def _standing_facts(row: Standing) -> dict[str, object]:
    return row._asdict() | {"cause": row.cause and str(row.cause)}

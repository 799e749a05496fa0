"""`tictactoe check` and `tictactoe tournament`, and their marks as a CSV file."""

import csv
import io
import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from tictactoe.cli import console
from tictactoe.cli.reading import read, variant_of
from tictactoe.engine import Limit
from tictactoe.formats import disk
from tictactoe.game.game import rule_and_clock
from tictactoe.lab.check import Example, Report, check_all, questions
from tictactoe.phrases import tr
from tictactoe.players.base import Handling
from tictactoe.players.roster import gather
from tictactoe.players.tournament import USUAL_GAMES, Standing, Tournament
from tictactoe.results import CheckResult, TournamentResult
from tictactoe.rules import Variant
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
_STUDENT_COLUMNS = (
    "student",
    "file",
    "status",
    "mark",
    "prunes",
    "faulty_helpers",
    "sides",
    "read_as",
)
_EXAMPLE_COLUMNS = ("board", "move", "best")


def add_check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bots", metavar="BOT", nargs="+", help=tr("a bot, or a folder or a zip of bots")
    )
    parser.add_argument(
        "--function", metavar="NAME", default="", help=tr("the one that chooses a move")
    )
    parser.add_argument("--side", choices=("x", "o"), default="", help=tr("the one that it plays"))
    add_csv_option(parser)


def run_check(arguments: Namespace) -> None:
    variant, limit, reports = variant_of(arguments), Limit(), list[Report]()
    handling = Handling(is_checked=True, function=arguments.function, side=arguments.side)
    with gather(arguments.bots, arguments.seconds, variant.start(), handling) as roster:
        _check_csv(arguments)
        asked = questions(variant, arguments.seed or 0, limit)
        try:
            with (
                console.progress(total=len(roster.entrants) * len(asked)) as bar,
                closing(check_all(roster, asked, limit, bar.update)) as checked,
            ):
                for report in checked:
                    reports.append(report)
                    if report.file or report.positions:
                        bar.update(max(0, len(asked) - report.positions))
        finally:
            # After Ctrl+C, the bots so far still count.
            if reports:
                _tell(CheckResult(variant, tuple(reports), tuple(roster.passed_over)), arguments)


def _tell(result: CheckResult, arguments: Namespace) -> None:
    bots = list(map(_facts, result.bots))
    facts = {"game": result.variant.name, "bots": bots, "passed_over": result.passed_over}
    print(json.dumps(facts) if arguments.json else result)
    if arguments.csv:
        feedback = (CheckResult(result.variant, (report,), ()) for report in result.bots)
        rows = ([*_row(bot), str(text)] for bot, text in zip(bots, feedback, strict=True))
        save_csv(
            arguments.csv, [(*_COLUMNS, *_EXAMPLE_COLUMNS, *_STUDENT_COLUMNS, "feedback"), *rows]
        )


def _facts(report: Report) -> dict[str, Any]:
    return {name: getattr(report, name) for name in _COLUMNS + _STUDENT_COLUMNS} | {
        "read_as": report.read_as and str(report.read_as),
        "slip": report.slip and report.slip.kind,
        "error": report.error and str(report.error),
        "example": _example(report.example),
        "slow_example": _example(report.slow_example),
    }


def _example(example: Example | None) -> dict[str, object] | None:
    return {name: getattr(example, name) for name in _EXAMPLE_COLUMNS} if example else None


def _row(facts: dict[str, Any]) -> list[object]:
    board, move, best = facts["example"].values() if facts["example"] else ("", "", ())
    facts = facts | {"faulty_helpers": " ".join(facts["faulty_helpers"])}
    return [
        *map(facts.get, _COLUMNS),
        board,
        move,
        " ".join(best),
        *map(facts.get, _STUDENT_COLUMNS),
    ]


_STANDING_COLUMNS = ("name", "points", "games", "forfeits", "uses_engine", "cause")


def add_tournament_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("players", metavar="PLAYER", nargs="+", help=tr("a level, a bot, or a folder of bots"))
    about = tr("how many games each two players play ({usual})", usual=USUAL_GAMES)
    add("--games", metavar="N", type=int, default=USUAL_GAMES, help=about)
    add_csv_option(parser)


def run_tournament(arguments: Namespace) -> None:
    lead_in = read(arguments)
    terms = (
        arguments.games,
        arguments.seed,
        *rule_and_clock(arguments.opening_rule, arguments.clock),
    )
    handling = Handling(remembers=True)
    with gather(arguments.players, arguments.seconds, lead_in.position, handling) as roster:
        tournament = Tournament(roster.entrants, lead_in, *terms)
        _check_csv(arguments)
        _play(tournament, lead_in.variant, roster.passed_over, arguments)


def _play(
    tournament: Tournament, variant: Variant, passed_over: list[str], arguments: Namespace
) -> None:
    try:
        with console.progress(total=tournament.length) as bar:
            tournament.play(lambda done: bar.update())
    finally:
        # After Ctrl+C, the games so far still count.
        result = TournamentResult(tuple(tournament.standings), tuple(passed_over))
        rows = list(map(_standing_facts, result.standings))
        facts = {"game": variant.name, "standings": rows, "passed_over": passed_over}
        print(json.dumps(facts) if arguments.json else result)
        if arguments.csv:
            names = [row.name for row in result.standings]
            table = (
                [
                    *map(_standing_facts(row).get, _STANDING_COLUMNS),
                    *map(row.against.get, names),
                    row.student,
                ]
                for row in result.standings
            )
            save_csv(arguments.csv, [[*_STANDING_COLUMNS, *names, "student"], *table])


def _standing_facts(row: Standing) -> dict[str, object]:
    return row._asdict() | {"cause": row.cause and str(row.cause)}

"""`tictactoe check BOT…`: where each bot goes wrong."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import Any

from tictactoe.cli.marking import ProgressBar, add_csv_option, save_csv
from tictactoe.engine import Limit
from tictactoe.lab.check import Example, Report, check, questions
from tictactoe.phrases import tr
from tictactoe.players.roster import gather
from tictactoe.results import CheckResult
from tictactoe.rules import find_variant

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


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bots", metavar="BOT", nargs="+", help=tr("a bot, or a folder of bots"))
    add_csv_option(parser)


def run(arguments: Namespace) -> int:
    variant = find_variant("classic" if arguments.game is None else arguments.game)
    entrants, passed_over = gather(arguments.bots, arguments.seconds, variant)
    if arguments.csv:
        save_csv(arguments.csv)
    limit, reports = Limit(), list[Report]()
    asked = questions(variant, arguments.seed or 0, limit)

    def show(bar: ProgressBar, name: str, done: int) -> None:
        note = f"{len(reports) + 1}/{len(entrants)}  {name}"
        bar.show(len(reports) * len(asked) + done, len(entrants) * len(asked), note)

    try:
        with ProgressBar() as bar:
            for entrant in entrants:
                reports.append(check(entrant, asked, limit, partial(show, bar, entrant.name)))
    finally:
        # After Ctrl+C, the bots so far still count.
        if reports:
            _tell(CheckResult(variant, tuple(reports), tuple(passed_over)), arguments)
    return 0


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

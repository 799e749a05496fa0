"""`tictactoe tournament PLAYER…`: a round robin, and its cross-table."""

import json
from argparse import ArgumentParser, Namespace

from tictactoe.cli.marking import ProgressBar, add_csv_option, save_csv
from tictactoe.cli.reading import read
from tictactoe.game.game import rule_and_clock
from tictactoe.phrases import tr
from tictactoe.players.roster import gather
from tictactoe.players.tournament import USUAL_GAMES, Standing, Tournament
from tictactoe.results import TournamentResult

_COLUMNS = ("name", "points", "games", "forfeits", "uses_engine", "cause")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("players", metavar="PLAYER", nargs="+", help=tr("a level, a bot, or a folder of bots"))
    about = tr("how many games each two players play ({usual})", usual=USUAL_GAMES)
    add("--games", metavar="N", type=int, default=USUAL_GAMES, help=about)
    add_csv_option(parser)


def run(arguments: Namespace) -> int:
    lead_in = read(arguments)
    entrants, passed_over = gather(arguments.players, arguments.seconds, lead_in.variant)
    terms = rule_and_clock(arguments.opening_rule, arguments.clock)
    tournament = Tournament(entrants, lead_in, arguments.games, arguments.seed, *terms)
    if arguments.csv:
        save_csv(arguments.csv)
    try:
        with ProgressBar() as bar:
            total = tournament.length
            tournament.play(lambda done: bar.show(done, total, f"{done}/{total}"))
    finally:
        # After Ctrl+C, the games so far still count.
        result = TournamentResult(tuple(tournament.standings), tuple(passed_over))
        rows = list(map(_facts, result.standings))
        facts = {"game": lead_in.variant.name, "standings": rows, "passed_over": passed_over}
        print(json.dumps(facts) if arguments.json else result)
        if arguments.csv:
            names = [row.name for row in result.standings]
            table = (
                [*map(_facts(row).get, _COLUMNS), *map(row.against.get, names)]
                for row in result.standings
            )
            save_csv(arguments.csv, [[*_COLUMNS, *names], *table])
    return 0


def _facts(row: Standing) -> dict[str, object]:
    return row._asdict() | {"cause": row.cause and str(row.cause)}

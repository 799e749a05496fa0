"""What a check or a tournament has found, as sentences and as tables."""

import shlex
from collections.abc import Sequence

from tictactoe.engine import Value
from tictactoe.lab.check import Example, Report, is_checked_whole
from tictactoe.lab.slips import Bug, BugKind
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.players.tournament import Standing
from tictactoe.rules import Variant
from tictactoe.text import Text

Table = list[list[str | float]]
"""Its first row has the headings."""

_MOST_NAMED_MOVES = 8


def headline(report: Report, variant: Variant) -> str:
    facts = {"name": report.name, "wrong": report.wrong, "positions": report.positions}
    if report.wrong:
        return tr("{name} is wrong in {wrong:,} of {positions:,} positions.", **facts)
    if report.error:
        return tr("{name} could not be judged.", **facts)
    if is_checked_whole(variant):
        return tr("{name} is right in all {positions:,} positions.", **facts)
    return tr("{name} made no proven error in a sample of {positions:,} positions.", **facts)


def explanation(example: Example) -> str:
    """The bot's move, why it is wrong, and the right ones."""
    mover, best = example.position.to_move, example.best
    facts = {
        "mark": side(mover, example.position.variant),
        "other": side(mover.other, example.position.variant),
        "move": example.move,
        "reply": example.reply,
        "best": listed([*best[:_MOST_NAMED_MOVES], *"…" * (len(best) > _MOST_NAMED_MOVES)]),
    }
    if example.value is Value.WIN:
        return tr("As {mark} it plays {move}, which wins later than {best}.", **facts)
    if example.value is Value.LOSS:
        played = tr("As {mark} it plays {move}, which loses.", **facts)
        reply = tr("{other} answers {reply}, and wins.", **facts)
    else:
        played = tr("As {mark} it plays {move}, which only draws.", **facts)
        reply = tr("{other} answers {reply}, and is safe.", **facts)
    wins = example.best_value is Value.WIN
    right = tr("To win, play {best}.", **facts) if wins else tr("To draw, play {best}.", **facts)
    return sentences(played, reply if example.reply else "", right)


def slip_name(slip: Bug) -> str:
    return {
        BugKind.SIGN: tr("a wrong sign"),
        BugKind.FINISHED: tr("no test for a finished game"),
        BugKind.LINE: tr("a line left out"),
        BugKind.BOUND: tr("a bound taken for a value at the root"),
        BugKind.HORIZON: tr("a horizon"),
    }[slip.kind]


def slip_advice(slip: Bug) -> str:
    advice = {
        BugKind.SIGN: tr(
            "One side seems to play for the other. See who takes the highest value and who the "
            "lowest, and whose win is +1. In negamax, negate every reply."
        ),
        BugKind.FINISHED: tr(
            "The search seems to go on after a win, or to miss that a full board is a draw. "
            "Test for both before you try any move."
        ),
        BugKind.LINE: tr(
            "It plays as if this were no win: {lines}. There are three rows, three columns "
            "and two diagonals.",
            lines=listed(" ".join(line) for line in slip.lines),
        ),
        BugKind.BOUND: tr(
            "A move whose search was cut returns only a bound, which can equal the best value "
            "though the move is worse. At the root, take a later move only if it is "
            "strictly better."
        ),
        BugKind.HORIZON: tr(
            "It seems to see only as far as ply {plies}. Search to the end of the game.",
            plies=slip.plies,
        ),
    }[slip.kind]
    return sentences(tr("It looks like {slip}.", slip=slip_name(slip)), advice)


def remarks(report: Report) -> list[str]:
    """What is to be said of a bot, but for its headline and its example."""
    found = [slip_advice(report.slip) if report.slip else "", _said(report.error)]
    if slow := report.slow_example:
        found.append(
            tr(
                'It is slow to win in {count:,} of the positions, such as "{board}". '
                "{explanation} That is no error.",
                count=report.slow_wins,
                board=slow.board,
                explanation=explanation(slow),
            )
        )
    if report.unproven:
        found.append(
            tr("Moves that could not be proven right or wrong: {count}.", count=report.unproven)
        )
    if report.uses_engine:
        found.append(tr("It calls this app's engine."))
    return list(filter(None, found))


def tree_command(example: Example) -> str:
    """The command that shows this position's search."""
    variant = example.position.variant.name
    game = "" if variant == "classic" else f" --game {shlex.quote(variant)}"
    return f'tictactoe tree{game} --board "{example.board}" --plain'


def check_table(reports: Sequence[Report]) -> Table:
    rows: Table = [[tr("Bot"), tr("Right"), tr("Wrong"), tr("Slow wins"), tr("Remarks")]]
    for report in reports:
        slip = report.slip and tr("It looks like {slip}.", slip=slip_name(report.slip))
        notes = _notes(slip or "", report.error, report.uses_engine)
        rows.append([report.name, report.right, report.wrong, report.slow_wins, notes])
    return rows


def cross_table(standings: Sequence[Standing]) -> Table:
    """Each row has the player's points against the player of each numbered row."""
    places = [str(place) for place in range(1, len(standings) + 1)]
    rows: Table = [["#", tr("Player"), tr("Points"), tr("Games played"), tr("Forfeits"), *places]]
    for place, row in enumerate(standings, start=1):
        against = (row.against.get(opponent.name, "") for opponent in standings)
        rows.append([place, row.name, row.points, row.games, row.forfeits, *against])
    return rows


def standing_note(row: Standing) -> str:
    return _notes("", row.cause, row.uses_engine)


def passed_over(files: Sequence[str]) -> str:
    return (
        tr("Passed over, since they define no bot: {files}", files=listed(files)) if files else ""
    )


def _notes(first: str, fault: Text | None, uses_engine: bool) -> str:
    return sentences(tr("It calls this app's engine.") * uses_engine, first, _said(fault))


def _said(text: Text | None) -> str:
    return say(text) if text else ""

"""What a check or a tournament has found, as sentences and as tables."""

import shlex
from collections.abc import Sequence

from tictactoe.engine import Value
from tictactoe.lab.check import Example, Report, Status, is_checked_whole
from tictactoe.lab.slips import Bug, BugKind
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.players.students.calling import HelperFault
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


def as_call(example: Example) -> str:
    """In the program's own board and moves."""
    if not example.call:
        return ""
    said = tr("It chose {move}. Right: {best}.", move=example.returned, best=listed(example.right))
    return f"{example.call}\n# {said}"


def fault(found: HelperFault) -> str:
    if found.returned:
        blame = tr("{function} gives a wrong answer:", function=found.function)
        said = tr("It gave {answer}. Right: {right}.", answer=found.returned, right=found.right)
    else:
        blame = tr("{function} changes the board that it is given:", function=found.function)
        said = tr(
            "Undo each move that you try, or work on copy.deepcopy(board). "
            "board.copy() shares its rows."
        )
    return f"{blame}\n{found.call}\n# {said}"


def effort(report: Report) -> str:
    if not report.effort:
        return ""
    counts = tr(
        "In a few test searches it visits {own:,} positions, where plain minimax visits {plain:,} "
        "and alpha-beta {alpha_beta:,}.",
        **report.effort._asdict(),
    )
    return sentences(tr("It prunes.") if report.prunes else tr("It does not prune."), counts)


def adapter() -> str:
    advice = tr("Name the function with --function, or add this to the file and fill it in:")
    marks = tr('"x", "o" or None, row by row')
    return f"""{advice}

def choose_move(position):
    marks = [position.at(column + row) for row in "321" for column in "abc"]  # {marks}
    state = ...  # {tr("Make your own board of the marks, with position.to_move to move.")}
    index = ...  # {tr("Ask your search for a cell, from 0 to 8.")}
    return divmod(index, 3)"""


def slip_name(slip: Bug) -> str:
    return {
        BugKind.SIGN: tr("a wrong sign"),
        BugKind.FINISHED: tr("no test for a finished game"),
        BugKind.LINE: tr("a line left out"),
        BugKind.BOUND: tr("a bound taken for a value at the root"),
        BugKind.HORIZON: tr("a horizon"),
        BugKind.START: tr("a wrong start for the best value"),
        BugKind.ONE_MOVE: tr("a loop that counts only one move"),
        BugKind.DEPTH: tr("a depth that outweighs a win"),
        BugKind.TURN: tr("a side that moves twice"),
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
        BugKind.START: tr("Start it at minus infinity for MAX, and at infinity for MIN."),
        BugKind.ONE_MOVE: tr(
            "Look for a return or a break that comes too soon, alpha and beta the wrong way "
            "round, or a best value that is not kept."
        ),
        BugKind.DEPTH: tr("A win less its depth must stay above a draw, so make a win 10."),
        BugKind.TURN: tr("After the move at the root, the search must begin with the other side."),
    }[slip.kind]
    also = tr("Best values that start at 0 do the same.") if slip.plies == 2 else ""
    return sentences(tr("It looks like {slip}.", slip=slip_name(slip)), advice, also)


def remarks(report: Report) -> list[str]:
    """What is to be said of a bot, but for its headline and its example."""
    found = [*map(fault, report.faults), slip_advice(report.slip) if report.slip else ""]
    found += [_said(report.error), adapter() if report.status is Status.NOT_UNDERSTOOD else ""]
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
    mark = "" if report.mark is None else tr("Mark: {mark} of 100.", mark=report.mark)
    if report.status is Status.FAILED:
        mark = sentences(mark, tr("A position that it did not answer counts as wrong."))
    return list(filter(None, [*found, effort(report), _said(report.read_as), mark]))


def tree_command(example: Example) -> str:
    """The command that shows this position's search."""
    variant = example.position.variant.name
    game = "" if variant == "classic" else f" --game {shlex.quote(variant)}"
    return f'tictactoe tree{game} --board "{example.board}" --plain --no-ordering --x-max'


def check_table(reports: Sequence[Report]) -> Table:
    rows: Table = [
        [tr("Student"), tr("File"), tr("Mark"), tr("Wrong"), tr("Prunes"), tr("Remarks")]
    ]
    for report in reports:
        slip = report.slip and tr("It looks like {slip}.", slip=slip_name(report.slip))
        names = listed(each.function for each in report.faults)
        blame = tr("At fault: {functions}.", functions=names) if names else slip or ""
        notes = _notes(blame, report.error, report.uses_engine)
        mark = "" if report.mark is None else report.mark
        prunes = {True: tr("yes"), False: tr("no"), None: ""}[report.prunes]
        wrong = report.wrong if report.positions else ""
        rows.append([report.student, report.file, mark, wrong, prunes, notes])
    return rows


def cross_table(standings: Sequence[Standing]) -> Table:
    """Each row has the player's points against the player of each numbered row."""
    places = [str(place) for place in range(1, len(standings) + 1)]
    rows: Table = [["#", tr("Player"), tr("Points"), tr("Games played"), tr("Forfeits"), *places]]
    for place, row in enumerate(standings, start=1):
        against = (row.against.get(opponent.name, "") for opponent in standings)
        rows.append([place, row.student or row.name, row.points, row.games, row.forfeits, *against])
    return rows


def standing_note(row: Standing) -> str:
    return _notes("", row.cause, row.uses_engine)


def passed_over(files: Sequence[str]) -> str:
    return tr("Passed over: {files}", files=listed(files)) if files else ""


def _notes(first: str, fault: Text | None, uses_engine: bool) -> str:
    return sentences(tr("It calls this app's engine.") * uses_engine, first, _said(fault))


def _said(text: Text | None) -> str:
    return say(text) if text else ""

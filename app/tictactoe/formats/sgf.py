"""Writing SGF, the Smart Game Format, for five in a row. `sgf_reader` reads it."""

import re
from collections.abc import Iterator
from itertools import groupby
from string import ascii_lowercase

from tictactoe.errors import RecordError
from tictactoe.formats import guessing, tags
from tictactoe.formats.escapes import ESCAPED_COLON, to_sgf, to_sgf_keeping_colons
from tictactoe.formats.parsed import Writing
from tictactoe.game.clock import CLOCK_TAG
from tictactoe.game.opening_rules import CHOICES_TAG, RULE_TAG
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import Node, Shape
from tictactoe.rules import Cell, Ending, Grid, Mark, Outcome, Variant, cells_in
from tictactoe.text import Text

COLOURS = {Mark.X: "B", Mark.O: "W"}
TAGS = {
    "PB": "X",
    "PW": "O",
    "DT": "Date",
    "EV": "Event",
    "GN": "Title",
    "PC": "Site",
    "RO": "Round",
    "BR": "BlackRank",
    "WR": "WhiteRank",
    "AN": "Annotator",
    "SO": "Source",
}
GAME_COMMENT_TAGS = (
    "Players",
    "Time",
    "Rules",
    "XType",
    "OType",
    tags.UNCHOSEN,
    RULE_TAG,
    CHOICES_TAG,
    CLOCK_TAG,
)
"""SGF has no property for these, so each is a line of the game comment, as `Players: A, B`."""
# Private properties, which other programs pass over.
REVIEW, ENDING = "REVIEW", "ENDING"
SHAPES = {
    "LB": Shape.LABEL,
    "TR": Shape.TRIANGLE,
    "CR": Shape.CIRCLE,
    "SQ": Shape.SQUARE,
    "MA": Shape.CROSS,
}
OLD_MARKUP = {"L": "LB", "M": "MA"}
STONES = {"AB": Mark.X, "AW": Mark.O, "AE": None}
COMMENTS = ("C", "GC", "N")
FACTS = {"GM", "FF", "CA", "SZ", "RU", "PL", "RE", ENDING, *TAGS}
"""The properties that are said once, of the whole game."""

_USED = {*FACTS, *COLOURS.values(), *STONES, *COMMENTS, *SHAPES, REVIEW}
_SINGLE = "AP BL BM BT CP DM DO FG GB GW HA HO IT KM KO MN OB ON OT OW PM ST TE TM UC US V WL WT"
"""Unused properties that take one value. Two nodes that we hold as one move may each give it."""
_NAME = re.compile(r"[A-Z0-9_]{1,64}")
_SHAPE_NAMES = {shape: name for name, shape in SHAPES.items()}
_CAUSES = {Ending.RESIGNATION: "R", Ending.TIME: "T", Ending.FORFEIT: "F"}
_SGF_DATE = re.compile(r"[0-9]{4}(?:-[0-9]{2}){0,2}(?:,[0-9]{2,4}(?:-[0-9]{2}){0,2})*+")


def is_unused(name: str) -> bool:
    """Whether this is the name of a property that we only keep."""
    return name not in _USED and bool(_NAME.fullmatch(name))


def can_write(variant: Variant) -> bool:
    return variant.five_rule is not None


def write(record: GameRecord) -> Writing:
    rule, grid = record.variant.five_rule, record.variant.grid
    if rule is None:
        raise RecordError(Text("SGF holds only games of five in a row. Save this one as .ttt."))
    size = str(grid.width) if grid.width == grid.height else f"{grid.width}:{grid.height}"
    root = {"GM": "4", "FF": "4", "CA": "UTF-8", "SZ": size, "RU": guessing.NAMES[rule]}
    unwritten = tags.kept(record) | tags.real_names(record)
    notes = _make_date_iso(unwritten)
    if guessing.is_name_of(rule, unwritten.get("Rules", "")):
        root["RU"] = unwritten.pop("Rules")
    root |= {name: unwritten.pop(tag) for name, tag in TAGS.items() if tag in unwritten}
    if lines := [f"{tag}: {unwritten.pop(tag)}" for tag in GAME_COMMENT_TAGS if tag in unwritten]:
        root["GC"] = "\n".join(lines)
    foul = tags.foul_cell(record)
    if foul is not None:
        del unwritten[tags.FOUL]
    if record.outcome:
        root["RE"] = _result(record.outcome)
    elif "Result" in unwritten:
        root["RE"] = unwritten.pop("Result")
    if record.decision and foul is None and not _result_tells_cause(record.decision):
        root[ENDING] = record.decision.ending
    head = "".join(f"{name}[{to_sgf(value)}]" for name, value in root.items())
    tree = record.tree
    moves = "".join(_moves(record, tree, foul)).lstrip()
    text = f"(;{head}{_set_up(record)}{_annotations(tree, grid)}\n{moves})\n"
    return Writing(text, (*notes, *tags.left_out("SGF", list(unwritten))))


def _make_date_iso(written: dict[str, str]) -> tuple[Text, ...]:
    if found := tags.read_date(written.get("Date", "")):
        written["Date"] = found[0]
    elif "Date" in written and not _SGF_DATE.fullmatch(written["Date"]):
        del written["Date"]
        return (Text("The date was left out, since SGF takes only one like 2026-12-25."),)
    return ()


def _result(outcome: Outcome) -> str:
    if not outcome.winner:
        return "0"
    return f"{COLOURS[outcome.winner]}+{_CAUSES.get(outcome.ending, '')}"


def _result_tells_cause(decision: Outcome) -> bool:
    return decision.ending is Ending.DECLARED or bool(
        decision.winner and decision.ending in _CAUSES
    )


def _set_up(record: GameRecord) -> str:
    if not record.is_set_up:
        return ""
    start, grid = record.start, record.variant.grid
    stones = "".join(
        f"A{colour}" + "".join(f"[{_point(grid, cell)}]" for cell in cells_in(start.marks(mark)))
        for mark, colour in COLOURS.items()
        if start.marks(mark)
    )
    return f"{stones}PL[{COLOURS[start.to_move]}]"


def _moves(record: GameRecord, tree: Node, foul: Cell | None) -> Iterator[str]:
    grid, first = record.variant.grid, record.start.to_move
    points = [_point(grid, cell) for cell in range(grid.size)]
    last_played = tree.along(record.moves)[-1]
    # Each is text, or a move with its depth and whether it was played.
    waiting: list[str | tuple[Node, int, bool]] = [(tree, 0, True)]
    while waiting:
        task = waiting.pop()
        if isinstance(task, str):
            yield task
            continue
        node, depth, played = task
        if depth:
            colour = COLOURS[first.after(depth - 1)]
            yield f";{colour}[{points[node.move]}]{_annotations(node, grid)}"
        is_end = played and node is last_played
        branches: list[str | tuple[Node, int, bool]] = [
            (child, depth + 1, played and not is_end and not index)
            for index, child in enumerate(node.children)
        ]
        if is_end and foul is not None:
            branches.insert(0, (Node(foul), depth + 1, False))
        elif is_end and branches:
            branches.insert(0, ";")  # An empty node ends the main line. The rest is analysis.
        for branch in reversed(branches):
            waiting += [")", branch, "\n("] if len(branches) > 1 else [branch]


def _point(grid: Grid, cell: Cell) -> str:
    column, row = grid.locate(cell)
    return ascii_lowercase[column] + ascii_lowercase[row]


def _annotations(node: Node, grid: Grid) -> str:
    if not any(node.annotations):
        return ""
    markup = sorted(
        (
            _SHAPE_NAMES[shape],
            _point(grid, cell) + (f":{text.replace(':', ESCAPED_COLON)}" if text else ""),
        )
        for cell, shape, text in node.markup
    )
    remarks = [each for each in (("C", node.comment), (REVIEW, node.review)) if each[1]]
    written = "".join(f"{name}[{to_sgf(value)}]" for name, value in remarks)
    for name, group in groupby([*markup, *node.properties], lambda each: each[0]):
        values = [f"[{to_sgf_keeping_colons(value)}]" for _, value in group]
        written += name + (values[-1] if name in _SINGLE.split() else "".join(values))
    return written

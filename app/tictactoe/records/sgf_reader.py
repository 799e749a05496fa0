"""What an SGF file means: its game, its rule, its start and its result."""

import re
from itertools import product, zip_longest

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.records import five_rules, sgf, sgf_parser
from tictactoe.records.parsed import ParsedGame, Reading, SetUp, WrittenMove, on_line
from tictactoe.records.sgf_parser import GameTree, Property
from tictactoe.rules import (
    Cell,
    FiveRule,
    Grid,
    Mark,
    Variant,
    five_in_a_row,
    usual_side,
)
from tictactoe.rules.grid import mask_of
from tictactoe.text import Text, excerpt

_USUAL_GRID = Grid(15, 15)
_SIZE = re.compile(r"([0-9]{1,4})(?:\s*+[:x×]\s*+([0-9]{1,4}))?")
_NO_KOMI = re.compile(r"[-+]?0*+[.,]?0*+")
_GO = "1"
_FIVE_IN_A_ROW = (_GO, "4", "5")
_STONES = {"AB": Mark.X, "AW": Mark.O, "AE": None}
_PLAYERS = {"b": Mark.X, "1": Mark.X, "w": Mark.O, "2": Mark.O}


def read(text: str, current: Variant) -> Reading:
    tree = sgf_parser.parse(text)
    facts = tree.facts
    kind = facts.get("GM", Property(1, "GM", _GO))
    if kind.value not in _FIVE_IN_A_ROW:
        cause = Text("GM[{kind}] is not five in a row.", kind=excerpt(kind.value))
        raise on_line(kind.line, RecordError(cause))
    rule_name = facts["RU"].value if "RU" in facts else ""
    rule, grid = five_rules.named_rule(rule_name), _grid(facts)
    # GM[1] means Go, but five-in-a-row programs write it too, and Go editors add their komi.
    komi = "KM" in facts and not _NO_KOMI.fullmatch(facts["KM"].value)
    if kind.value == _GO and rule is None and (komi or grid != _USUAL_GRID):
        return _unless_go(tree, grid, kind.line, current)
    if rule is not None or not rule_name:
        return _reading(tree, grid, rule, current)
    unknown = Text('Its rules, "{name}", are not known here.', name=excerpt(rule_name))
    try:
        reading = _reading(tree, grid, None, current)
    except TicTacToeError as error:
        raise error.reworded(Text("{sentence} {next}", sentence=unknown, next=error.text)) from None
    if not reading.games:
        variant = reading.record.variant.name
        unknown = Text("{note} It was read as {game}.", note=unknown, game=variant)
    return reading._replace(notes=(unknown, *reading.notes))


def _unless_go(tree: GameTree, grid: Grid, line: int, current: Variant) -> Reading:
    """A game that ends on its first five is not Go."""
    try:
        reading = _reading(tree, grid, None, current)
    except TicTacToeError:
        reading = None
    if not (reading and reading.record.moves and reading.record.position.outcome):
        cause = Text(
            "This is a game of Go, not five in a row. If that is wrong, write GM[4] in it."
        )
        raise on_line(line, RecordError(cause))
    return reading


def _reading(tree: GameTree, grid: Grid, rule: FiveRule | None, current: Variant) -> Reading:
    try:
        variant = five_in_a_row(*grid, rule or FiveRule.FREE_STYLE)
    except TicTacToeError as error:
        raise on_line(tree.facts["SZ"].line, error) from None
    tree.parsed.tags |= _tags(tree.facts)
    _set_up(tree, variant)
    return five_rules.read_under(tree.parsed, grid, rule, current)


def _grid(facts: dict[str, Property]) -> Grid:
    if "SZ" not in facts:
        return _USUAL_GRID
    line, _, size = facts["SZ"]
    if not (sides := _SIZE.fullmatch(size)):
        raise on_line(line, RecordError(Text('"{size}" is not a board size.', size=excerpt(size))))
    return Grid(int(sides[1]), int(sides[2] or sides[1]))


def _tags(facts: dict[str, Property]) -> dict[str, str]:
    names = sgf.TAGS | {"RE": "Result", sgf.ENDING: "Termination"}
    return {
        tag: facts[name].value for name, tag in names.items() if name in facts and facts[name].value
    }


def _set_up(tree: GameTree, variant: Variant) -> None:
    parsed, grid = tree.parsed, variant.grid
    board: dict[Cell, Mark | None] = {}
    # Only the last word on each point or rectangle counts.
    latest = {stone.value: stone for stone in tree.stones}
    for stone in (stone for stone in tree.stones if latest[stone.value] is stone):
        board |= dict.fromkeys(_cells(stone, grid), _STONES[stone.name])
    crosses, noughts = (mask_of(cell for cell in board if board[cell] is mark) for mark in Mark)
    first = next(iter(parsed.root.children.values()), None)
    stated = _PLAYERS.get(tree.facts["PL"].value[:1].lower()) if "PL" in tree.facts else None
    to_move = (first and first.mark) or stated or usual_side(crosses, noughts)
    is_opening = (
        not variant.five_rule
        and not stated
        and len(board) == len(tree.stones) == (crosses | noughts).bit_count() > 0
        and crosses.bit_count() - noughts.bit_count() == (to_move is Mark.O)
    )
    if is_opening and not _is_finished(variant, crosses, noughts, to_move):
        _play_first(parsed, tree.stones)
    elif board or to_move is Mark.O:
        line = tree.stones[0].line if tree.stones else 1
        parsed.set_up = SetUp(line, grid, lambda variant: variant.set_up(crosses, noughts, to_move))


def _is_finished(variant: Variant, crosses: int, noughts: int, to_move: Mark) -> bool:
    try:
        return variant.set_up(crosses, noughts, to_move).outcome is not None
    except TicTacToeError:
        return True


def _cells(stone: Property, grid: Grid) -> list[Cell]:
    """A point, or a rectangle given by two corners."""
    written = f"{stone.name}[{stone.value}]"
    corners = [sgf_parser.point(part) for part in stone.value.split(":", 1)]
    try:
        if not (corners[0] and corners[-1]):
            raise RecordError(Text("{text} is not a point in SGF.", text=excerpt(written)))
        for corner in (corners[0], corners[-1]):
            grid.checked_cell(*corner, written)
    except TicTacToeError as error:
        raise on_line(stone.line, error) from None
    columns, rows = (range(min(e), max(e) + 1) for e in zip(corners[0], corners[-1], strict=True))
    return [grid.cell(column, row) for column, row in product(columns, rows)]


def _play_first(parsed: ParsedGame, stones: list[Property]) -> None:
    """Match programs write an opening as set-up stones, which the sides could have played."""
    rest, played = parsed.root, parsed.played
    parsed.root, parsed.played = WrittenMove(), []
    black, white = ([stone for stone in stones if stone.name == name] for name in ("AB", "AW"))
    for stone in filter(None, (stone for pair in zip_longest(black, white) for stone in pair)):
        place = sgf_parser.point(stone.value.split(":")[0])
        assert place
        parsed.play(stone.line, place, f"{stone.name}[{stone.value}]")
    last = parsed.last_played
    last.children, last.comments = rest.children, rest.comments
    parsed.played += played
    waiting = [last]
    while waiting:
        parent = waiting.pop()
        for move in parent.children.values():
            move.number = parent.number + 1
            waiting.append(move)
    parsed.notes.append(Text("Its set-up stones were played as opening moves."))

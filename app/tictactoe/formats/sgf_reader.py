"""What an SGF file means: its game, its rule, its start and its result."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import guessing, sgf, sgf_parser
from tictactoe.formats.parsed import (
    MOST_BYTES,
    ListedGame,
    ParsedGame,
    Reading,
    Section,
    WrittenMove,
    WrittenSetUp,
    on_line,
    too_big,
)
from tictactoe.formats.sgf_parser import GameTree, Property
from tictactoe.rules import Cell, FiveRule, Grid, Mark, Variant, five_in_a_row, usual_side
from tictactoe.rules.grid import mask_of
from tictactoe.text import Text, excerpt

_USUAL_GRID = Grid(15, 15)
_SIZE = re.compile(r"([0-9]{1,4})(?:\s*+[:x×]\s*+([0-9]{1,4}))?")
_NO_KOMI = re.compile(r"[-+]?0*+[.,]?0*+")
_GO = "1"
_FIVE_IN_A_ROW = (_GO, "4", "5")
_TAGS = sgf.TAGS | {"RE": "Result", sgf.ENDING: "Termination"}
_PLAYERS = {"b": Mark.X, "1": Mark.X, "w": Mark.O, "2": Mark.O}


def games(text: Section) -> Iterator[ListedGame]:
    for game in sgf_parser.split(text):
        heading = sgf_parser.heading(game)
        tags = {tag: heading[name] for name, tag in _TAGS.items() if heading.get(name)}
        # A problem is known by its comment.
        tags.setdefault("Title", heading.get("C", ""))
        yield ListedGame(tags, partial(_read, game), ".sgf", tuple(piece.text for piece in game))


def _read(game: list[Section], named: Variant | None) -> Reading:
    if sum(len(piece.text) for piece in game) > MOST_BYTES:
        raise too_big()
    tree = sgf_parser.parse(game)
    facts, parsed = tree.facts, tree.parsed
    kind = facts.get("GM", Property(1, "GM", _GO))
    if kind.value not in _FIVE_IN_A_ROW:
        cause = Text("GM[{kind}] is not five in a row.", kind=excerpt(kind.value))
        raise on_line(kind.line, RecordError(cause))
    rule_name = facts["RU"].value if "RU" in facts else ""
    rule, grid = guessing.named_rule(rule_name), _grid(facts)
    parsed.tags |= {
        tag: facts[name].value for name, tag in _TAGS.items() if name in facts and facts[name].value
    }
    if rule_name and rule_name.capitalize() not in guessing.NAMES.values():
        parsed.tags["Rules"] = rule_name
    # GM[1] means Go, but five-in-a-row programs write it too, and Go editors add their komi.
    komi = dict(parsed.root.properties).get("KM", "")
    may_be_go = kind.value == _GO and rule is None
    may_be_go &= grid != _USUAL_GRID or not _NO_KOMI.fullmatch(komi.strip())
    unknown = Text('Its rules, "{name}", are not known here.', name=excerpt(rule_name))
    is_unknown = rule is None and rule_name
    try:
        _set_up(tree, _variant(facts, grid, rule))
        reading = guessing.read_under(parsed, grid, rule, named)
    except TicTacToeError as error:
        if may_be_go:
            raise _go(kind.line) from None
        if is_unknown:
            both = Text("{sentence} {next}", sentence=unknown, next=error.text)
            raise error.reworded(both) from None
        raise
    # A game that ends on its first five is not Go.
    if may_be_go and not (reading.record.moves and reading.record.position.outcome):
        raise _go(kind.line)
    return reading._replace(notes=(unknown, *reading.notes)) if is_unknown else reading


def _go(line: int) -> TicTacToeError:
    cause = Text("This is a game of Go, not five in a row. If that is wrong, write GM[4] in it.")
    return on_line(line, RecordError(cause))


def _variant(facts: dict[str, Property], grid: Grid, rule: FiveRule | None) -> Variant:
    try:
        return five_in_a_row(*grid, rule or FiveRule.FREE_STYLE)
    except TicTacToeError as error:
        raise on_line(facts["SZ"].line, error) from None


def _grid(facts: dict[str, Property]) -> Grid:
    if "SZ" not in facts:
        return _USUAL_GRID
    line, _, size = facts["SZ"]
    if not (sides := _SIZE.fullmatch(size)):
        raise on_line(line, RecordError(Text('"{size}" is not a board size.', size=excerpt(size))))
    return Grid(int(sides[1]), int(sides[2] or sides[1]))


def _set_up(tree: GameTree, variant: Variant) -> None:
    parsed, grid = tree.parsed, variant.grid
    board: dict[Cell, Mark | None] = {}
    # Only the last word on each point or rectangle counts.
    latest = {stone.value: stone for stone in tree.stones}
    for stone in (stone for stone in tree.stones if latest[stone.value] is stone):
        board |= dict.fromkeys(_cells(stone, grid), sgf.STONES[stone.name])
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
        parsed.set_up = WrittenSetUp(
            line, grid, lambda variant: variant.set_up(crosses, noughts, to_move)
        )


def _is_finished(variant: Variant, crosses: int, noughts: int, to_move: Mark) -> bool:
    try:
        return variant.set_up(crosses, noughts, to_move).outcome is not None
    except TicTacToeError:
        return True


def _cells(stone: Property, grid: Grid) -> list[Cell]:
    written = f"{stone.name}[{stone.value}]"
    try:
        if not (places := sgf_parser.points(stone.value)):
            raise RecordError(Text("{text} is not a point in SGF.", text=excerpt(written)))
        return [grid.checked_cell(*place, written) for place in places]
    except TicTacToeError as error:
        raise on_line(stone.line, error) from None


def _play_first(parsed: ParsedGame, stones: list[Property]) -> None:
    """Match programs write an opening as set-up stones, which the sides could have played."""
    rest, played = parsed.root, parsed.played
    parsed.root, parsed.played = WrittenMove(properties=rest.properties), []
    black, white = ([stone for stone in stones if stone.name == name] for name in ("AB", "AW"))
    for stone in filter(None, (stone for pair in zip_longest(black, white) for stone in pair)):
        place = sgf_parser.point(stone.value.split(":")[0])
        assert place
        parsed.play(stone.line, place, f"{stone.name}[{stone.value}]")
    last = parsed.last_played
    last.children, last.comments, last.markup = rest.children, rest.comments, rest.markup
    parsed.played += played
    waiting = [last]
    while waiting:
        parent = waiting.pop()
        for move in parent.children.values():
            move.number = parent.number + 1
            waiting.append(move)
    parsed.notes.append(Text("Its set-up stones were played as opening moves."))

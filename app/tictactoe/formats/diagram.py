"""A game that starts from a drawn board: a grid as people type it, or as our terminal prints it."""

import re
from dataclasses import dataclass
from itertools import groupby

from tictactoe.errors import IllegalPositionError, RecordError, TicTacToeError
from tictactoe.formats import grids, guessing, movetext
from tictactoe.formats.parsed import Reading, Section, WrittenSetUp, on_line
from tictactoe.formats.text_parser import QUOTED_TAG, parse
from tictactoe.rules import (
    PRESETS,
    Cell,
    Grid,
    Line,
    Mark,
    Position,
    Variant,
    find_variant,
    usual_side,
)
from tictactoe.rules.grid import mask_of
from tictactoe.rules.in_a_row import SIDES
from tictactoe.text import Text, plain

_LONGEST_TEXT, _MOST_LINES = 500_000, 6000
"""Anything longer is a file of moves, and is not searched for pictures."""
_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")
_QUOTED = re.compile(rf"{QUOTED_TAG.pattern}|\{{(?:[^\\}}]++|\\.)*+\}}?", re.DOTALL)
_GAME_TAG = re.compile(r"^[ \t]*+\[ *+game\W{1,9}+([\w-]++)", re.IGNORECASE | re.MULTILINE)

_TERMINAL_ROW = re.compile(r"\s*+[0-9]{1,2} *+\|(.*)\| row [0-9]{1,2}\s*+")
_TERMINAL_FRAME = re.compile(r"[\s0-9]*+col\s*+|[\s+-]++|\s*+a +b +c(?: +[d-t])*+\s*+")
_TERMINAL_CELL = re.compile(r"([\[*]?)([^\s|])[\]*]?")

_SIDE = r"(?<![a-z])(x|o|black|white|黑|白)[方棋]?"
_TURN = re.compile(
    rf"{_SIDE}(?:['’]s (?:turn|move)| (?:is )?to (?:move|play|go)| (?:moves|plays|starts)\b| ?先)"
    rf"|(?:to (?:move|play)|turn|next(?: player)?|you are|value for|轮到|你是)"
    rf"[: ]*+{_SIDE}(?![a-z0-9])"
)
_SIDES = {"x": Mark.X, "black": Mark.X, "黑": Mark.X, "o": Mark.O, "white": Mark.O, "白": Mark.O}


@dataclass(frozen=True)
class _Drawing:
    lines: range
    rows: list[str]
    is_ours: bool = False
    """Our terminal also shows the last move, the marks about to vanish, and where to play."""
    last: Line = ()
    small: Line = ()
    playable: Line = ()

    @property
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    def mark_at(self, cell: Cell) -> Mark | None:
        column, row = self.grid.locate(cell)
        return _SIDES.get(self.rows[row][column])

    def marks(self, mark: Mark) -> int:
        return mask_of(cell for cell in range(self.grid.size) if self.mark_at(cell) is mark)

    def position(self, variant: Variant, to_move: Mark, older_first: bool = True) -> Position:
        """With the first state, of those that the picture suggests, which the game accepts."""
        if variant.grid != self.grid:
            raise IllegalPositionError(
                Text(
                    "The board is the wrong size: {game} needs {height} rows of {width} cells.",
                    game=variant.name,
                    height=variant.grid.height,
                    width=variant.grid.width,
                )
            )
        marks, grid = [self.marks(mark) for mark in Mark], self.grid
        bare = variant.set_up(marks[0], marks[1], to_move)
        cells = [cell for cell in range(grid.size) if self.mark_at(cell)][
            :: 1 if older_first else -1
        ]
        ages = sorted(cells, key=lambda cell: (cell in self.last) - (cell in self.small))
        states = (
            [",".join(grid.names(ages))] if bare.state() else ["", *grid.names(self.playable[:1])]
        )
        for state in states:
            try:
                position = variant.set_up(marks[0], marks[1], to_move, state)
            except IllegalPositionError:
                continue
            if not self.is_ours or self.shows(position):
                return position
        raise IllegalPositionError(Text("This is not a board of {game}.", game=variant.name))

    def shows(self, position: Position) -> bool:
        regions = position.regions()
        owners = {cell: r.owner for r in regions for cell in r.cells if r.owner and self.is_ours}
        playable = {c for r in regions if r.playable for c in r.cells if not position.mark_at(c)}
        if position.variant.grid != self.grid or any(
            self.mark_at(cell) is not owners.get(cell, position.mark_at(cell))
            for cell in range(self.grid.size)
        ):
            return False
        small = {*owners, *position.fading()}
        return not self.is_ours or (playable, small) == (set(self.playable), set(self.small))


def read(game: Section, named: Variant | None) -> Reading | None:
    """None if nothing is drawn in the text."""
    text, first_line = game
    if len(text) > _LONGEST_TEXT or text.count("\n") > _MOST_LINES:
        return None
    text = _COLOUR.sub("", text)
    lines = text.split("\n")
    # A grid in a tag or a comment is only text.
    visible = plain(_QUOTED.sub(lambda c: re.sub(r"[^\n]+|(?=\n)", "#", c[0]), text)).split("\n")
    expected = _expected_grid(text, named or PRESETS[0])
    drawings = _terminal_drawings(visible) or [
        _Drawing(*picture) for picture in grids.find(visible, expected, first_line)
    ]
    if not drawings:
        return None
    drawing = drawings[-1]
    for number in (number for each in drawings for number in each.lines):
        lines[number] = ""
    reading = _read_around(drawing, lines, first_line, named)
    if len(drawings) > 1:
        note = Text("It shows several boards. The last was read.")
        return reading._replace(notes=(note, *reading.notes))
    return reading


def _expected_grid(text: str, default_variant: Variant) -> Grid:
    try:
        return (
            find_variant(tag[1]).grid if (tag := _GAME_TAG.search(text)) else default_variant.grid
        )
    except TicTacToeError:
        return default_variant.grid  # The parser will name the fault.


def _terminal_drawings(lines: list[str]) -> list[_Drawing]:
    def is_drawn(number: int) -> bool:
        line = lines[number]
        return bool(not line or _TERMINAL_ROW.fullmatch(line) or _TERMINAL_FRAME.fullmatch(line))

    drawings = []
    for drawn, group in groupby(range(len(lines)), is_drawn):
        numbers = list(group)
        found = (_TERMINAL_ROW.fullmatch(lines[number]) for number in numbers if drawn)
        rows = [_TERMINAL_CELL.findall(row[1]) for row in found if row]
        if len(rows) in SIDES and len(rows[0]) in SIDES and len(set(map(len, rows))) == 1:
            cells = list(enumerate(cell for row in rows for cell in row))
            drawings.append(
                _Drawing(
                    range(numbers[0], numbers[-1] + 1),
                    ["".join(symbol.lower()[0] for _, symbol in row) for row in rows],
                    is_ours=True,
                    last=tuple(cell for cell, (sign, _) in cells if sign),
                    small=tuple(cell for cell, (_, symbol) in cells if symbol in "xo"),
                    playable=tuple(cell for cell, (_, symbol) in cells if symbol == "_"),
                )
            )
    return drawings


def _read_around(
    drawing: _Drawing, lines: list[str], first_line: int, named: Variant | None
) -> Reading:
    stated, announced = _take_turn(lines), None
    if drawing.is_ours:
        announced = _announced_game(lines)
        _drop_our_sentences(lines, drawing)
    last_mover = drawing.mark_at(drawing.last[0]) if drawing.last else None
    stated = last_mover.other if last_mover else stated
    usual = usual_side(*map(drawing.marks, Mark))
    above = parse("\n".join(lines[: drawing.lines.start]), first_line=first_line).parsed
    if above.size or above.set_up:
        return _illustrated(drawing, lines, first_line, named or announced)
    parsed = parse("\n".join(lines), stated or usual, first_line).parsed
    to_move = stated or (parsed.played and parsed.played[0].mark) or usual
    parsed.set_up = WrittenSetUp(
        drawing.lines.start + first_line,
        drawing.grid,
        lambda variant: drawing.position(variant, to_move),
    )
    parsed.mentioned = announced or parsed.mentioned
    reading = guessing.read_as_likeliest(parsed, named)
    start = reading.record.start
    if start != drawing.position(start.variant, to_move, older_first=False):
        note = Text(
            'The grid does not show the age of every mark. It was read as "{board}".',
            board=start.board,
        )
        return reading._replace(notes=(*reading.notes, note))
    return reading


def _illustrated(
    drawing: _Drawing, lines: list[str], first_line: int, named: Variant | None
) -> Reading:
    """Moves came first, so the grid only shows where they lead."""
    parsed = parse("\n".join(lines), first_line=first_line).parsed
    reading = guessing.read_as_likeliest(parsed, named)
    if not any(map(drawing.shows, reversed(reading.record.positions))):
        cause = Text("This grid does not agree with the moves above it.")
        raise on_line(drawing.lines.start + first_line, RecordError(cause))
    return reading


def _take_turn(lines: list[str]) -> Mark | None:
    """The side that a sentence says is to move. One below the grid counts before one above."""
    stated = None
    for number, line in enumerate(lines):
        if not line.lstrip().startswith(("[", "{")) and (
            found := _TURN.search(plain(line).lower())
        ):
            stated = _SIDES[found[1] or found[2]]
            rest = plain(line)[: found.start()] + plain(line)[found.end() :]
            if not movetext.words(rest) or movetext.are_moves(rest):
                lines[number] = rest
    return stated


def _announced_game(lines: list[str]) -> Variant | None:
    starts = {line.partition(":")[0] for line in lines if "(X)" in line}
    return next((variant for variant in PRESETS if str(variant.title) in starts), None)


def _drop_our_sentences(lines: list[str], drawing: _Drawing) -> None:
    """Keep game text above the drawing, as `show` prints it, and moves below."""
    tagged = next((n for n, line in enumerate(lines) if _GAME_TAG.match(line)), len(lines))
    for number, line in enumerate(lines):
        is_above = number < drawing.lines.start
        if not (number >= tagged if is_above else movetext.are_moves(line)):
            lines[number] = ""

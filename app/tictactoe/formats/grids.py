"""Finding the rows of a board that somebody drew with characters."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import gcd
from typing import NamedTuple

from tictactoe.errors import IllegalPositionError
from tictactoe.formats.parsed import on_line
from tictactoe.rules import Grid
from tictactoe.text import Text

_SMALLEST = 3
_LONGEST_LINE, _MOST_LINES = 200, 100
_FORMS = {
    "x": "X×✕✖✗✘❌╳●⚫⬤хХ",
    "o": "O○◯〇⭕⚪оО",
    ".": "·・•∙⋅□☐▢⬜口?",
    "|": "│┃║¦丨\t,;",
    "-": "─━═–—−=~",
    "+": "┼┌┐└┘├┤┬┴╋┏┓┗┛┣┫┳┻╬╔╗╚╝╠╣╦╩┠┨┯┷十",
    "": "\"'`\ufe0f\u200b\ufeff",
}
_PLAIN_FORMS = {ord(form): usual for usual, forms in _FORMS.items() for form in forms}
_DECORATION = re.compile(r"[\[(*]([xo0.])[\])*]")
_LABEL = r"(?:[0-9]{1,2}|[a-z])"
_DRAWN = r"[xo0._+*|:\- ]"
_ROW = re.compile(rf"(?: *+\|? *+{_LABEL}[.:)]?)?{_DRAWN}*?(?:(?<=[ |]){_LABEL}[ |]*+)?")
_LEFT_LABEL = re.compile(r"^ *+\|? *+(?:([0-9]{1,2}+)(?:[:)]|\.(?= ))?|([a-z])[:)]?(?=[ |]|$))")
_RIGHT_LABEL = re.compile(r"(?<=[ |])(?:([0-9]{1,2})|([a-z]))[ |]*+$")
_NUMBERED_ROW = r"[ |]*+[1-9xo] *+\| *+[1-9xo] *+\| *+[1-9xo][ |]*+$"
_NUMBERED_BOARD = re.compile(rf"^{_NUMBERED_ROW}(?:\n(?:[-+| ]*+\n)?{_NUMBERED_ROW}){{2}}", re.M)
_NUMBERINGS = ("123456789", "789456123")
_MARKS = {"x": "x", "o": "o", "0": "o"}


class Picture(NamedTuple):
    lines: range
    """Where it is in the text, from 0."""
    rows: list[str]
    """An x, an o or a dot for each cell."""

    @property
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))


def find(lines: list[str], expected: Grid, first_line: int) -> list[Picture]:
    """Lines of dashes may be rules or empty rows, so a size that we expect settles some doubts."""
    simple = _NUMBERED_BOARD.sub(_unnumbered, "\n".join(map(_simplified, lines))).split("\n")
    pictures = []
    for is_drawn, group in groupby(range(len(lines)), lambda n: _is_drawn(simple[n])):
        block = {number: simple[number] for number in group}
        if is_drawn and (rows := _read_block(block, expected, first_line)):
            pictures.append(Picture(range(min(block), max(block) + 1), rows))
    return pictures


def _simplified(line: str) -> str:
    line = line[: _LONGEST_LINE + 1]
    line = re.sub(r"\] ?\[", "|", line.translate(_PLAIN_FORMS).lower())
    line = _DECORATION.sub(r" \1 ", line)
    return line.replace("[", "|").replace("]", "|") if "|" in line else line


def _unnumbered(board: re.Match[str]) -> str:
    """Many programs print an empty cell's number in it, as on a telephone or a keypad."""
    cells = re.findall("[1-9xo]", board[0])
    for numbers in _NUMBERINGS:
        if all(cell in ("x", "o", number) for cell, number in zip(cells, numbers, strict=True)):
            return re.sub("[1-9]", ".", board[0])
    return board[0]


def _is_drawn(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and bool(_ROW.fullmatch(line) or _is_column_labels(line))


def _is_column_labels(line: str) -> bool:
    labels = line.replace("|", " ").split()
    return _count_on(list(labels[0]) if len(labels) == 1 else labels)


def _count_on(labels: list[str]) -> bool:
    """Whether these are numbers or letters in order, up or down. Letters may leave out the I."""
    if len(labels) < _SMALLEST or not all(re.fullmatch(_LABEL, label) for label in labels):
        return False
    values = [int(label) if label.isdigit() else ord(label) for label in labels]
    steps = {b - a for a, b in pairwise(values) if {a, b} != {ord("h"), ord("j")}}
    return steps in ({1}, {-1})


def _read_block(block: dict[int, str], expected: Grid, first_line: int) -> list[str] | None:
    lines = {n: line for n, line in block.items() if line and not _is_column_labels(line)}
    lines = _without_labels(_without_labels(lines, _LEFT_LABEL), _RIGHT_LABEL)
    if not all(re.fullmatch(f"{_DRAWN}*+", line) for line in lines.values()):
        return None
    firm = {n: line for n, line in lines.items() if re.search(r"[xo0.]|^[ |]*\|[ |]*$", line)}
    if not firm or not 1 < sum(bool(line.strip()) for line in lines.values()) <= _MOST_LINES:
        return None
    ways = list(_ways_to_read(lines, firm))
    whole = [rows for rows in ways if len(set(map(len, rows))) == 1]
    whole = [rows for rows in whole if min(len(rows), len(rows[0])) >= _SMALLEST]
    for wanted in (lambda w, h: (w, h) == expected, lambda w, h: w == h, lambda w, h: True):
        if rows := next((rows for rows in whole if wanted(len(rows[0]), len(rows))), None):
            return rows
    marked = [line for line in firm.values() if re.search("[xo]", line)]
    if len(marked) > 1 and max(map(len, ways[0])) >= _SMALLEST:
        cause = Text(
            "This grid needs three rows or more, all of one length. "
            "Write a dot for each empty cell."
        )
        raise on_line(min(firm) + first_line, IllegalPositionError(cause))
    return None


def _without_labels(lines: dict[int, str], pattern: re.Pattern[str]) -> dict[int, str]:
    found = {n: label for n, line in lines.items() if (label := pattern.search(line))}
    unlabelled = "".join(line for n, line in lines.items() if n not in found)
    if re.search("[xo0-9]", unlabelled) or not _count_on([f[1] or f[2] for f in found.values()]):
        return lines
    return {n: pattern.sub("", lines[n], count=1) for n in found}


def _ways_to_read(lines: dict[int, str], firm: dict[int, str]) -> Iterator[list[str]]:
    """The likeliest first. A line with no mark or dot on it may be a row, a rule or nothing."""
    has_bars = all("|" in line for line in firm.values())
    # Where dots are the empty cells, a row of bars alone may be a spreadsheet's padding.
    filled = [n for n, line in firm.items() if line.strip(" |")]
    top, bottom = min(firm), max(firm)
    has_dots = any("." in line for line in firm.values())
    for cells in _between_bars(lines, firm) if has_bars else [_symbols(lines)]:
        widths = {len(cells[n]) for n in firm}
        like_rows = [n for n in cells if len(cells[n]) in widths]
        inside = [n for n in like_rows if top <= n <= bottom]
        for rows in (like_rows, list(firm), like_rows[::2], like_rows[1::2], inside, filled):
            if rows and set(filled if has_dots else firm) <= set(rows):
                yield [cells[n] for n in rows]
    if not has_bars and not any(re.search(r"[^xo0 ]", line) for line in firm.values()):
        yield from _by_position(lines, firm)


def _symbols(lines: dict[int, str]) -> dict[int, str]:
    # Where dots are the empty cells, a dash between them only joins them up.
    joined = any(re.search(r"[.+]-+[.+]", line) for line in lines.values())
    return {n: _cells(line.replace("-", "") if joined else line) for n, line in lines.items()}


def _cells(text: str) -> str:
    return "".join(_MARKS.get(symbol, ".") for symbol in text if symbol not in " |:")


def _between_bars(lines: dict[int, str], firm: dict[int, str]) -> Iterator[dict[int, str]]:
    """Bars may part every cell, or groups of cells, and may be a frame too."""
    parts = {n: line.split("|") for n, line in lines.items() if "|" in line}
    parts = {n: row for n, row in parts.items() if n in firm or not re.search("--|:", lines[n])}
    if any(len(_cells(part.strip("_ "))) > 1 for n in firm for part in parts[n]):
        yield {n: _cells(line) for n, line in lines.items()}
        return
    left, right = (not any(parts[n][end].strip() for n in firm) for end in (0, -1))
    for first, last in dict.fromkeys(
        [(left and right,) * 2, (False, False), (left, False), (False, right)]
    ):
        yield {
            n: "".join(_cells(part.strip("_ "))[:1] or "." for part in row[first : len(row) - last])
            for n, row in parts.items()
        }


def _by_position(lines: dict[int, str], firm: dict[int, str]) -> Iterator[list[str]]:
    """With spaces for empty cells, only a square shows where the board ends."""
    rows = [line for n, line in lines.items() if n in firm or not line.strip()]
    places = {at for row in rows for at, symbol in enumerate(row) if symbol != " "}
    for left in (0, min(places)):
        pitch = gcd(*(at - left for at in places)) or 1
        for step in range(1, pitch + 1):
            if not pitch % step and (max(places) - left) // step < len(rows):
                cells = (row[left::step][: len(rows)].ljust(len(rows)) for row in rows)
                yield [_cells(row.replace(" ", ".")) for row in cells]

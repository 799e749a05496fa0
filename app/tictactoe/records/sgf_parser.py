"""SGF's syntax: its brackets, nodes and properties, into a tree of written moves.

The parsers that we know of refuse the stray forms of real files, cannot name the line of a fault,
and read all of a file before its moves can be counted.
"""

import re
from dataclasses import dataclass, field
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.records import escapes, sgf
from tictactoe.records.parsed import ParsedGame, WrittenMove, at_move, on_line, with_unix_line_ends
from tictactoe.text import Text

START = re.compile(
    r"\(\s*+(?:;\s*+(?:[A-Za-z]{1,16}+\s*+\[|[;()])|(?:GM|FF|SZ|CA|AP|[A-Z]{2}(?=\[))\s*+\[)"
)

_VALUE = r"\[((?:[^\\\]]++|\\.)*+)\]"
_TOKEN = re.compile(
    rf"\s*+(?:([()])[;\s]*+|(;[;\s]*+)|([A-Za-z]{{1,64}}+)\s*+{_VALUE}((?:\s*+{_VALUE})*+))",
    re.DOTALL,
)
_VALUES = re.compile(_VALUE, re.DOTALL)
_POINTS = {
    first + second: (column, row)
    for (column, first), (row, second) in product(enumerate(ascii_lowercase), repeat=2)
}
_SIDES = {colour: mark for mark, colour in sgf.COLOURS.items()}
_SET_UP = ("AB", "AW", "AE")
_COMMENTS = ("C", "GC", "N")
_MARKINGS = ("LB", "TR", "CR", "SQ", "MA", "AR", "LN")


class Property(NamedTuple):
    line: int
    name: str
    value: str


@dataclass
class GameTree:
    parsed: ParsedGame = field(default_factory=lambda: ParsedGame(skips_faulty_variations=True))
    facts: dict[str, Property] = field(default_factory=dict)
    """The first of each other property on the main line."""
    stones: list[Property] = field(default_factory=list)
    """AB, AW and AE, from before the first move."""


def parse(text: str) -> GameTree:
    """The text's first game."""
    return _Parser(with_unix_line_ends(text)).parse()


def point(value: str) -> tuple[int, int] | None:
    return _POINTS.get(value.strip())


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._tree = text, GameTree()
        self._parsed = self._tree.parsed
        self._move: WrittenMove | None = self._parsed.root
        """None in a variation that is being left out."""
        self._forks: list[WrittenMove | None] = []
        self._on_main_line = True
        self._remarks: list[tuple[str, str]] = []
        """Those that wait for their move: a node may give its comment first."""
        self._node_has_move = self._branch_is_new = False
        self._line, self._counted = 1, 0
        self._notes: dict[str, Text] = {}

    def parse(self) -> GameTree:
        start = START.search(self._text)
        assert start
        done = start.start()
        while token := _TOKEN.match(self._text, done):
            done = token.end()
            if token[3]:
                self._read_property(token)
            elif token[2]:
                self._end_node()
            elif token[1] == "(":
                self._end_node()
                self._branch_is_new = bool(self._forks)
                self._forks.append(self._move)
            elif self._close():
                if START.search(self._text, done):
                    self._note(Text("It holds several games. Only the first was read."))
                self._parsed.notes += self._notes.values()
                return self._tree
        if rest := self._text[done:].lstrip():
            done = len(self._text) - len(rest)
        raise on_line(
            self._line_at(done), RecordError(Text("The SGF is damaged or cut short here."))
        )

    def _close(self) -> bool:
        """Close a bracket, and say whether it was the last."""
        self._branch_is_new = False
        self._end_node()
        self._move, self._on_main_line = self._forks.pop(), False
        return not self._forks

    def _end_node(self) -> None:
        self._node_has_move = False
        if self._remarks and not self._branch_is_new:
            self._attach_remarks()

    def _attach_remarks(self) -> None:
        for name, value in self._remarks if self._move else ():
            assert self._move
            if name != sgf.REVIEW:
                self._move.comments.append(value)
            elif escapes.is_review(value):
                self._move.review = value
        self._remarks.clear()

    def _read_property(self, token: re.Match[str]) -> None:
        name, value = token[3], token[4]
        if not name.isupper():
            # Old files spell a name out, as in AddBlack.
            name = re.sub("[a-z]", "", name) or name.upper()
        if name in _MARKINGS:
            self._note(Text("Its markings on the board were left out."))
        elif not self._move:
            return
        elif name in _SIDES:
            for each in [value, *_VALUES.findall(token[5])] if token[5] else [value]:
                self._read_move(self._line_at(token.start(3)), name, each)
        elif name in _COMMENTS or name == sgf.REVIEW:
            # RenLib parts a comment's title from its text with a backspace.
            text = escapes.from_sgf(value.replace("\b", "\n"))
            if text := self._take_tags(text) if name == "GC" else text:
                self._remarks.append((name, text))
        elif name in _SET_UP:
            line, values = self._line_at(token.start(3)), [value, *_VALUES.findall(token[5])]
            self._read_stones([Property(line, name, each) for each in values if each.strip()])
        elif self._on_main_line and not (name == "PL" and self._parsed.size):
            fact = Property(self._line_at(token.start(3)), name, escapes.from_sgf(value).strip())
            self._tree.facts.setdefault(name, fact)

    def _take_tags(self, game_comment: str) -> str:
        rest = []
        for line in game_comment.split("\n"):
            tag, colon, value = line.partition(": ")
            if colon and tag in sgf.GAME_COMMENT_TAGS and tag not in self._parsed.tags:
                self._parsed.tags[tag] = value
            else:
                rest.append(line)
        return "\n".join(rest)

    def _read_move(self, line: int, colour: str, value: str) -> None:
        if not self._move:
            return
        if self._node_has_move and self._remarks:
            self._attach_remarks()
        self._node_has_move, self._branch_is_new = True, False
        place, written, mark = point(value), f"{colour}[{value}]", _SIDES[colour]
        if not value.strip() or (place == _POINTS["tt"] and not self._has_twenty_lines()):
            self._note(Text("Its passes were left out."))
        elif not place:
            cause = RecordError(Text("That is not a point in SGF."))
            self._leave_out(at_move(line, self._move.number + 1, written, cause))
        elif self._on_main_line:
            self._move = self._parsed.play(line, place, written, mark)
        else:
            self._move = self._parsed.add(self._move, line, place, written, mark)

    def _has_twenty_lines(self) -> bool:
        return "SZ" in self._tree.facts and "20" in self._tree.facts["SZ"].value

    def _read_stones(self, stones: list[Property]) -> None:
        if not stones:
            return
        if self._on_main_line and not self._parsed.size:
            self._tree.stones += stones
            self._branch_is_new = False
            if any(self._forks[1:]):
                # The branches beside this one start from a board without these stones.
                self._forks[1:] = [None] * (len(self._forks) - 1)
                self._note(Text("It has several set-up positions. Only the first was read."))
        else:
            cause = Text("Stones are added or removed in the middle of the game.")
            self._leave_out(on_line(stones[0].line, RecordError(cause)))

    def _leave_out(self, error: TicTacToeError) -> None:
        if self._on_main_line:
            raise error
        self._move = None
        self._note(Text("A variation was cut short. {cause}", cause=error.text))

    def _note(self, note: Text) -> None:
        self._notes.setdefault(note.template, note)

    def _line_at(self, index: int) -> int:
        self._line += self._text.count("\n", self._counted, index)
        self._counted = index
        return self._line

"""SGF's syntax: its brackets, nodes and properties, into a tree of written moves.

The parsers that we know of refuse the stray forms of real files, cannot name the line of a fault,
and read all of a file before its moves can be counted.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import cycle, product
from string import ascii_lowercase
from typing import NamedTuple

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import escapes, sgf
from tictactoe.formats.parsed import (
    MOST_MARKS,
    ParsedGame,
    Section,
    WrittenMove,
    at_move,
    on_line,
    sections,
)
from tictactoe.game.tree import Shape
from tictactoe.text import Text, excerpt

_NAME = r"[A-Za-z0-9_]{1,64}+"
_INSIDE = r"(?:[^\\\]]++|\\.)*+"
_PROPERTY = rf"{_NAME}(?:\s*+\[{_INSIDE}\])++"
START = re.compile(
    rf"\(\s*+(?:;\s*+(?:{_NAME}\s*+\[|[;()])|(?:[A-Z]{{2}}\[|(?:GM|FF|SZ|CA)\s++\[))"
)

_TOKEN = re.compile(
    rf"\s*+(?:([()])[;\s]*+|(;[;\s]*+)|({_NAME})\s*+\[({_INSIDE})\]((?:\s*+\[{_INSIDE}\])*+))",
    re.DOTALL,
)
_VALUES = re.compile(rf"\[({_INSIDE})\]", re.DOTALL)
_BRACKET = re.compile(rf"(?:[^()\[]++|\[{_INSIDE}\])*+([()])", re.DOTALL)
ROOT = re.compile(
    rf"\(\s*+;?(?:\s*+{_NAME}\[[^][]{{0,200}}+\]){{0,20}}?\s*+(?:(?:GM|FF)\[[0-9]\]|CA\[)"
)
"""Only a game's first node has these, so a game starts here even if the last was cut short."""
_NO_MOVE = rf"(?!(?:[BW]|A[BW])\s*+\[){_PROPERTY}"
_BEFORE_MOVES = re.compile(rf"\((?:[\s;]++|(?![BW]\s*+\[){_PROPERTY})*+", re.DOTALL)
_SETS_UP = re.compile(rf"(?:[\s;()]++|{_NO_MOVE})*+A[BW]\s*+\[", re.DOTALL)
_MOST_CHAPTER_DEPTH = 8
_LONGEST_HEADING = 200
_LIKE_STONES = re.compile(r"[a-s]{2}(?:,[a-s]{2})*+")
_POINTS = {
    first + second: (column, row)
    for (column, first), (row, second) in product(enumerate(ascii_lowercase), repeat=2)
}
_SIDES = {colour: mark for mark, colour in sgf.COLOURS.items()}


class Property(NamedTuple):
    line: int
    name: str
    value: str


@dataclass
class GameTree:
    """One game's moves, and the properties that are not yet understood."""

    parsed: ParsedGame = field(default_factory=lambda: ParsedGame(skips_faulty_variations=True))
    facts: dict[str, Property] = field(default_factory=dict)
    """What the main line says of the whole game."""
    stones: list[Property] = field(default_factory=list)
    """AB, AW and AE, from before the first move."""


def split(whole: Section) -> Iterator[list[Section]]:
    """The text of each game. A problem that is one of several under a root comes in pieces."""
    for part in sections(whole.text, (r.start() for r in ROOT.finditer(whole.text)), whole.line):
        for game in _games(part):
            yield from _problems(game, [])


def heading(game: list[Section]) -> dict[str, str]:
    """The properties that come before the moves, without reading further."""
    return {name: value for piece in game for name, value in _heading(piece.text).items()}


@lru_cache(maxsize=2 * _MOST_CHAPTER_DEPTH)
def _heading(text: str) -> dict[str, str]:
    """Cached, since all the problems under one root share its text."""
    head = _BEFORE_MOVES.match(text)
    tokens = _TOKEN.finditer(text, 0, head.end() if head else 0)
    return {t[3]: escapes.from_sgf(t[4][:_LONGEST_HEADING]).strip() for t in tokens if t[3]}


def parse(game: list[Section]) -> GameTree:
    return _Parser().parse(game)


def point(value: str) -> tuple[int, int] | None:
    return _POINTS.get(value.strip())


def points(value: str) -> list[tuple[int, int]]:
    """A point, or all those of a rectangle that is given by two corners."""
    first, _, last = value.partition(":")
    if not ((one := point(first)) and (other := point(last or first))):
        return []
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
    return list(product(columns, rows))


def _games(part: Section) -> Iterator[Section]:
    """Each outermost pair of brackets. One that never closes takes all the rest."""
    text, line, done = *part, 0
    while found := START.search(text, done):
        start, end, depth = found.start(), found.start(), 0
        while bracket := _BRACKET.match(text, end):
            end, depth = bracket.end(), depth + (1 if bracket[1] == "(" else -1)
            if not depth:
                break
        else:
            end = len(text)
        line += text.count("\n", done, start)
        yield Section(text[start:end], line)
        line, done = line + text.count("\n", start, end), end


def _problems(game: Section, above: list[Section]) -> Iterator[list[Section]]:
    """A variation that sets up stones before any move is a game of its own."""
    head = _BEFORE_MOVES.match(game.text)
    assert head
    branches = []
    if game.text.startswith("(", head.end()) and len(above) < _MOST_CHAPTER_DEPTH:
        before, after = sections(game.text, [head.end()], game.line)
        branches = list(_games(after))
    problems = [branch for branch in branches if _SETS_UP.match(branch.text)]
    if not problems:
        yield [*above, game, Section(")" * len(above))]
        return
    for problem in problems:
        yield from _problems(problem, [*above, before])
    if others := [branch for branch in branches if not _SETS_UP.match(branch.text)]:
        yield [*above, before, *others, Section(")" * (len(above) + 1))]


class _Parser:
    def __init__(self) -> None:
        self._tree = GameTree()
        self._parsed = self._tree.parsed
        self._move: WrittenMove | None = self._parsed.root
        """None in a variation that is being left out."""
        self._forks: list[WrittenMove | None] = []
        self._on_main_line = True
        self._remarks: list[tuple[str, str]] = []
        """Annotations that wait for their move: a node may give its comment first."""
        self._node_has_move = self._branch_is_new = False
        self._text, self._line, self._counted = "", 1, 0
        self._notes: dict[str, Text] = {}
        self._marks = 0
        self._stone_like: dict[str, None] = {}

    def parse(self, game: list[Section]) -> GameTree:
        for piece in filter(lambda piece: piece.text, game):
            (self._text, self._line), self._counted, done = piece, 0, 0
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
                    self._parsed.notes += self._notes.values()
                    return self._tree
            if rest := self._text[done:].lstrip():
                done = len(self._text) - len(rest)
                break
        cause = RecordError(Text("The SGF is damaged or cut short here."))
        raise on_line(self._line_at(min(done, len(self._text.rstrip()))), cause)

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
        if move := self._move:
            for name, value in dict.fromkeys(self._remarks):
                self._annotate(move, name, value)
        self._remarks.clear()

    def _read_property(self, token: re.Match[str]) -> None:
        if not self._move:
            return
        name = token[3] if token[3].isupper() else _short_name(token[3])
        line = self._line_at(token.start(3))
        self._count(token[5].count("[") + (name not in (*_SIDES, *sgf.COMMENTS, sgf.REVIEW)))
        values = [token[4], *_VALUES.findall(token[5])] if token[5] else [token[4]]
        if name in _SIDES:
            for value in values:
                self._read_move(line, name, value)
            return
        if name in sgf.STONES:
            self._read_stones([Property(line, name, value) for value in values if value.strip()])
            return
        if sgf.is_unused(name) and name not in sgf.OLD_MARKUP:
            self._keep_unused(name, values)
            return
        # RenLib parts a comment's title from its text with a backspace.
        texts = [escapes.from_sgf(value.replace("\b", "\n")) for value in values]
        if name == "L":
            self._remarks += [("LB", f"{t}:{c}") for t, c in zip(texts, cycle(ascii_lowercase))]
        elif name not in sgf.FACTS:
            name = sgf.OLD_MARKUP.get(name, name)
            self._remarks += [(name, self._take_tags(t) if name == "GC" else t) for t in texts]
        elif not self._parsed.size and self._on_main_line:
            self._tree.facts[name] = Property(line, name, texts[0].strip())
        elif self._on_main_line and name != "PL":
            self._tree.facts.setdefault(name, Property(line, name, texts[0].strip()))
        elif tag := (sgf.TAGS | {"RE": "Result"}).get(name):
            self._remarks.append(("C", f"{tag}: {texts[0]}"))
            self._note(Text("The players and results of its variations were kept as comments."))

    def _keep_unused(self, name: str, values: list[str]) -> None:
        self._remarks += [(name, escapes.from_sgf_keeping_colons(value)) for value in values]
        # SGF's own names have two letters at most.
        if len(name) > 2 and not self._parsed.size and _LIKE_STONES.fullmatch(values[0]):
            self._stone_like[name] = None
            note = Text(
                "Stones may be missing: {names} seem to hold some, and are not read here.",
                names=excerpt(", ".join(self._stone_like)),
            )
            self._notes[note.template] = note

    def _count(self, marks: int) -> None:
        self._marks += marks
        if self._marks > MOST_MARKS:
            cause = Text(
                "A game can hold {most:,} labels, shapes and other values.", most=MOST_MARKS
            )
            raise on_line(self._line, RecordError(cause))

    def _annotate(self, move: WrittenMove, name: str, value: str) -> None:
        if name in sgf.COMMENTS:
            move.comments += [value] if value else []
        elif name == sgf.REVIEW:
            move.review = value if escapes.is_review(value) else ""
        elif name not in sgf.SHAPES:
            move.properties.append((name, value))
        elif (shape := sgf.SHAPES[name]) is not Shape.LABEL:
            places = points(value)
            self._count(len(places) - 1)
            move.markup += [(place, shape, "") for place in places]
        elif (place := point(value[:2])) and value[3:]:
            move.markup.append((place, shape, value[3:]))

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


def _short_name(name: str) -> str:
    """Old files spell a name out, as in AddBlack. But Board is not B."""
    capitals = re.sub("[a-z]", "", name)
    is_short = len(capitals) > 1 or name in ("Black", "White", "Comment", "Name")
    return capitals if is_short else name.upper()

"""The moves of game text: cells, their numbers and labels, comments and variations."""

import re
from typing import NamedTuple

from tictactoe.errors import MalformedMoveError, RecordError, TicTacToeError
from tictactoe.formats import escapes, sgf, tags
from tictactoe.formats.parsed import ParsedGame, WrittenMove, at_move, on_line
from tictactoe.game.tree import Shape
from tictactoe.rules import Mark
from tictactoe.rules.grid import not_a_cell
from tictactoe.text import Text, excerpt, plain

QUOTES = "\"'“”„‘’＂«»「」"
SEPARATORS = rf"\s,;:.()|、。{QUOTES}\u200b-\u200f\u2060\ufeff\x1a"
CELL = r"[a-z][0-9]{1,2}(?![0-9])"

_SIDES = {
    **dict.fromkeys(("x", "b", "black", "黑", "黑方", "黑棋", "黒", "●", "×"), Mark.X),
    **dict.fromkeys(("o", "w", "white", "白", "白方", "白棋", "○"), Mark.O),
}
_COLOUR_CHOICES = ("black", "white", "--")
# B and W must stand apart from the cell, or a title such as "Bo3" would be a move.
_LABEL = "|".join(side for side in _SIDES if side not in "bw")
_HEADING = "moves?|result|棋[谱譜]|着法|第[0-9]++[手步]"
_JOINER = r"(?:[^\w!?{}\[\]●○×]|_)"
"""Any sign that means nothing else only parts two moves."""
_TOKEN = re.compile(
    rf"(?P<number>[0-9]++)(?P<dots>[.。]++|\))(?![0-9])|(?P<word>[^{SEPARATORS}]++)"
    r"|(?P<bracket>\(++|\)++)"
)
_CELL = re.compile(r"[a-z][1-9][0-9]?")
_MOVE = re.compile(
    rf"(?:{_HEADING})?(?:(?P<side>{_LABEL})[-=]?)?(?P<cell>{CELL})"
    rf"(?P<sign>(?:[!?]|[#+](?![#+]*+[a-z])){{0,4}}){_JOINER}*+"
)
_FILLER = re.compile(rf"{_JOINER}++|{_HEADING}")
_VERDICT = re.compile(r"wins?|won|resigns|resigned")
_PASS = re.compile(r"pass|パス|停一手")
_COMMAND = re.compile(r"\s*+\[%([a-z]++) ([^]]*+)\]")


class _Variation(NamedTuple):
    line: int
    returns_to: "_Cursor"
    brackets: int
    """How many brackets that only separate were open outside it."""


class _Cursor(NamedTuple):
    parent: WrittenMove | None
    move: WrittenMove
    written_number: str = ""


class MoveText:
    """Takes in the text piece by piece, and grows the record's tree."""

    def __init__(self, parsed: ParsedGame) -> None:
        self.first_side = Mark.X
        self.has_colour_choice = False
        """In PlayOK's files, the words black and white are an opening's choice of colours."""
        self.turns_without_move = 0
        self._parsed = parsed
        self._cursor = _Cursor(None, parsed.root)
        self._variations: list[_Variation] = []
        self._brackets = 0
        self._just_opened = False
        """A bracket has opened, and what comes next will tell whether it is a variation."""
        self._held_comments: list[str] = []
        self._number = ""
        self._label = ""
        """A side's name that stands by itself, and so covers the rest of its line."""
        self._label_is_used = True

    def read(self, line: int, text: str) -> None:
        for number, dots, word, brackets in _TOKEN.findall(plain(text).lower()):
            if brackets.startswith("("):
                self._brackets += len(brackets)
                self._just_opened = True
            elif brackets:
                self._close(len(brackets))
            elif number:
                self._read_number(line, number, dots)
            else:
                self._just_opened = False
                self._read_word(line, word)
        if self._label_is_used:
            self._label = ""

    def comment(self, text: str) -> None:
        if self._just_opened or self._held_comments:
            self._held_comments.append(text)
            return
        move, done = self._cursor.move, 0
        while (command := _COMMAND.match(text, done)) and _obey(move, *command.groups()):
            done = command.end()
        if comment := escapes.from_comment(text[done:]):
            move.comments.append(comment)

    def finish(self, line: int) -> None:
        if self._variations:
            cause = Text("A variation opens here, and its bracket is never closed.")
            raise on_line(self._variations[-1].line, RecordError(cause))
        if not self._label_is_used and self._label not in _COLOUR_CHOICES:
            raise self._fault(line, self._label, not_a_cell(self._label))
        self._release_comments()

    def _read_number(self, line: int, number: str, dots: str) -> None:
        parent = self._cursor.parent
        if dots == ")":
            # In "(2) a1" the bracket closes. In "2) a1" there is none to close.
            self._brackets -= self._just_opened
        elif self._just_opened and parent and self._is_last_moves(number, dots):
            self._variations.append(_Variation(line, self._cursor, self._brackets - 1))
            self._cursor, self._brackets = _Cursor(None, parent), 0
        elif number == "1" and len(dots) > 1 and not self._parsed.size:
            self.first_side = self._parsed.first_side = Mark.O
        self._just_opened, self._number = False, number
        if self._label_is_used or self._label in _COLOUR_CHOICES:
            self._label, self._label_is_used = "", True

    def _is_last_moves(self, number: str, dots: str) -> bool:
        """Whether this is the last move's own number, counting turns or as the text counts."""
        turn, is_second = divmod(self._cursor.move.number - (self.first_side is Mark.X), 2)
        if len(dots) > 1 and not is_second:
            return False
        return number in (str(turn + 1), self._cursor.written_number)

    def _close(self, count: int) -> None:
        self._release_comments()
        while count > self._brackets and self._variations:
            count -= self._brackets + 1
            _, self._cursor, self._brackets = self._variations.pop()
        self._brackets = max(0, self._brackets - count)

    def _read_word(self, line: int, word: str) -> None:
        if _CELL.fullmatch(word):
            self._add(line, word, word, None)
        elif self.has_colour_choice and word in _COLOUR_CHOICES:
            self.turns_without_move += 1
        elif word in _SIDES:
            self._label, self._label_is_used = word, False
        elif not _FILLER.fullmatch(word):
            done = 0
            while found := _MOVE.match(word, done):
                cell, done = found["cell"], found.end()
                self._add(line, f"{cell[0]}{int(cell[1:])}", cell, _SIDES.get(found["side"]))
                if found["sign"]:
                    self._cursor.move.comments.append(found["sign"])
            if word[done:]:
                self._read_other(line, word[done:])

    def _read_other(self, line: int, word: str) -> None:
        played = self._cursor.move.number
        if _VERDICT.fullmatch(word) and not self._label_is_used:
            word, self._label, self._label_is_used = f"{self._label} {word}", "", True
        # A bare number is a move number only where it is the right one.
        if word in (str(played + 1), str((played + (self.first_side is Mark.O)) // 2 + 1)):
            self._read_number(line, word, ".")
        elif len(word) > 1 and tags.read_result(word):
            if not self._variations:
                self._parsed.tags.setdefault("Result", word)
        else:
            raise self._fault(line, word, unreadable(word))

    def _add(self, line: int, cell: str, written: str, mark: Mark | None) -> None:
        parent = self._cursor.move
        if mark:
            self._label = ""
        mark = mark or _SIDES.get(self._label)
        if not self._parsed.size and self._parsed.first_side is Mark.O:
            mark = mark or Mark.O
        if self._variations:
            move = self._parsed.add(parent, line, cell, written, mark)
        else:
            move = self._parsed.play(line, cell, written, mark)
        self._cursor = _Cursor(parent, move, self._number)
        self._number, self._label_is_used = "", True
        if self._held_comments:
            self._release_comments()

    def _release_comments(self) -> None:
        held, self._held_comments, self._just_opened = self._held_comments, [], False
        for text in held:
            self.comment(text)

    def _fault(self, line: int, word: str, error: TicTacToeError) -> TicTacToeError:
        return at_move(line, self._cursor.move.number + 1, word, error)


def _obey(move: WrittenMove, command: str, arguments: str) -> bool:
    """Take in a command such as `[%label h8:A]`. False for one that is not ours."""
    pairs = [
        (name, escapes.from_comment(value))
        for name, _, value in (word.partition(":") for word in arguments.split())
    ]
    if command == "review" and escapes.is_review(arguments):
        move.review = arguments
    elif command == "sgf" and all(sgf.is_unused(name) for name, _ in pairs):
        move.properties += pairs
    elif command in tuple(Shape) and all(
        _CELL.fullmatch(cell) and bool(text) == (command == Shape.LABEL) for cell, text in pairs
    ):
        move.markup += [(cell, Shape(command), text) for cell, text in pairs]
    else:
        return False
    return True


def words(text: str) -> list[str]:
    """The text without its separators and move numbers, in plain lower-case characters."""
    tokens = _TOKEN.finditer(plain(text).lower())
    return [word for token in tokens if (word := token["word"]) and not _FILLER.fullmatch(word)]


def are_moves(text: str) -> bool:
    """Whether the text holds moves, and nothing but their labels and numbers besides."""
    rest = [word for word in words(text) if word not in _SIDES and not word.isdecimal()]
    return bool(rest) and not any(_MOVE.sub("", word) for word in rest)


def unreadable(word: str) -> MalformedMoveError:
    if _PASS.fullmatch(word):
        return MalformedMoveError(Text("Passing is not played here."))
    if not word.isdecimal():
        return not_a_cell(word)
    return MalformedMoveError(
        Text(
            '"{word}" is not a cell. Digits are ambiguous, since people number a board in '
            "different ways. Write a cell as a column's letter and a row's number: "
            "a1 is the bottom left.",
            word=excerpt(word),
        )
    )

"""The game text: what Save and Copy write, and what people type."""

import re
import unicodedata

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.play.match import Match
from tictactoe.records.record import (
    MOST_BYTES,
    RESIGNATION,
    Reading,
    Record,
    at_move,
    no_game,
    on_line,
    too_big,
    written_name,
)
from tictactoe.rules import Game, Mark, Position, find_game
from tictactoe.rules.grid import not_a_cell
from tictactoe.text import Text, excerpt

_KNOWN_TAGS = {name.lower(): name for name in ("Game", "X", "O", "Date", "Result", "Termination")}
_TURNS_PER_LINE = 6
_QUOTES = "\"'“”„‘’＂«»「」"
_SEPARATORS = rf"\s,;:.()|、。{_QUOTES}\u200b-\u200f\u2060\ufeff\x1a"

_GAP = re.compile(rf"[{_SEPARATORS}，；]*+")
_EXACT_TAG = re.compile(r'\[\s*+([\w-]++)\s*+"((?:[^"\\]|\\.)*+)"\s*+\]')
_LOOSE_TAG = re.compile(r"[\[［【]\s*+([\w-]++)[\s:=：]*+([^\]］】]*+)[\]］】]")
_TAG_OPENERS = ("[", "［", "【")
_TOKEN = re.compile(rf"[0-9]++[.)。]++(?![0-9])|(?P<word>[^{_SEPARATORS}]++)")
_CELL = re.compile(r"[a-z][0-9]{1,2}(?![0-9])")
_CELL_RUN = re.compile(r"(?:[a-z][0-9]{1,2}[-–—/]?)++")
_NUMBERED = re.compile(r"\s*+1[.)]")
_FILLER = re.compile(r"[-–—*=_>]++")
_SCORELINES = ("1-0", "0-1", "1/2-1/2")


def split_lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def write(match: Match) -> str:
    tags = {"Game": match.game.name} | {mark.name: written_name(match, mark) for mark in Mark}
    tags |= match.tags
    if match.result:
        tags["Result"] = match.result
    if match.decision:
        tags["Termination"] = RESIGNATION
    head = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    names = match.game.grid.names(match.moves)
    turns = [f"{i // 2 + 1}. {' '.join(names[i : i + 2])}" for i in range(0, len(names), 2)]
    body = [" ".join(turns[i : i + _TURNS_PER_LINE]) for i in range(0, len(turns), _TURNS_PER_LINE)]
    return "\n".join([*head, "", *body]) + "\n"


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def read(text: str, default_game: Game) -> Reading:
    """A whole game. Text with neither a move nor a tag is not one."""
    reader = _Reader(text)
    if not reader.record.moves and not reader.found_tag:
        raise no_game()
    return reader.finish(default_game)


def read_moves(text: str, default_game: Game, start: Position | None = None) -> Reading:
    """Like `read`, for text that should be moves and may be empty."""
    reader = _Reader(text)
    reader.record.start = start
    return reader.finish(default_game)


def cell_names(text: str) -> list[str]:
    """The cells named in a line that somebody typed, not yet checked against any board."""
    record = Record()
    for word in _words(text):
        _add_word(record, 1, word)
    return [move.written for move in record.moves]


class _Reader:
    def __init__(self, text: str) -> None:
        if len(text) > MOST_BYTES:
            raise too_big()
        self.record = Record()
        self.found_tag = False
        self._titles: list[str] = []
        self._doubtful: tuple[int, str] | None = None
        """The first title line that nothing has followed. It may be a mistyped move."""
        for number, line in enumerate(split_lines(text), start=1):
            if rest := line and self._read_tags(number, line):
                self._read_words(number, rest)

    def finish(self, default_game: Game) -> Reading:
        if self._doubtful:
            number, word = self._doubtful
            raise at_move(number, 1, word, not_a_cell(word))
        if self._titles:
            self._keep("Title", " ".join(self._titles))
        return self.record.replay(default_game)

    def _read_tags(self, number: int, line: str) -> str:
        """Take in the tags at the start of the line, and return what follows them."""
        done = 0
        while line.startswith(_TAG_OPENERS, start := _skip_gap(line, done)):
            if found := _EXACT_TAG.match(line, start):
                value = re.sub(r'\\(["\\])', r"\1", found[2])
            elif (found := _LOOSE_TAG.match(line, start)) and not _CELL.match(found[1].lower()):
                value = found[2].strip().strip(_QUOTES)
            else:
                cause = Text(
                    '{text} is not a tag. A tag looks like [Game "classic"].',
                    text=excerpt(line[start:]),
                )
                raise on_line(number, RecordError(cause))
            self._add_tag(number, found[1], value)
            done = found.end()
        return line[done:]

    def _add_tag(self, number: int, name: str, value: str) -> None:
        self.found_tag, self._doubtful = True, None
        plain = unicodedata.normalize("NFKC", name).lower()
        if plain != "game":
            self._keep(_KNOWN_TAGS.get(plain, name), value)
            return
        try:
            game = find_game(unicodedata.normalize("NFKC", value))
        except TicTacToeError as error:
            raise on_line(number, error) from None
        if self.record.game and (self.record.moves or game != self.record.game):
            cause = Text("A second game starts here. Keep one game to a file.")
            raise on_line(number, RecordError(cause))
        self.record.game = game

    def _keep(self, name: str, value: str) -> None:
        if self.record.tags.setdefault(name, value) != value:
            note = Text("The tag {name} is given twice. The first is kept.", name=excerpt(name))
            self.record.notes[:] = [note]

    def _read_words(self, number: int, line: str) -> None:
        words = _words(line)
        if not words:
            return
        holds_move = _NUMBERED.match(line) or any(_CELL.match(word) for word in words)
        if not self.record.moves and not holds_move:
            self._titles.append(line.strip(" \t,;\ufeff"))
            self._doubtful = self._doubtful or (number, words[0])
            return
        self._doubtful = None
        for word in words:
            try:
                _add_word(self.record, number, word)
            except RecordError:
                raise
            except TicTacToeError as error:
                raise at_move(number, len(self.record.moves) + 1, word, error) from None


def _skip_gap(line: str, start: int) -> int:
    gap = _GAP.match(line, start)
    return gap.end() if gap else start


def _words(line: str) -> list[str]:
    """The line without its separators and move numbers, in plain lower-case characters."""
    plain = unicodedata.normalize("NFKC", line).lower()
    return [word for word in _TOKEN.findall(plain) if word and not _FILLER.fullmatch(word)]


def _add_word(record: Record, line: int, word: str) -> None:
    played = len(record.moves)
    if _CELL_RUN.fullmatch(word):
        for cell in _CELL.finditer(word):
            record.add_move(line, cell[0], cell[0])
    elif word in _SCORELINES:
        record.tags.setdefault("Result", word)
    # A bare number is a move number only where it is the right one.
    elif word not in (str(played + 1), str(played // 2 + 1)):
        raise not_a_cell(word)

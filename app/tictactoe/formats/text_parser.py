"""Game text, line by line: tags, a title, a board, comments and moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.formats import movetext, tags
from tictactoe.formats.movetext import CELL, QUOTES, SEPARATORS, MoveText
from tictactoe.formats.parsed import (
    MOST_BYTES,
    ParsedGame,
    WrittenSetUp,
    at_move,
    on_line,
    too_big,
    with_unix_line_ends,
)
from tictactoe.rules import (
    FiveRule,
    Grid,
    Mark,
    Result,
    Variant,
    find_variant,
    five_in_a_row,
    read_board,
)
from tictactoe.text import Text, excerpt, plain

NOTHING_PLAYED = "PlyCount", "0"
"""The tag which says that the moves are all analysis."""

_KNOWN_TAGS = {
    **{name.lower(): name for name in ("X", "O", "Date", "Result", "Termination", tags.FOUL)},
    "black": "X",
    "white": "O",
}
_PIECE = re.compile(
    r"(?P<ends>\n[\n \t]*+)|(?P<words>[^{｛\n]++)"
    r"|\{(?P<comment>(?:[^\\}]++|\\.)*+)\}|｛(?P<wide_comment>[^｝]*+)｝",
    re.DOTALL,
)
_TAG_START = re.compile(rf"[{SEPARATORS}，；]*+(?=[\[［【])")
_EXACT_TAG = re.compile(r'\[\s*+([\w-]++)\s*+"((?:[^"\\]++|\\.)*+)"\s*+\]')
_LOOSE_TAG = re.compile(r"[\[［【]\s*+([\w-]++)[\s:=：]*+([^\]］】]*+)[\]］】]")
QUOTED_TAG = re.compile(
    r"[\[［【] *+(?P<name>[A-Za-z][\w-]*+)[ \t:=：]*+[\"“”＂']"
    r"(?P<value>(?:[^\"\\\n]++|\\.)*+(?=\")|[^\]\n]{0,200}?)[\"“”＂'] *+[\]］】]"
)
"""A tag that cannot be a row of a drawn board."""
_LANDMARK = re.compile(
    rf"{QUOTED_TAG.pattern}|\{{(?:[^\\{{}}]++|\\(?s:.))*+\}}"
    r"|\n[ \t]*+\n(?:[^\n\[{1][^\n\[{]{0,200}+\n++)?[ \t]*+(?P<first_number>1\.)(?! ?\.)|\Z"
)
_ANY_CELL = re.compile(r"(?<![A-Za-z])[A-Ta-t][0-9]")
_TITLE_ABOVE = re.compile(r"\n[ \t]*+\n(?:\s*+(?![^\n]*[A-Ta-t][0-9])[^\n]++\n)?\s*+\Z")
_PLAYOK_GOMOKU = re.compile(r"61(?:,([0-9]{1,2}))?(?:,.*)?")

_BOARD_TEXT = re.compile(r"[xo._-]{2,}+(?:/[xo._-]++){2,}+(?:\s.*)?")
_BOARD_NUMBER = re.compile(r"[0-9].*|(?![xo.]++(?:\s|$))[^/]*+")
"""Elsewhere the tag Board says at which table of a team match the game was played."""

_NAMES_A_GAME = re.compile(r"(?:(?:game|rules?) ?[:=] ?)?([^:]{1,40}+):?")
_CELL = re.compile(CELL)
_NUMBERED = re.compile(r"\s*+1[.)]")
_LINK = re.compile(r"(?:https?://|www\.)\S++")
_RUN_IN_LINK = re.compile(rf"(?<![a-z0-9%])(?:{CELL}[,_+-]?){{2,}}+")
_LONE_CELL = re.compile(rf"(?<![a-z0-9])[xo]?{CELL}(?![a-z])")
_TWO_CELLS = re.compile(
    rf"(?<![a-z0-9])(?:1[.)] ?)?[xo黑白]?{CELL}[^a-z]{{0,8}}?[xo]?{CELL}|(?:{CELL}){{3}}"
)
_ENDS_A_HEADING = re.compile(r"[:=#>)\]-]|[^\0-\x7f]")
_OTHER_NOTATION = re.compile(r"(?:[\s,;()]*+[0-9]{1,2}+[a-z]?(?![0-9a-z])){2,}+[\s,;()]*+")


@dataclass
class Parsed:
    parsed: ParsedGame
    holds_game: bool
    doubt: TicTacToeError | None
    """A title that nothing follows may be a mistyped move."""

    def checked(self) -> ParsedGame:
        if self.doubt:
            raise self.doubt
        return self.parsed


def cuts(text: str) -> Iterator[int]:
    """Where each game after the first starts.

    That is at tags which stand between moves, at a second tag `Game`, or at a new paragraph that
    is numbered from 1 again.
    """
    names: set[str] = set()
    done, cells, next_game = 0, 0, None
    for found in _LANDMARK.finditer(text):
        new_cells = len(list(islice(_ANY_CELL.finditer(text, done, found.start()), 3)))
        if new_cells and next_game is not None:
            yield next_game
            cells, next_game = 0, None
        cells += new_cells
        if found["first_number"] and cells > 2 and next_game is None:
            yield found.start()
            names, cells = set(), 0
        elif name := (found["name"] or "").lower():
            title = _TITLE_ABOVE.search(text, max(done, found.start() - 200), found.start())
            start = title.start() if title else found.start()
            if next_game is None and cells > (not names):
                next_game, names = start, names & {"game"}
            if name == "game" and name in names and (cells or len(names) > 1):
                yield start if next_game is None else next_game
                names, cells, next_game = set(), 0, None
            names.add(name)
        done = found.end()


def heading(text: str) -> dict[str, str]:
    """The tags at the top of a game, without reading further."""
    found = QUOTED_TAG.findall(text, 0, 4000)[::-1]
    return {_KNOWN_TAGS.get(name.lower(), name): _unquoted(value) for name, value in found}


def parse(text: str, first_side: Mark = Mark.X, first_line: int = 1) -> Parsed:
    if len(text) > MOST_BYTES:
        raise too_big()
    return _Parser(first_side, first_line).parse(with_unix_line_ends(text))


class _Parser:
    def __init__(self, first_side: Mark, first_line: int) -> None:
        self._parsed = ParsedGame()
        self._moves = MoveText(self._parsed)
        self._moves.first_side = first_side
        self._line = first_line
        self._found_tag = self._found_digits = self._is_analysis = False
        self._titles: list[str] = []
        self._doubt: TicTacToeError | None = None
        self._notes: dict[str, Text] = {}
        """The first of each kind."""

    def parse(self, text: str) -> Parsed:
        done = self._read_tags(text, 0)
        while done < len(text):
            piece = _PIECE.match(text, done)
            if not piece:
                raise self._error(Text("A comment opens here, and its brace is never closed."))
            done = piece.end()
            if piece.lastgroup == "words":
                self._read_words(piece[0])
                continue
            self._line += piece[0].count("\n")
            if piece.lastgroup == "ends":
                done = self._read_tags(text, done)
            else:
                self._moves.comment(piece["comment"] or piece["wide_comment"] or "")
        return self._finish()

    def _finish(self) -> Parsed:
        parsed = self._parsed
        self._moves.finish(self._line)
        if self._titles:
            self._keep("Title", " ".join(self._titles))
        if self._is_analysis:
            parsed.played.clear()
        if self._moves.turns_without_move % 2:
            _exchange_sides(parsed.tags)
        parsed.notes += self._notes.values()
        holds_game = bool(parsed.size or parsed.set_up or self._found_tag or self._found_digits)
        return Parsed(parsed, holds_game, self._doubt)

    def _read_tags(self, text: str, done: int) -> int:
        """Take in the tags at the start of a line, and return where they end."""
        end = text.find("\n", done)
        end = len(text) if end < 0 else end
        while gap := _TAG_START.match(text, done, end):
            start = gap.end()
            if found := _EXACT_TAG.match(text, start, end):
                value = _unquoted(found[2])
            elif (found := _LOOSE_TAG.match(text, start, end)) and not _CELL.match(
                found[1].lower()
            ):
                value = found[2].strip().strip(QUOTES)
            else:
                raise self._error(
                    Text(
                        '{text} is not a tag. A tag looks like [Game "classic"].',
                        text=excerpt(text[start:end]),
                    )
                )
            self._found_tag, self._doubt, done = True, None, found.end()
            try:
                self._read_tag(found[1], value)
            except TicTacToeError as error:
                raise on_line(self._line, error) from None
        return done

    def _read_tag(self, name: str, value: str) -> None:
        parsed, key = self._parsed, plain(name).lower()
        if key == "game":
            variant = find_variant(plain(value))
            if parsed.variant and (parsed.size or variant != parsed.variant):
                raise _second_game()
            parsed.variant = variant
        elif key == "board" and not _BOARD_NUMBER.fullmatch(plain(value).lower()):
            self._set_up(plain(value).lower())
        elif (name, value) == NOTHING_PLAYED:
            self._is_analysis = True
        elif key == "gametype" and (found := _PLAYOK_GOMOKU.fullmatch(value)):
            side = int(found[1] or 15)
            parsed.variant = parsed.variant or five_in_a_row(side, side, FiveRule.STANDARD)
            self._moves.has_colour_choice = True
            self._keep(name, value)
        elif key in ("black", "white") and _KNOWN_TAGS[key] in parsed.tags:
            if parsed.size:
                raise _second_game()
            self._keep(name, value)
        else:
            self._keep(_KNOWN_TAGS.get(key, name), value)

    def _keep(self, name: str, value: str) -> None:
        if self._parsed.tags.setdefault(name, value) != value:
            self._note(
                Text("The tag {name} is given twice. The first is kept.", name=excerpt(name))
            )

    def _set_up(self, text: str) -> None:
        if self._parsed.set_up or self._parsed.size:
            raise _second_game()
        drawing, *fields = text.split() or [""]
        drawing = drawing.replace("-", ".").replace("_", ".")
        rows, board = drawing.split("/"), " ".join([drawing, *fields])
        grid = Grid(len(rows[0]), len(rows))
        self._parsed.set_up = WrittenSetUp(self._line, grid, partial(read_board, text=board))
        o_starts = drawing.count("o") < drawing.count("x")
        if fields[:1] in (["x"], ["o"]):
            o_starts = fields[0] == "o"
        self._moves.first_side = Mark.O if o_starts else Mark.X

    def _read_words(self, text: str) -> None:
        if not self._parsed.size:
            text = self._take_heading(text)
        if text:
            self._doubt = None
            self._moves.read(self._line, text)

    def _take_heading(self, text: str) -> str:
        """Take in what stands above the moves, and return any moves on the line."""
        # Letter for letter, so that an index means the same in both.
        low = plain(text).lower()
        low = low if len(low) == len(text) else "".join(plain(c).lower()[0] for c in text)
        if _BOARD_TEXT.fullmatch(board := low.strip().strip(QUOTES)):
            self._doubt = None
            try:
                self._set_up(board)
            except TicTacToeError as error:
                raise on_line(self._line, error) from None
            return ""
        if not (words := movetext.words(text)):
            return text if _NUMBERED.match(low) else ""
        if link := _LINK.search(low):
            self._add_title(text, words[0])
            return _moves_in_link(link[0])
        if movetext.are_moves(text):
            return text
        if run := _TWO_CELLS.search(low):
            heading = text[: run.start()].rstrip()
            is_heading = heading and (
                _ENDS_A_HEADING.match(low, len(heading) - 1) or _mentioned_game(heading)
            )
            if not is_heading or _LONE_CELL.match(words[0]):
                return text
            self._add_title(heading.rstrip(":： "), words[0])
            return text[run.start() :]
        is_remark = low.lstrip().startswith("#")
        if _NUMBERED.match(low) or (not is_remark and any(map(_CELL.match, words))):
            return text
        if _LONE_CELL.search(low) or _OTHER_NOTATION.fullmatch(low):
            self._note(
                Text(
                    'Line {line} was read as a title, and not as moves: "{text}".',
                    line=self._line,
                    text=excerpt(text.strip()),
                )
            )
        self._found_digits |= all(len(word) < 3 and word.isdecimal() for word in words)
        self._add_title(text, words[0])
        return ""

    def _add_title(self, text: str, first_word: str) -> None:
        self._titles.append(text.strip(" \t,;\ufeff"))
        self._parsed.mentioned = self._parsed.mentioned or _mentioned_game(text)
        if not self._doubt:
            self._doubt = at_move(self._line, 1, first_word, movetext.unreadable(first_word))

    def _note(self, note: Text) -> None:
        self._notes.setdefault(note.template, note)

    def _error(self, cause: Text) -> TicTacToeError:
        return on_line(self._line, RecordError(cause))


def _unquoted(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value


def _mentioned_game(title: str) -> Variant | None:
    found = _NAMES_A_GAME.fullmatch(plain(title).lower().strip())
    try:
        return find_variant(found[1]) if found else None
    except TicTacToeError:
        return None


def _moves_in_link(link: str) -> str:
    runs = [
        run[0]
        for run in _RUN_IN_LINK.finditer(link)
        if not link[run.end() : run.end() + 1].isalnum()
    ]
    return re.sub("[_+]", " ", max(runs, key=len, default=""))


def _exchange_sides(written: dict[str, str]) -> None:
    """PlayOK's tags go by who began, and the choice of colours has made that player White."""
    written["X"], written["O"] = written.get("O", ""), written.get("X", "")
    result = tags.read_result(written.get("Result", ""))
    if result and result is not Result.DRAW:
        written["Result"] = Mark(result).other


def _second_game() -> RecordError:
    return RecordError(
        Text("A second game starts here. Begin each with its tags, after a blank line.")
    )

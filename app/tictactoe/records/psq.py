"""Piskvork's `.psq`, the format of the Gomocup tournament."""

import re

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.records.game_text import split_lines
from tictactoe.records.record import Reading, Record, at_move, on_line, other_rules
from tictactoe.rules import find_game
from tictactoe.text import Text

HEADER = re.compile(r"\s*+piskvorky\s++([0-9]{1,4})\s*+x\s*+([0-9]{1,4})", re.IGNORECASE)
_MOVE = re.compile(r"([0-9]{1,4})\s*+,\s*+([0-9]{1,4})(?:\s*+,\s*+-?[0-9]++)?")
_ERROR_CODE = re.compile(r"-?[0-9]++")
_EVENT = re.compile(r"[0-9]++,([^\W\d].*)")
_STARTS_LIKE_A_MOVE = re.compile(r"-?[0-9]++\s*+,")
_OTHER_RULES = re.compile(r"standard|renju|caro", re.IGNORECASE)


def read(text: str) -> Reading:
    lines = [(n, line.strip()) for n, line in enumerate(split_lines(text), 1) if line.strip()]
    header = HEADER.match(text)
    assert header
    try:
        game = find_game(f"{header[1]}x{header[2]}k5")
    except TicTacToeError as error:
        raise on_line(lines[0][0], error) from None
    record = Record(game)
    names: list[str] = []
    in_trailer = False
    for number, line in lines[1:]:
        move = _MOVE.fullmatch(line)
        if move and not in_trailer:
            record.add_move(number, (int(move[1]) - 1, int(move[2]) - 1), f"{move[1]},{move[2]}")
            continue
        if in_trailer and (event := _EVENT.fullmatch(line)):
            _read_event(record, event[1])
        elif _STARTS_LIKE_A_MOVE.match(line):
            cause = Text("Expected one move a line, as x,y, with no other line between moves.")
            raise at_move(number, len(record.moves) + 1, line, RecordError(cause))
        elif not _ERROR_CODE.fullmatch(line):
            names.append(line)
        in_trailer = True
    if names:
        # The file does not say reliably which engine moved first.
        record.tags["Players"] = ", ".join(names)
    return record.replay(game)


def _read_event(record: Record, event: str) -> None:
    record.tags["Event"] = event
    if _OTHER_RULES.search(event):
        record.notes[:] = [other_rules(event)]

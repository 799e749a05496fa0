"""RenLib's `.lib`: a tree of Renju moves with comments and labels, in binary."""

import re
from collections.abc import Iterator
from enum import IntFlag
from typing import NamedTuple

from tictactoe.errors import RecordError
from tictactoe.formats.decoding import decode_parts, encoding_note
from tictactoe.formats.parsed import ParsedGame, Reading, WrittenMove, too_many_moves
from tictactoe.formats.replay import replay
from tictactoe.game.tree import MOST_MOVES, Shape
from tictactoe.rules import Mark, find_variant
from tictactoe.text import Text

SIGNATURE = b"\xffRenLib\xff"
_HEADER_BYTES = 20
_HIGH_BIT = re.compile(rb"[\x80-\xff]")


class _Flag(IntFlag):
    EXTENDED = 0x01
    NO_MOVE = 0x02
    """The node only labels an empty cell of its parent's position."""
    COMMENT = 0x08
    MARKED = 0x10
    OLD_COMMENT = 0x20
    NO_CHILD = 0x40
    SIBLING = 0x80
    LABEL = 0x100


class _Entry(NamedTuple):
    """A node, as it is stored."""

    point: int
    """16 × the row from the top + the column from 1. With 0, the node has no move."""
    flags: _Flag
    comment: bytes
    label: bytes


def read(data: bytes) -> Reading:
    entries = list(_entries(data))
    [(_, encoding, is_guess)] = decode_parts([b"\n".join(t for e in entries for t in e[2:] if t)])
    parsed = ParsedGame(skips_faulty_variations=True)
    # Each is the parent of a node to come, and whose turn it is there.
    waiting: list[tuple[WrittenMove, Mark]] = [(parsed.root, Mark.X)]
    for point, flags, comment, label in entries:
        if not waiting:
            raise _damaged()
        parent, side = waiting.pop()
        if _Flag.SIBLING in flags:
            waiting.append((parent, side))
        move, place = parent, (point % 16 - 1, point // 16)
        # A label stands on its move's cell while that move is still to be chosen.
        if point and label:
            parent.markup.append((place, Shape.LABEL, label.decode(encoding, "replace")))
        if point and _Flag.NO_MOVE not in flags:
            written = f"{chr(ord('a') + place[0])}{15 - place[1]}"
            # A book is all variations, so a pass or a foul cuts short only its own line.
            move = parsed.add(parent, 0, place, written, side)
            if _Flag.MARKED in flags:
                move.markup.append((place, Shape.TRIANGLE, ""))
        # A backspace parts a comment's title from its text.
        text = comment.decode(encoding, "replace").replace("\r", "").replace("\b", "\n").strip()
        move.comments += [text] if text else []
        if _Flag.NO_CHILD not in flags:
            is_pass = not point and parent is not parsed.root
            waiting.append((move, side.other if is_pass or move is not parent else side))
    # Nodes may still be awaited here. RenLib leaves the tree open when it saves one branch.
    record, notes, _ = replay(parsed, find_variant("renju"))
    record = record.of(record.start, record.tree)
    return Reading(record, (*notes, encoding_note(encoding)) if is_guess else notes)


def _entries(data: bytes) -> Iterator[_Entry]:
    done = 0

    def take(count: int) -> bytes:
        nonlocal done
        done += count
        if done > len(data):
            raise _damaged()
        return data[done - count : done]

    def take_text() -> bytes:
        """It ends with a zero byte, and is padded to an even length."""
        length = data.find(0, done) - done
        if length < 0:
            raise _damaged()
        return take(length + 2 - length % 2)[:length]

    def take_old_text() -> bytes:
        """Its last character has the high bit set. It is padded likewise."""
        if not (last := _HIGH_BIT.search(data, done)):
            raise _damaged()
        length = last.end() - done
        return take(length + length % 2)[: length - 1] + bytes([last[0][0] & 0x7F])

    take(_HEADER_BYTES)
    for _ in range(MOST_MOVES + 2):
        if done >= len(data) - 1:  # Some files have a stray last byte.
            return
        point, low = take(2)
        flags = _Flag(low)
        if _Flag.EXTENDED in flags and take(2)[1] & 1:
            flags |= _Flag.LABEL
        comment = b""
        if flags & (_Flag.COMMENT | _Flag.OLD_COMMENT):
            comment = take_text() if _Flag.COMMENT in flags else take_old_text()
        yield _Entry(point, flags, comment, take_text() if _Flag.LABEL in flags else b"")
    raise too_many_moves()


def _damaged() -> RecordError:
    return RecordError(Text("The RenLib library is damaged or cut short."))

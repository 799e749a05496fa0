"""Games that a careless player loses, and a checker of their lessons that reads rows as text."""

import re
from random import Random

import tictactoe
from tictactoe.coach.lesson import Slip, plain_fault
from tictactoe.game.record import GameRecord
from tictactoe.rules import cells_in


def lost_game(game, level, seed):
    """The loser mostly marks a cell next to any mark, and now and then plays as `easy` does."""
    rng = Random(seed)
    while True:
        record, loser = GameRecord.replay(tictactoe.position(game)), rng.choice("xo")
        while not record.outcome:
            position, grid = record.position, record.variant.grid
            if position.to_move == loser and record.moves and rng.random() < 0.6:
                x, y = grid.locate(rng.choice(record.moves))
                near = {
                    m: max(abs(a - x), abs(b - y)) + rng.random()
                    for m in position.moves()
                    for a, b in [grid.locate(m)]
                }
                record = record.play(min(near, key=near.get))
            else:
                strength = "easy" if position.to_move == loser else level
                move = tictactoe.choose_move(position, strength, None, rng.getrandbits(32))
                record = record.play(grid.parse(move))
        if record.result not in (loser, "draw"):
            return record


def rows(position, extra=None):
    """Every row, column and diagonal, as a string of x, o and dots."""
    grid, marks = position.variant.grid, {c: m for m in "xo" for c in _cells(position, m)}
    marks, found = marks | (extra or {}), {}
    for cell in range(grid.size):
        x, y = grid.locate(cell)
        for key in (("-", y), ("|", x), ("/", x + y), ("\\", x - y)):
            found[key] = found.get(key, "") + marks.get(cell, ".")
    return " ".join(found.values())


def _cells(position, mark):
    return cells_in(position.crosses if mark == "x" else position.noughts)


def can_win(text, mark, length):
    return any(mark * n + "." + mark * (length - 1 - n) in text for n in range(length))


def has_open_three(text, mark):
    """One more would make four with both ends free."""
    return bool(re.search(r"\.(\.mmm|m\.mm|mm\.m|mmm\.)\.".replace("m", mark), text))


def plain_faults(record):
    """By the move's number."""
    them, length, found = record.result, record.variant.length, {}
    me = "o" if them == "x" else "x"
    for number, position in enumerate(record.positions[:-1], 1):
        if position.to_move != me:
            continue
        before, after = rows(position), rows(record.positions[number])
        others = (rows(position, {move: me}) for move in position.moves())
        if can_win(before, me, length):
            found[number] = Slip.MISSED_WIN
        elif can_win(after, them, length):
            if not all(can_win(other, them, length) for other in others):
                found[number] = Slip.UNBLOCKED_LINE
        elif length == 5 and has_open_three(after, them):
            is_busy = can_win(before, them, 5) or can_win(after, me, 5)
            if not is_busy and not all(has_open_three(other, them) for other in others):
                found[number] = Slip.UNBLOCKED_THREE
    return found


def doubt(record):
    """What is wrong with its lesson, if anything."""
    found, fault = plain_faults(record), plain_fault(record)
    if not found:
        return fault and fault.slip is not Slip.ALLOWED_FORK and f"{fault} is not there"
    plainest = min(found.values(), key=lambda slip: slip.value)
    is_right = fault and fault.slip is plainest and found.get(fault.number) is plainest
    return not is_right and f"{fault} is not the plainest of {found}"

"""Judges an Ultimate position for the side to move, by a small network that each move updates."""

import numpy as np

from tictactoe.engine.kernels.intrinsics import LANES, add_to, load, lowest_bit, natural, store
from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.ultimate.board import Board, play, playable
from tictactoe.engine.kernels.ultimate.tables import WIDTH, Tables
from tictactoe.engine.kernels.ultimate.weights import FACTS, OUTPUT_SCALE


@kernel
def note_facts(board: Board, tables: Tables, small: int, old: int) -> None:
    """Bring this ply's sums up to date with a small board whose facts were `old`."""
    new = tables.facts[board.code[small]]
    changed = old ^ new
    while changed:
        fact = lowest_bit(changed)
        changed &= changed - 1
        row, sign = natural(small * 2 * FACTS + fact), 1 if new >> fact & 1 else -1
        for side in range(2):
            for start in range(0, WIDTH, LANES):
                change = load(tables.inputs, (row, side, start)) * sign
                add_to(board.sums, (board.ply, side, start), change)


@kernel
def play_and_note(board: Board, tables: Tables, move: int) -> None:
    """Each ply has its own sums, so `take_back` need not know of them."""
    old = tables.facts[board.code[move // 9]]
    play(board, tables, move)
    for side in range(2):
        for start in range(0, WIDTH, LANES):
            before = load(board.sums, (board.ply - 1, side, start))
            store(board.sums, (board.ply, side, start), before)
    note_facts(board, tables, move // 9, old)


@kernel
def target_input(board: Board, tables: Tables) -> int:
    """Counted from `weights.TARGET`."""
    captures = 0
    first, end = playable(board)
    for small in range(first, end):
        captures |= tables.captures[board.ply & 1, board.code[small]]
    target: int = board.target[board.ply] + 10 * (captures != 0)
    return target


@kernel
def evaluate(board: Board, tables: Tables) -> int:
    sums = board.sums[natural(board.ply), board.ply & 1]
    target = tables.targets[natural(target_input(board, tables))]
    total = 0
    for unit in range(WIDTH):
        total += max(0, np.int16(sums[unit] + target[unit])) * tables.outputs[unit]
    return int(np.int32(total)) // OUTPUT_SCALE

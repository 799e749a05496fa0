"""What all kernels share: the transposition table, move lists, the node count and the stop flag."""

from random import Random

import numpy as np

from tictactoe.engine.kernels.jit import Array, Struct, array, kernel
from tictactoe.engine.scores import DECISIVE
from tictactoe.rules import Mark, Position

MOST_SLOTS = 1 << 22
SLOT_BYTES = 16
NO_MOVE = -1
CELL_BITS = 1023
TOP_PRIORITY = 1 << 20

AT_LEAST, AT_MOST, EXACT = 1, 2, 3

# A proof search answers with the plies that a win takes at most, or with:
NO_WIN = -1

_KEY, _DATA = 0, 1
_OUT_OF_TURN = 0x5BE0CD19137E2179
_DEPTH_OFFSET = 64
_PLIES_PER_GENERATION = 4
_PLIES_FOR_A_PROOF = 8


class Memory(Struct):
    stop: int
    """Raised from another thread."""
    nodes: int
    node_limit: int
    slot_mask: int
    """Limits the table to what a search needs. Pages that are never touched cost nothing."""
    generation: int
    """Counts the searches that have used the table, so that stale entries give way."""
    history: Array = array(np.int32, 2, 400)
    """For each side, how often each move has caused a cut."""
    moves: Array = array(np.int32, 402, 400)
    """Each ply's moves, as priority << 10 | cell, so that they compare as plain numbers."""
    table: Array = array(np.int64, MOST_SLOTS, 2)


def first_ply(position: Position) -> tuple[int, int]:
    """The ply that a kernel gives a position, and a key to start its hash from.

    The ply is the number of marks, so that a stored score means the same in every search. Its
    parity is the side to move, so a set-up position may need one more, and a hash that says so.
    """
    marks = (position.crosses | position.noughts).bit_count()
    in_turn = Mark.X.after(marks) is position.to_move
    return (marks, 0) if in_turn else (marks + 1, _OUT_OF_TURN)


def random_keys(count: int) -> Array:
    """Zobrist keys, the same on every run."""
    return np.frombuffer(Random(count).randbytes(8 * count), "<i8")


@kernel
def interrupted(memory: Memory) -> bool:
    """Once this is true, every score on the way out is meaningless, and none is stored."""
    return memory.stop != 0 or memory.nodes > memory.node_limit


@kernel
def recall(memory: Memory, key: int) -> int:
    """The position's entry, or 0. Each key has two neighbouring slots."""
    slot = key & memory.slot_mask
    if memory.table[slot, _KEY] != key:
        slot ^= 1
    entry: int = memory.table[slot, _DATA] if memory.table[slot, _KEY] == key else 0
    return entry


@kernel
def entry_bound(entry: int) -> int:
    return entry & 3


@kernel
def entry_depth(entry: int) -> int:
    return (entry >> 2 & 1023) - _DEPTH_OFFSET


@kernel
def entry_move(entry: int) -> int:
    return (entry >> 12 & 1023) - 1


@kernel
def entry_score(entry: int) -> int:
    return entry >> 30


@kernel
def entry_worth(memory: Memory, entry: int) -> int:
    """How much it would cost to lose an entry, in plies of depth."""
    age = (memory.generation - (entry >> 22)) & 255 if entry else 0
    proof = abs(entry_score(entry)) > DECISIVE
    return entry_depth(entry) - _PLIES_PER_GENERATION * age + _PLIES_FOR_A_PROOF * proof


@kernel
def remember(memory: Memory, key: int, depth: int, bound: int, score: int, move: int) -> None:
    """Store an entry over the position's old one, or else over the cheaper of the two."""
    slot = key & memory.slot_mask
    other = slot ^ 1
    if memory.table[slot, _KEY] != key and (
        memory.table[other, _KEY] == key
        or entry_worth(memory, memory.table[other, _DATA])
        < entry_worth(memory, memory.table[slot, _DATA])
    ):
        slot = other
    entry = score << 30 | (memory.generation & 255) << 22 | (move + 1) << 12
    memory.table[slot, _KEY] = key
    memory.table[slot, _DATA] = entry | (depth + _DEPTH_OFFSET) << 2 | bound


@kernel
def bound_of(score: int, alpha: int, beta: int) -> int:
    return AT_MOST if score <= alpha else AT_LEAST if score >= beta else EXACT


@kernel
def settles(entry: int, depth: int, alpha: int, beta: int) -> bool:
    """Whether an entry answers a search of this depth and window. A proof holds at any depth."""
    score, bound = entry_score(entry), entry_bound(entry)
    deep_enough = entry_depth(entry) >= depth
    if bound & AT_LEAST and (score > DECISIVE or (deep_enough and score >= beta)):
        return True
    if bound & AT_MOST and (score < -DECISIVE or (deep_enough and score <= alpha)):
        return True
    return deep_enough and bound == EXACT


@kernel
def settles_proof(entry: int, within: int) -> bool:
    """Whether an entry of a proof search says if there is a win in `within` plies."""
    if entry == 0:
        return False
    plies = entry_score(entry)
    return entry_depth(entry) >= within if plies == NO_WIN else plies <= within


@kernel
def take_best(memory: Memory, ply: int, start: int, count: int) -> int:
    """Swap the best remaining move to `start`. Most nodes are cut long before a sort pays."""
    moves = memory.moves[ply, start:count]
    best: int = moves[0]
    for index in range(len(moves)):
        best = max(best, moves[index])
    index = 0
    while moves[index] != best:
        index += 1
    moves[index], moves[0] = moves[0], best
    return best & CELL_BITS


@kernel
def promote(memory: Memory, ply: int, count: int, cell: int, priority: int) -> None:
    """Add to one move's priority. `TOP_PRIORITY` is for the move that was best last time."""
    if cell != NO_MOVE:
        moves = memory.moves[ply, :count]
        for index in range(len(moves)):
            moves[index] += (moves[index] & CELL_BITS == cell) * (priority << 10)

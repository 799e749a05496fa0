"""What all kernels share: the transposition table, move lists, the node count and the stop flag."""

from random import Random

import numpy as np

from tictactoe.engine.kernels.intrinsics import WORD_BYTES, prefetch_word, read_word, write_word
from tictactoe.engine.kernels.machine_code import Array, Struct, array, kernel
from tictactoe.engine.scores import DECISIVE
from tictactoe.rules import Mark, Position

MOST_SLOTS = 1 << 22
SLOT_BYTES = 16
NO_MOVE = -1
CELL_BITS = 1023
TOP_PRIORITY = 1 << 18
MOST_BRANCHES = 24
ESTIMATE_SLOTS = 1 << 16

AT_LEAST, AT_MOST, EXACT = 1, 2, 3

# A proof search answers with the plies that a win takes at most, or with:
NO_WIN = -1

OUT_OF_TURN = 0x5BE0CD19137E2179
_DEPTH_OFFSET = 64
_DEPTH_PER_GENERATION = 12
_DEPTH_FOR_A_PROOF = 24
_CLAIMS = 1 << 12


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
    moves: Array = array(np.int32, 402, 416)
    """Each ply's moves, as priority << 10 | cell, so that they compare as plain numbers."""
    put_off: Array = array(np.int32, 402, 400, 2)
    """Each ply's moves that wait for another thread, and their places in its list."""
    branches: Array = array(np.int32, 402, MOST_BRANCHES, 4)
    """Each ply's moves in a proof-number search."""
    estimates: Array = array(np.int64, ESTIMATE_SLOTS)
    """Recent evaluations, each in the low bits of its position's key."""
    table_address: int
    """Of `table`, or for a helper thread of the one that it shares."""
    claims_address: int
    """Likewise of `claims`."""
    claims: Array = array(np.int64, _CLAIMS)
    """The keys of the positions that some thread is searching now."""
    table: Array = array(np.int64, MOST_SLOTS, 2)
    """Each slot holds key ^ entry, and the entry. If two threads write one at once, and it gets a
    half from each, no key matches it: a torn entry is a miss, never a false proof."""

    def __init__(self, block: Array) -> None:
        super().__init__(block)
        self.table_address, self.claims_address = self.table.ctypes.data, self.claims.ctypes.data


def sharing_table_with(main: Memory) -> Memory:
    """The caller must keep `main` alive for as long as the new memory is in use."""
    helper = Memory.zeroed()
    helper.slot_mask, helper.generation = main.slot_mask, main.generation
    helper.table_address, helper.claims_address = main.table_address, main.claims_address
    return helper


def first_ply(position: Position) -> tuple[int, int]:
    """The ply that a kernel gives a position, and a key to start its hash from.

    The ply is the number of marks, so that a stored score means the same in every search. Its
    parity is the side to move, so a set-up position may need one more, and a hash that says so.
    """
    marks = (position.crosses | position.noughts).bit_count()
    in_turn = Mark.X.after(marks) is position.to_move
    return (marks, 0) if in_turn else (marks + 1, OUT_OF_TURN)


def random_keys(count: int) -> Array:
    """Zobrist keys, the same on every run."""
    return np.frombuffer(Random(count).randbytes(8 * count), "<i8")


@kernel
def interrupted(memory: Memory) -> bool:
    """Once this is true, every score on the way out is meaningless, and none is stored."""
    return memory.stop != 0 or memory.nodes > memory.node_limit


@kernel
def slot_address(memory: Memory, key: int) -> int:
    return memory.table_address + SLOT_BYTES * (key & memory.slot_mask)


@kernel
def read_slot(address: int) -> tuple[int, int]:
    """The key and the entry."""
    entry = read_word(address + WORD_BYTES)
    return read_word(address) ^ entry, entry


@kernel
def expect(memory: Memory, key: int) -> None:
    """Say which entry is wanted next, so that it travels while the move is being made."""
    prefetch_word(slot_address(memory, key))


@kernel
def recall(memory: Memory, key: int) -> int:
    """The position's entry, or 0. Each key has two neighbouring slots."""
    found, entry = read_slot(slot_address(memory, key))
    if found != key:
        found, entry = read_slot(slot_address(memory, key ^ 1))
    return entry if found == key else 0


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
    """How much it would cost to lose an entry, as depth."""
    age = (memory.generation - (entry >> 22)) & 255 if entry else 0
    proof = abs(entry_score(entry)) > DECISIVE
    return entry_depth(entry) - _DEPTH_PER_GENERATION * age + _DEPTH_FOR_A_PROOF * proof


@kernel
def remember(memory: Memory, key: int, depth: int, bound: int, score: int, move: int) -> None:
    """Store an entry over the position's old one, or else over the cheaper of the two."""
    slot, other = slot_address(memory, key), slot_address(memory, key ^ 1)
    (old_key, old), (other_key, other_old) = read_slot(slot), read_slot(other)
    if old_key != key and (
        other_key == key or entry_worth(memory, other_old) < entry_worth(memory, old)
    ):
        slot = other
    entry = score << 30 | (memory.generation & 255) << 22 | (move + 1) << 12
    entry |= (depth + _DEPTH_OFFSET) << 2 | bound
    write_word(slot, key ^ entry)
    write_word(slot + WORD_BYTES, entry)


@kernel
def claim_address(memory: Memory, key: int) -> int:
    return memory.claims_address + WORD_BYTES * (key & _CLAIMS - 1)


@kernel
def is_claimed(memory: Memory, key: int) -> bool:
    return bool(read_word(claim_address(memory, key)) == key)


@kernel
def set_claim(memory: Memory, key: int, claimed: bool) -> None:
    """A lost claim costs only time: two threads then search one move."""
    write_word(claim_address(memory, key), key if claimed else 0)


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

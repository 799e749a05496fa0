"""The search for a win by threes and other threats, known as VCT: victory by continuous threats.

It is a depth-first proof-number search (df-pn). Each position has two numbers: a guess at the work
needed to show that the side to move succeeds, and at the work needed to show that it fails. The
search always goes where the least work would settle the question.

The attacker tries only moves that threaten to win by fours, so its failure proves nothing. The
defender tries every move, so a win is a proof.
"""

from tictactoe.engine.kernels.machine_code import kernel, large_kernel
from tictactoe.engine.kernels.memory import (
    CELL_BITS,
    EXACT,
    MOST_BRANCHES,
    NO_MOVE,
    OUT_OF_TURN,
    Memory,
    entry_move,
    entry_score,
    interrupted,
    recall,
    remember,
)
from tictactoe.engine.kernels.rows.board import Board, play, shape_along, take_back
from tictactoe.engine.kernels.rows.evaluation import cached_estimate
from tictactoe.engine.kernels.rows.fours import QUICK, run_of_fours
from tictactoe.engine.kernels.rows.moves import best_entry, list_moves, rank_moves, take_best
from tictactoe.engine.kernels.rows.patterns import OPEN_TWO
from tictactoe.engine.kernels.rows.selectivity import threatens
from tictactoe.engine.kernels.rows.threats import decided, forced_block, makes_four, must_defend
from tictactoe.engine.scores import DECISIVE, WIN

SETTLED = 130_000
"""A settled position's numbers are 0 and this. A proof adds the ply at which the game is won."""
ENDLESS = 1 << 30
_NUMBER_BITS = 17
_SALTS = (0x243F6A8885A308D3, 0x13198A2E03707344)
_FOURS = 12
_OPEN_DEFENCES = 2
"""The other defences wait until one of these is refuted."""
# A branch is a move, a penalty for its low priority, and the numbers of the position after it.
_CELL, _PENALTY, _TO_SUCCEED, _TO_FAIL = range(4)


@kernel
def note_numbers(memory: Memory, key: int, to_succeed: int, to_fail: int, nodes: int) -> None:
    """The table keeps the entries that took many nodes for longer."""
    numbers = to_succeed << _NUMBER_BITS | to_fail
    remember(memory, key, min(60, nodes >> 2), EXACT, numbers, NO_MOVE)


@kernel
def is_threatened(board: Board, memory: Memory) -> bool:
    """Whether the opponent would win by fours if the side to move could pass."""
    if forced_block(board) != NO_MOVE or must_defend(board):
        return True
    board.ply += 1
    board.keys[0] ^= OUT_OF_TURN
    win = run_of_fours(board, memory, NO_MOVE, _FOURS, QUICK)
    board.keys[0] ^= OUT_OF_TURN
    board.ply -= 1
    return win > 0


@large_kernel
def glance(board: Board, memory: Memory, attacking: bool, is_new: bool) -> tuple[int, int]:
    """The numbers of a position that is settled with no search of threes. Otherwise two zeros."""
    entry = recall(memory, board.keys[0])
    score = decided(board) or entry_score(entry)
    memory.moves[board.ply, 0] = entry_move(entry)
    if abs(score) < DECISIVE:
        if is_new and not attacking and not is_threatened(board, memory):
            return 0, SETTLED
        score = run_of_fours(board, memory, NO_MOVE, _FOURS, QUICK) if is_new else 0
    end = SETTLED + WIN - abs(score)
    return end * (score < 0), end * (score > 0)


@kernel
def first_numbers(board: Board, memory: Memory, attacking: bool) -> tuple[int, int]:
    """Guesses at the work to prove the attack after one more move, and to refute it."""
    if forced_block(board) != NO_MOVE:
        return 4, 4
    lead = max(-1500, min(1500, cached_estimate(board, memory)[0] * (1 if attacking else -1)))
    return 4 + max(0, 600 - lead) // 32, 4 + max(0, 300 + lead) // 16


@kernel
def slowness(board: Board, cell: int) -> int:
    """How many quarters of the usual work an attacking move needs. 0 if it builds nothing."""
    side, building = board.ply & 1, forced_block(board) != NO_MOVE or must_defend(board)
    for line in range(4):
        building |= shape_along(board, side, cell, line) >= OPEN_TWO
    return 4 if makes_four(board, cell, side) else 6 if threatens(board, cell) else 24 * building


@kernel
def add_branch(
    board: Board, memory: Memory, attacker: int, index: int, top: int, to_prove: int, to_refute: int
) -> bool:
    """Take the best move off the list. Returns whether it is worth a branch."""
    move, side, branch = take_best(board, memory), board.ply & 1, memory.branches[board.ply, index]
    cell = move & CELL_BITS
    branch[_CELL], branch[_PENALTY] = cell, min(top - (move >> 10), 2000) // 8
    branch[_TO_SUCCEED], branch[_TO_FAIL] = to_prove, to_refute
    if side == attacker:
        branch[_TO_SUCCEED], branch[_TO_FAIL] = to_refute, to_prove * slowness(board, cell) // 4
        if branch[_TO_FAIL] == 0:
            return False
    entry = recall(memory, board.keys[0] ^ board.cell_keys[cell, side, 0] ^ _SALTS[attacker])
    if entry:
        numbers, mask = entry_score(entry), (1 << _NUMBER_BITS) - 1
        branch[_TO_SUCCEED], branch[_TO_FAIL] = numbers >> _NUMBER_BITS & mask, numbers & mask
    return True


@kernel
def work_through(board: Board, memory: Memory, index: int) -> int:
    """The work for the side to move to succeed by one branch."""
    branch = memory.branches[board.ply, index]
    return branch[_TO_FAIL] + branch[_PENALTY] if branch[_TO_FAIL] else 0


@kernel
def easiest_branch(board: Board, memory: Memory, size: int) -> tuple[int, int]:
    """Its index, and the work through the next easiest."""
    best, least, second = 0, ENDLESS, ENDLESS
    for index in range(size):
        work = work_through(board, memory, index)
        best, least, second = (
            index if work < least else best,
            min(least, work),
            min(second, max(least, work)),
        )
    return best, second


@kernel
def work_to_fail(board: Board, memory: Memory, size: int, attacking: bool) -> int:
    """Every branch must fail. Threats often transpose, so all but the hardest count a quarter."""
    total = hardest = 0
    for index in range(size):
        work = memory.branches[board.ply, index, _TO_SUCCEED]
        total, hardest = total + work, max(hardest, work)
    return min(hardest + (total - hardest) // 4 if attacking else total, SETTLED - 1)


@kernel
def search_threats(
    board: Board, memory: Memory, attacker: int, most_to_succeed: int, most_to_fail: int
) -> tuple[int, int]:
    """The position's numbers, once it is settled or one of them has reached its limit.

    A winning move is left first in this ply's list, as `run_of_fours` leaves it.
    """
    # Step 1. Positions that a glance settles.
    memory.nodes += 1
    key, attacking, start = (
        board.keys[0] ^ _SALTS[attacker],
        board.ply & 1 == attacker,
        memory.nodes,
    )
    to_succeed, to_fail = glance(board, memory, attacking, recall(memory, key) == 0)
    if interrupted(memory):
        return 1, 1
    if to_succeed or to_fail:
        note_numbers(memory, key, to_succeed, to_fail, 0)
        return to_succeed, to_fail

    # Step 2. The moves, by learned priority. Defences that are not listed lose in four plies.
    listed, defending = list_moves(board, memory), must_defend(board)
    if listed == 0 and not defending:
        return SETTLED * attacking, SETTLED * (not attacking)
    to_prove, to_refute = first_numbers(board, memory, attacking)
    if listed > 1:
        rank_moves(board, memory, defending)
    top, branches, size = best_entry(board, memory) >> 10, memory.branches[board.ply], 0
    slowest_failure, best_move = SETTLED + (board.ply + 4) * defending, NO_MOVE

    while listed or size:
        index = size
        if listed and size < (MOST_BRANCHES if attacking else _OPEN_DEFENCES):
            # Step 3. Widening: only the first few moves that have not failed are branches.
            listed -= 1
            size += add_branch(board, memory, attacker, index, top, to_prove, to_refute)
        else:
            # Step 4. One branch that succeeds is enough.
            index, second = easiest_branch(board, memory, size)
            cell, theirs = branches[index, _CELL], branches[index, _TO_SUCCEED]
            to_succeed = min(work_through(board, memory, index), SETTLED - 1)
            if to_succeed == 0:
                to_fail, best_move = theirs, cell
                break
            to_fail = work_to_fail(board, memory, size, attacking)
            if to_succeed >= most_to_succeed or to_fail >= most_to_fail:
                break

            # Step 5. Search the easiest branch until it looks half as hard again as the next.
            limit = min(most_to_succeed, second + second // 2 + 1) - branches[index, _PENALTY]
            play(board, cell)
            numbers = search_threats(
                board, memory, attacker, most_to_fail - to_fail + theirs, limit
            )
            take_back(board, cell)
            if interrupted(memory):
                return 1, 1
            branches[index, _TO_SUCCEED], branches[index, _TO_FAIL] = numbers

        # Step 6. A branch that has failed makes room for the next move.
        if index < size and branches[index, _TO_SUCCEED] == 0:
            if branches[index, _TO_FAIL] >= slowest_failure:
                slowest_failure, best_move = branches[index, _TO_FAIL], branches[index, _CELL]
            size -= 1
            for field in range(4):
                branches[index, field] = branches[size, field]
    if size == 0:
        to_succeed, to_fail = slowest_failure, 0

    # Step 7. Store the numbers. A proof is also stored as a score, for every other search to use.
    note_numbers(memory, key, to_succeed, to_fail, memory.nodes - start)
    if (to_succeed if attacking else to_fail) == 0:
        score = WIN - (to_succeed + to_fail - SETTLED)
        remember(memory, board.keys[0], 0, EXACT, score if attacking else -score, best_move)
    memory.moves[board.ply, 0] = best_move
    return to_succeed, to_fail

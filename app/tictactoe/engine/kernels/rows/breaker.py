"""The Maker-Breaker search: can the defender spoil every line, by blocking alone?

The defender's own lines are left out, which can only help the attacker. So "Breaker holds" is a
proof that the attacker cannot win, while "Maker wins" proves nothing about the real game.

Each answer comes with a relevancy zone: the cells that the winner's strategy needs. It would
work just as well if the loser had all the others.

In a pairing strategy, Breaker answers a mark on one cell of a pair by taking the other. That spoils
every line that holds both cells of a pair, provided that no two pairs share a cell.
"""

import numpy as np

from tictactoe.engine.kernels.intrinsics import bit_count, lowest_bit
from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.memory import Memory, interrupted
from tictactoe.engine.kernels.rows.hypergraph import MOST_BITS, SLOTS, Hypergraph, claim, key_of

_GAIN = 6
_COST = np.array([0, 0, 1000, 8, 2, 1, 1, 1, 1])
"""For taking one cell from a line, by how many it has left for a pair of its own."""


@kernel
def twin_cells(graph: Hypergraph, ply: int) -> int:
    """Pairs of cells that lie on exactly the same lines."""
    for cell in range(MOST_BITS):
        graph.companions[cell] = -1
    waiting = 0
    for index in range(graph.line_count[ply]):
        line = rest = graph.lines[ply, index]
        waiting |= line
        while rest:
            cell = lowest_bit(rest)
            rest ^= 1 << cell
            graph.companions[cell] &= line
    twins = 0
    while waiting:
        cell = lowest_bit(waiting)
        waiting ^= 1 << cell
        rest = graph.companions[cell] & waiting
        while rest:
            other = lowest_bit(rest)
            rest ^= 1 << other
            if graph.companions[other] >> cell & 1:
                twins |= 1 << cell | 1 << other
                waiting &= ~graph.companions[cell]
                break
    return twins


@kernel
def pair_off_twins(graph: Hypergraph, ply: int) -> int:
    """Partial pairing: drop the lines of twin cells, whose pairing costs no other line anything.

    That may make more twins. Returns them all.
    """
    paired = 0
    while True:
        twins = twin_cells(graph, ply)
        if twins == 0:
            return paired
        paired |= twins
        kept = 0
        for index in range(graph.line_count[ply]):
            line = graph.lines[ply, index]
            graph.lines[ply, kept] = line
            kept += line & twins == 0
        graph.line_count[ply] = kept


@kernel
def best_pair(graph: Hypergraph, count: int, line: int) -> int:
    """The two cells of a line that serve the most other lines, and rob the fewest."""
    best, best_worth = 0, -1 << 30
    while line:
        first = 1 << lowest_bit(line)
        rest = line = line ^ first
        while rest:
            second = 1 << lowest_bit(rest)
            rest ^= second
            pair, worth = first | second, 0
            for index in range(count):
                other = graph.unpaired[index]
                if other & pair:
                    worth += _GAIN if other & pair == pair else -_COST[bit_count(other)]
            if worth > best_worth:
                best, best_worth = pair, worth
    return best


@kernel
def find_pairing(graph: Hypergraph, ply: int) -> int:
    """The cells of a pairing that spoils every line, or 0.

    It is greedy, shortest line first. A pairing that it misses costs only some more search.
    """
    count = graph.line_count[ply]
    for index in range(count):
        graph.unpaired[index] = graph.lines[ply, index]
    paired = 0
    while count:
        shortest = graph.unpaired[0]
        for index in range(count):
            if bit_count(graph.unpaired[index]) < bit_count(shortest):
                shortest = graph.unpaired[index]
        if bit_count(shortest) < 2:
            return 0
        pair = best_pair(graph, count, shortest)
        paired |= pair
        kept = 0
        for index in range(count):
            line = graph.unpaired[index]
            graph.unpaired[kept] = line & ~pair
            kept += line & pair != pair
        count = kept
    return paired


MAKER, BREAKER = 0, 1

_KEY, _ZONE, _NODES = range(3)
_BREAKERS_TRIES = 3
_LINE_WEIGHT = np.array([[40 * base ** (8 - size) for size in range(9)] for base in (2, 1.25)], int)
"""By the cells that a line still needs. Breaker does best to spoil many lines, even long ones."""


@kernel
def last_cells(graph: Hypergraph, ply: int) -> int:
    """The cells that would fill a line."""
    cells = 0
    for index in range(graph.line_count[ply]):
        line = graph.lines[ply, index]
        cells |= line if bit_count(line) == 1 else 0
    return cells


@kernel
def weigh_cells(graph: Hypergraph, ply: int) -> int:
    """Returns the cells that lie on a line. The others are dead."""
    for cell in range(MOST_BITS):
        graph.weight[ply, cell] = 0
    alive = 0
    for index in range(graph.line_count[ply]):
        rest = graph.lines[ply, index]
        alive |= rest
        weight = _LINE_WEIGHT[ply & 1, bit_count(rest)]
        while rest:
            cell = lowest_bit(rest)
            rest ^= 1 << cell
            graph.weight[ply, cell] += weight
    return alive


@kernel
def heaviest(graph: Hypergraph, ply: int, cells: int) -> int:
    best = lowest_bit(cells)
    while cells:
        cell = lowest_bit(cells)
        cells ^= 1 << cell
        if graph.weight[ply, cell] > graph.weight[ply, best]:
            best = cell
    return best


@kernel
def slot_for(graph: Hypergraph, memory: Memory, key: int) -> int:
    """Of the key's two slots, the one that holds it, or else the one that is cheaper to lose."""
    slot = key >> 1 & memory.slot_mask >> 2 & SLOTS - 1
    if graph.table[slot, _KEY] & ~1 == key:
        return slot
    cheaper = graph.table[slot ^ 1, _NODES] < graph.table[slot, _NODES]
    return slot ^ 1 if cheaper or graph.table[slot ^ 1, _KEY] & ~1 == key else slot


@kernel
def solve(graph: Hypergraph, memory: Memory, ply: int) -> tuple[int, int]:
    """The winner, MAKER or BREAKER, and the relevancy zone. If interrupted, it says MAKER."""
    memory.nodes += 1
    mover, first_node = ply & 1, memory.nodes

    # Step 1. Immediate wins: a line that Maker fills now, or two that Breaker cannot both block.
    forced = last_cells(graph, ply)
    if bit_count(forced) > mover or interrupted(memory):
        return MAKER, forced

    # Step 2. Partial pairing.
    twins = pair_off_twins(graph, ply) if mover == MAKER else 0
    if graph.line_count[ply] == 0:
        return BREAKER, twins

    # Step 3. Transposition table. The lowest bit of a stored key is the winner.
    key = key_of(graph, ply) & ~1
    slot = slot_for(graph, memory, key)
    if graph.table[slot, _KEY] & ~1 == key:
        winner = graph.table[slot, _KEY] & 1
        return winner, graph.table[slot, _ZONE] | twins * winner

    # Step 4. A pairing strategy for all the lines.
    zone = find_pairing(graph, ply) if mover == MAKER else 0
    moves = 0 if zone else forced or weigh_cells(graph, ply)

    # Step 5. The moves, heaviest first.
    winner, tries = mover ^ 1, 0
    while moves and (mover == MAKER or tries < _BREAKERS_TRIES):
        cell = heaviest(graph, ply, moves)
        elsewhere = claim(graph, ply, cell)
        winner, needed = solve(graph, memory, ply + 1)
        if interrupted(memory):
            return MAKER, 0
        if winner == mover:
            zone = needed | 1 << cell
            break
        tries += 1

        # Step 6. Relevancy zone: what refutes this move refutes every move outside its zone.
        zone |= needed | forced
        moves &= needed & ~(1 << cell)

        # Step 7. Domination: a cell whose lines all pass through this one is no better. Its
        # refutation is the same with the two cells swapped, so the zone needs this one.
        if moves & ~elsewhere:
            zone |= 1 << cell
            moves &= elsewhere

    slot = slot_for(graph, memory, key)
    graph.table[slot, _KEY], graph.table[slot, _ZONE] = key | winner, zone
    graph.table[slot, _NODES] = memory.nodes - first_node
    return winner, zone | twins * winner

"""Pairing strategies. Breaker answers a mark on one cell of a pair by taking the other.

That spoils every line that holds both cells of a pair, provided that no two pairs share a cell.
"""

import numpy as np

from tictactoe.engine.kernels.intrinsics import bit_count, lowest_bit
from tictactoe.engine.kernels.machine_code import kernel
from tictactoe.engine.kernels.rows.hypergraph import MOST_BITS, Hypergraph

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

"""How often each state has come, as an immutable value that is cheap to extend."""

from collections.abc import Hashable, Iterator
from typing import Any

Counts = Any
"""A trie on the state's hash. Its leaves are frozensets of (state, which occurrence)."""

_BITS, _LEVELS = 4, 4
_BRANCHES = 1 << _BITS

_EMPTY: list[Counts] = [frozenset()]
while len(_EMPTY) <= _LEVELS:
    _EMPTY.append((_EMPTY[-1],) * _BRANCHES)
NOTHING_SEEN: Counts = _EMPTY[_LEVELS]


def noted(counts: Counts, state: Hashable, key: int, levels: int = _LEVELS) -> tuple[Counts, int]:
    """The counts with one more occurrence of the state, and which occurrence that is.

    Only one path is copied, so a move costs the same however long the game. `key` is a hash of the
    state that is the same on every run, so that a pickled position still counts rightly.
    """
    if not levels:
        occurrence = 1 + sum(seen == state for seen, _ in counts)
        return counts | {(state, occurrence)}, occurrence
    index = key % _BRANCHES
    branch, occurrence = noted(counts[index], state, key >> _BITS, levels - 1)
    return (*counts[:index], branch, *counts[index + 1 :]), occurrence


def seen_times(counts: Counts, times: int, levels: int = _LEVELS) -> Iterator[Any]:
    """The states that have come at least so many times."""
    if not levels:
        yield from (state for state, occurrence in counts if occurrence == times)
    elif counts is not _EMPTY[levels]:
        for branch in counts:
            yield from seen_times(branch, times, levels - 1)

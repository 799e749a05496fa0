"""A search traced by hand, and the first step at which it parts from the real one.

Books differ in two small ways, and both are accepted. Some leave a node before they move the bound
that causes a cut. Some return the bound itself for a value beyond it, which is called fail-hard.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from tictactoe.lab.trace import Event, State, Trace
from tictactoe.text import plain, printable

_INFINITY = re.compile("∞|oo|inf(inity)?", re.IGNORECASE)


class Written(NamedTuple):
    """What a student has written at one node."""

    value: str = ""
    alpha: str = ""
    beta: str = ""
    cut: bool = False


class Part(Enum):
    VALUE = auto()
    ALPHA = auto()
    BETA = auto()
    MISSED_CUT = auto()
    FALSE_CUT = auto()


class Difference(NamedTuple):
    node: int
    step: int
    """The step of the real search that settles it."""
    part: Part
    written: str
    is_wrong: bool
    """Otherwise it is only not filled in yet."""


def with_symbols(typed: str) -> str:
    """As a card has it, so that -inf reads −∞."""
    return _INFINITY.sub("∞", printable(typed)).replace("-", "−")


def first_difference(
    trace: Trace, entries: Mapping[int, Written], negamax: bool, show: Callable[[int], str]
) -> Difference | None:
    """The first that is wrong, or else the first that is missing. `show` writes a score."""
    found = list(_differences(trace, entries, negamax, show))
    return next((each for each in found if each.is_wrong), found[0] if found else None)


def _differences(
    trace: Trace, entries: Mapping[int, Written], negamax: bool, show: Callable[[int], str]
) -> Iterator[Difference]:
    def is_cut(number: int) -> bool:
        below = list(trace.children(number))
        return entries.get(number, Written()).cut or (bool(below) and all(map(is_cut, below)))

    for step in range(trace.last_step + 1):
        number, event = trace.step(step)
        entry, node = entries.get(number, Written()), trace.node(number)
        if event is Event.CUT:
            is_done = bool(entries.get(node.parent, Written()).value)
            for skipped in trace.children(node.parent):
                if skipped >= number and not is_cut(skipped):
                    yield Difference(skipped, step, Part.MISSED_CUT, "", is_done)
        elif event is Event.ENTER and entry.cut:
            yield Difference(number, step, Part.FALSE_CUT, "", True)
        elif trace.has_children(number):
            for part, settled, scores in _expected(trace, number, event, negamax):
                written = getattr(entry, part.name.lower()).strip()
                if _read(written) not in {_read(show(score)) for score in scores}:
                    yield Difference(number, settled, part, written, bool(written))


def _expected(
    trace: Trace, number: int, event: Event, negamax: bool
) -> Iterator[tuple[Part, int, set[int]]]:
    """Each part that is due at this event, the step that settles it, and the scores accepted."""
    node = trace.node(number)
    steps = [node.first_step, *(trace.node(child).last_step for child in trace.searched(number))]
    states: list[State] = [trace.state(number, step) for step in steps]
    first, last = states[0], states[-1]
    sign, own, inherited = 1, Part.ALPHA, Part.BETA
    if node.depth % 2 and not negamax:
        sign, own, inherited = -1, Part.BETA, Part.ALPHA
    if event is Event.ENTER:
        yield from [(inherited, steps[0], {sign * first.beta})] * trace.prunes
        return
    assert last.score is not None
    settled = steps[[state.score for state in states].index(last.score)]
    fail_hard = max(first.alpha, min(first.beta, last.score))
    yield Part.VALUE, settled, {sign * last.score, sign * fail_hard}
    if trace.prunes:
        bounds = {last.alpha, *([states[-2].alpha, last.beta] if last.alpha >= last.beta else [])}
        yield own, settled if last.alpha != first.alpha else steps[0], {sign * b for b in bounds}


def _read(text: str) -> float | str:
    """A number, however it is typed, or else a word. A sign of a bound before it is ignored."""
    text = plain(text).lower().replace("−", "-").replace(" ", "").lstrip("<>=≤≥")
    try:
        return float(_INFINITY.sub("inf", text).replace(",", "."))
    except ValueError:
        return text

"""A benchmark yields figures. Times are compared only with others from the same run."""

import time
from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool | None = True
    """None if it was not measured."""


def not_measured(work, variable):
    return Figure(work, f"not measured: {variable} is not set", met=None)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def at_most(work, ours, baseline, limit, unit="ms"):
    measured = f"{ours / baseline:.2f}× ({ours:.1f} {unit} against {baseline:.1f} {unit})"
    return Figure(work, measured, f"at most {limit}×", bool(ours <= limit * baseline))


def share(work, result, least=None):
    """A match's score, with its 95% confidence interval."""
    low, high = result.interval
    measured = f"{result.score:.1%} (+{result.wins} ={result.draws} -{result.losses}"
    measured += f", {low:.0%} to {high:.0%})"
    if least is None:
        return Figure(work, measured)
    return Figure(work, measured, f"at least {least:.0%}", result.score >= least)

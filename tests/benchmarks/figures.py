"""A benchmark yields figures. Times are compared only with others from the same run."""

import time
from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool = True


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def at_most(work, ours, baseline, limit, unit="ms"):
    measured = f"{ours / baseline:.2f}× ({ours:.1f} {unit} against {baseline:.1f} {unit})"
    return Figure(work, measured, f"at most {limit}×", ours <= limit * baseline)


def share(work, points, least):
    points = list(points)
    wins, draws, losses = (points.count(kind) for kind in (1, 0.5, 0))
    measured = f"{sum(points) / len(points):.1%} (+{wins} ={draws} -{losses})"
    return Figure(work, measured, f"at least {least:.0%}", sum(points) >= least * len(points))

"""Tunes the margins of the search for five in a row: python -m tools.tune_rows [NAME=VALUE ...].

With no values, it proposes its own by SPSA: it nudges all margins at random, plays the nudge
against its opposite, and moves towards the winner. The proposal then plays the shipped margins
until a sequential test (SPRT) decides, and is written to `margins.json` only if it passes.
"""

import json
import math
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, pvariance

import tictactoe
from tictactoe.engine.kernels.rows import weights
from tictactoe.engine.kernels.rows.adapter import Adapter
from tools.learning import MATCH_NODES, Candidate

Margins = Mapping[str, float]
Pair = Callable[[Margins, Margins, int], float]
"""Plays two games from the opening of a seed. The first player's share of the points."""

VARIANTS = ("gomoku", "renju", "gomoku", "gomoku-standard")
NUDGE, STEP = 0.3, 0.03
"""Both as logarithms, so that they suit a margin of any size."""
BETTER = 0.53
"""The test tells this share of the points from a half. It is about 20 Elo."""
BOUND = math.log(0.95 / 0.05)
"""Each wrong verdict has a chance of 5%."""
_FEWEST_PAIRS, _LEAST_VARIANCE = 20, 0.01


def spsa(start: Margins, pair: Pair, pairs: int) -> dict[str, int]:
    rng, values = Random(0), dict(start)
    for seed in range(pairs):
        signs = {name: rng.choice((-1, 1)) for name in values}
        up, down = (
            {name: value * math.exp(way * signs[name]) for name, value in values.items()}
            for way in (NUDGE, -NUDGE)
        )
        step = STEP * (2 * pair(up, down, seed) - 1) * min(1, 2 - 2 * seed / pairs)
        values = {name: value * math.exp(step * signs[name]) for name, value in values.items()}
    return {name: round(value) for name, value in values.items()}


def log_likelihood_ratio(shares: Sequence[float]) -> float:
    """Of BETTER against a half, by the normal approximation. A pair of games is one trial."""
    variance = max(pvariance(shares), _LEAST_VARIANCE)
    return len(shares) * (BETTER - 0.5) * (2 * fmean(shares) - 0.5 - BETTER) / (2 * variance)


def sprt(trials: Iterable[float]) -> tuple[bool | None, list[float]]:
    """Whether the first player is better, or None if the trials run out. Also those it used."""
    shares = []
    for share in trials:
        shares.append(share)
        if len(shares) >= _FEWEST_PAIRS and abs(ratio := log_likelihood_ratio(shares)) > BOUND:
            return ratio > 0, shares
    return None, shares


def pair_at(nodes: int) -> Pair:
    def player(values: Margins) -> Candidate:
        whole = {name: round(value) for name, value in values.items()}
        return Candidate(type("Trial", (Adapter,), {"margins": whole}), nodes)

    def pair(first: Margins, second: Margins, seed: int) -> float:
        variant = VARIANTS[seed % len(VARIANTS)]
        return tictactoe.match(player(first), player(second), variant, 2, seed=seed).score

    return pair


def main(words: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m tools.tune_rows", description=__doc__)
    parser.add_argument("changes", nargs="*", metavar="NAME=VALUE")
    parser.add_argument(
        "--pairs", type=int, default=2000, help="of games, for each of the two steps"
    )
    parser.add_argument("--nodes", type=int, default=MATCH_NODES, help="for a move")
    parser.add_argument("--out", type=Path, default=weights.MARGINS_FILE)
    options, shipped = parser.parse_args(words), weights.load_margins()
    if min(options.pairs, options.nodes) < 1:
        parser.error("--pairs and --nodes must each be at least 1")
    proposal = dict(shipped)
    for change in options.changes:
        name, _, value = change.partition("=")
        if name not in shipped or not value.isdecimal() or int(value) > 100_000:
            parser.error(f"{change} is not one of {', '.join(shipped)} with a number to 100000")
        proposal[name] = int(value)

    pair = pair_at(options.nodes)
    if not options.changes:
        proposal = spsa(shipped, pair, options.pairs)
    print(*(f"{name}={value}" for name, value in proposal.items()), flush=True)
    # The test's openings are not the ones that the proposal was fitted to.
    seeds = range(options.pairs, 2 * options.pairs)
    passed, shares = sprt(pair(proposal, shipped, seed) for seed in seeds)
    verdict = {True: "Kept", False: "Rejected", None: "Undecided, so not kept"}[passed]
    print(f"{verdict}: {fmean(shares):.1%} of the points in {2 * len(shares)} games.")
    if passed:
        options.out.write_text(json.dumps(proposal, indent=2) + "\n", "utf-8", newline="\n")
    return int(not passed)


if __name__ == "__main__":
    raise SystemExit(main())

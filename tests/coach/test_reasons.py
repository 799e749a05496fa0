"""Each reason is checked here from the marks alone, without the rules' own description."""

from functools import cache

import pytest

import tictactoe
from tests import cases, peers
from tictactoe import engine
from tictactoe.coach.reasons import Why, best_reason, explain, hint
from tictactoe.engine import Budget, Query
from tictactoe.phrases import coaching

EXACT = {("gomoku-standard", "x"), ("gomoku-standard", "o"), ("renju", "x")}
VAGUE = (Why.HOLDS_DRAW, Why.HOLDS_OUT, Why.LOOKS_BEST)


def board_of(cell):
    return cell // 27 * 3 + cell % 9 // 3


@cache
def straight_lines(game):
    width, height = game.grid
    runs = [
        [(x + i * across, y + i * down) for i in range(game.length)]
        for x in range(width)
        for y in range(height)
        for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
    ]
    inside = [run for run in runs if all(0 <= x < width and 0 <= y < height for x, y in run)]
    lines = [frozenset(y * width + x for x, y in run) for run in inside]
    return [line for line in lines if game.name != "ultimate" or len(set(map(board_of, line))) == 1]


def cells_of(position, mark):
    return {cell for cell in range(position.game.grid.size) if position.mark_at(cell) == mark}


def finishers(position, mark, extra=()):
    """The free cells on which `mark` would complete a line, given `extra` marks."""
    mine, free = cells_of(position, mark) | set(extra), cells_of(position, None) - set(extra)
    if position.game.name == "vanishing" and len(mine) == 3:
        mine.remove(next(cell for cell in position.marked if cell in mine))
    gaps = [(line, line - mine) for line in straight_lines(position.game)]
    exact = (position.game.name, mark) in EXACT
    return {
        cell
        for line, gap in gaps
        if len(gap) == 1 and not (exact and is_overline(position.game, line, mine))
        for cell in gap & free
    }


def is_overline(game, line, mine):
    return any(len(line | other) == 6 and other - line <= mine for other in straight_lines(game))


def fouls(position, mark):
    return peers.renju_fouls(position) if (position.game.name, mark) == ("renju", "x") else {}


def fork_cells(position, mark):
    mine = cells_of(position, mark)
    near = {c for line in straight_lines(position.game) if len(line - mine) == 2 for c in line}
    free = near & cells_of(position, None)
    forks = {cell for cell in free if len(finishers(position, mark, [cell])) > 1}
    return forks and forks - fouls(position, mark).keys()


def is_true(reason, values):
    position, move = reason.position, reason.move
    me, them, after = position.to_move, position.to_move.other, position.after(move)
    name = position.game.grid.name(move)
    mine, others = values[name].value, [v.value for n, v in values.items() if n != name]
    replies = [after.after(cell) for cell in after.moves()]
    return {
        Why.WINS: lambda: after.result == me,
        Why.FORCES_FOUL: lambda: finishers(after, me) & fouls(after, them).keys(),
        Why.FORKS: lambda: (
            len(finishers(after, me)) > 1
            and all(any(r.after(c).result == me for c in r.moves()) for r in replies)
        ),
        Why.BLOCKS: lambda: move in finishers(position, them),
        Why.BLOCKS_IN_VAIN: lambda: move in finishers(position, them) and mine == "loss",
        Why.FORCES_WIN: lambda: mine == "win",
        Why.STOPS_FORK: lambda: fork_cells(position, them) and not fork_cells(after, them),
        Why.NO_TIME_TO_FORK: lambda: (
            fork_cells(position, them)
            and finishers(after, me)
            and not finishers(after, me) & fork_cells(after, them)
        ),
        Why.ONLY_DRAW: lambda: mine == "draw" and set(others) == {"loss"},
        Why.ONLY_DEFENCE: lambda: set(others) == {"loss"},
        Why.TAKES_REGION: lambda: move in finishers(position, me),
        Why.SAVES_REGION: lambda: move in finishers(position, them),
        Why.AVOIDS_LINE: lambda: finishers(position, me) and move not in finishers(position, me),
        Why.THREATENS: lambda: finishers(after, me),
        Why.PREPARES_FORK: lambda: fork_cells(after, me),
        Why.HARMLESS_REGION: lambda: (
            len(set(map(board_of, after.moves()))) == 1
            and not finishers(after, them) & set(after.moves())
        ),
        Why.HOLDS_DRAW: lambda: mine == "draw",
        Why.HOLDS_OUT: lambda: {mine, *others} == {"loss"},
        Why.LOOKS_BEST: lambda: mine == "unproven",
    }[reason.why]()


def check(reason, values):
    name = reason.position.game.grid.name(reason.move)
    assert values[name].rank == max(value.rank for value in values.values())
    assert is_true(reason, values), reason
    assert name in coaching.reason(reason)


@pytest.mark.parametrize("game", ["classic", "misere"])
def test_every_hint_is_a_best_move_with_a_true_reason(game):
    concrete = []
    for position in cases.all_positions(game):
        if not position.result:
            reason, values = hint(position, Budget()), tictactoe.analyze(position).moves
            check(reason, values)
            if len({move.value for move in values.values()}) > 1:
                concrete.append(reason.why not in VAGUE)
    print(f"{game}: {sum(concrete)} of {len(concrete)} get a concrete reason")
    assert sum(concrete) >= 0.9 * len(concrete)


@pytest.mark.parametrize("game", ["vanishing", "4x4k4", "5x5k4", "gomoku", "ultimate"])
def test_hints_in_a_sample_of_the_other_games(game):
    query = Query(depth=3) if game in ("gomoku", "ultimate", "5x5k4") else Query()
    seen = set()
    for seed in range(6):
        position, rng = tictactoe.position(game), cases.Random(seed)
        while not position.result and position.ply < 60:
            analysis = engine.analyze(position, Budget(), query)
            reason = best_reason(position, analysis)
            check(reason, analysis.moves)
            seen.add(reason.why)
            position = position.play(cases.level_move(position, "easy", rng))
    assert len(seen) >= 4


@pytest.mark.parametrize("game", ["gomoku-standard", "renju"])
def test_hints_among_overlines_and_fouls(game):
    seen = set()
    for seed in range(40):
        position = cases.crowded(game, seed, 14 + seed % 20, 0.65, side=7)
        analysis = engine.analyze(position, Budget(), Query(depth=2))
        reason = best_reason(position, analysis)
        check(reason, analysis.moves)
        seen.add(reason.why)
    assert len(seen) >= 5


def test_a_four_that_may_not_be_blocked_is_named_and_drawn():
    position = cases.placed("renju", "f8 g8 h9 h10 m3", "j6 k5 l4 a1 a15", "o")
    reason = hint(position, Budget())
    check(reason, engine.analyze(position, Budget(), Query(depth=1)).moves)
    assert (reason.why, len(reason.lines)) == (Why.FORCES_FOUL, 3)


def test_a_gap_that_would_make_six_needs_no_block():
    position = cases.placed("gomoku-standard", "a1 o1 a15 o15 a8", "c8 d8 e8 g8 h8")
    analysis = engine.analyze(position, Budget(), Query(depth=2))
    assert explain(position, analysis, position.game.grid.parse("f8")).why in VAGUE


def test_hints_keep_the_known_value_on_small_boards():
    for position, truth in cases.small_boards()[::4]:
        move = position.game.grid.name(hint(position, Budget()).move)
        assert truth[move] == min(truth.values(), key=("win", "draw", "loss").index)


def test_sentences_count_a_players_own_moves():
    reason = hint(tictactoe.position("vanishing"), Budget())
    assert coaching.reason(reason).endswith("forces a win in 7 moves.")

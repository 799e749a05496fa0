"""The 3×3 games, against searches written here."""

from functools import cache
from random import Random

import pytest

import tictactoe
from tests import cases
from tictactoe.engine import Limit, is_unbeatable
from tictactoe.engine.alphabeta import AlphaBeta
from tictactoe.engine.exact import AlphaBetaSolver, RetrogradeSolver
from tictactoe.rules import PRESETS


@cache
def minimax(position):
    """Plain and unpruned: 100 less the plies for a win, their negative for a loss, or 0."""
    if position.result:
        return {position.to_move: 100, "draw": 0}.get(position.result, -100)
    return max(move_scores(position).values())


@cache
def move_scores(position):
    scores = {move: -minimax(position.play(move)) for move in position.legal_moves}
    return {move: score - (score > 0) + (score < 0) for move, score in scores.items()}


def described(score):
    return ("draw", None) if not score else ("win" if score > 0 else "loss", 100 - abs(score))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic", "misere"])
def test_every_position_agrees_with_plain_minimax(game):
    for position in cases.all_positions(game):
        if not position.result:
            truth, analysis = move_scores(position), tictactoe.analyze(position)
            found = {name: (move.value, move.plies) for name, move in analysis.moves.items()}
            assert found == {move: described(score) for move, score in truth.items()}
            solution = tictactoe.solve(position)
            assert solution.value == described(minimax(position))[0]
            assert truth[solution.move] == minimax(position)
            assert truth[tictactoe.choose_move(position, "best", 0, 1)] == minimax(position)


def test_the_expected_line_ends_as_the_score_says():
    for position in cases.all_positions("classic")[::9]:
        end = position
        for cell in AlphaBeta().search(position, 9).line:
            end = end.after(cell)
        value, plies = described(minimax(position))
        assert (end.result == "draw") == (value == "draw")
        assert plies in (None, end.ply - position.ply)


@pytest.mark.parametrize(("side", "least"), [("x", 0.985), ("o", 0.90)])
def test_best_sets_traps_for_a_random_player(side, least):
    class Options(Random):
        def choice(self, moves):
            return moves

    @cache
    def chance(position):
        """Exact, over every choice of both players."""
        if position.result:
            assert position.result in (side, "draw")
            return position.result == side
        moves = position.moves()
        if position.to_move == side:
            moves = AlphaBetaSolver(position, Limit()).choose(Options())
        return sum(chance(position.after(move)) for move in moves) / len(moves)

    print(f"As {side}, best wins {chance(tictactoe.position()):.1%} against random play")
    assert chance(tictactoe.position()) >= least


def test_best_varies_its_play():
    position = tictactoe.position("classic", "b2")
    assert len({tictactoe.choose_move(position, seed=seed) for seed in range(20)}) == 4


def test_only_games_that_cannot_be_lost_are_called_unbeatable():
    assert [game.name for game in PRESETS if is_unbeatable(game)] == ["classic", "misere"]


def test_misere_openings():
    moves = dict(tictactoe.analyze(tictactoe.position("misere")).moves)
    assert moves.pop("b2").value == "draw"
    assert {(move.value, move.plies) for move in moves.values()} == {("loss", 9)}


def test_vanishing_openings_and_counts():
    start = tictactoe.position("vanishing")
    analysis = tictactoe.analyze(start)
    for name, move in analysis.moves.items():
        on_edge = name in ("a2", "b1", "b3", "c2")
        assert (move.value, move.plies) == (("win", 13) if on_edge else ("draw", None))
    assert analysis.nodes == 73_450
    distances = RetrogradeSolver(start, Limit())._distances[0]
    assert max(plies for plies in distances if plies % 2) == 17


def test_best_wins_vanishing_in_13_plies_against_itself():
    position = tictactoe.position("vanishing")
    while not position.result:
        position = position.play(tictactoe.choose_move(position, seed=position.ply))
    assert (position.result, position.ply) == ("x", 13)


@pytest.mark.slow
def test_vanishing_values_account_for_repetition():
    def wins_within(position, mark, plies):
        if position.result or not plies:
            return position.result == mark
        combine = any if position.to_move == mark else all
        return combine(wins_within(position.after(c), mark, plies - 1) for c in position.moves())

    changed = 0
    for ring in ("a1 b1 c1 a2 b2 c2 c3", "a1 b1 c1 a2 b2 c2 b3 a3", "a2 b2 c1 a3 b3 c2 b1"):
        position = tictactoe.position("vanishing")
        first_values = {}
        for move in ring.split() * 5:
            if position.result:
                break
            values = tictactoe.analyze(position).moves
            changed += first_values.setdefault(position.marked, values) != values
            for name, value in values.items():
                for mark, word in ((position.to_move, "win"), (position.to_move.other, "loss")):
                    soon = value.value == word and value.plies <= 7
                    assert position.ply < 6 or wins_within(position.play(name), mark, 6) == soon
            position = position.play(move)
    assert changed

"""What must hold for every game in the registry."""

import pytest

import tictactoe
from tests import cases, peers
from tictactoe.level import Level
from tictactoe.rules import PRESETS, Mark

GAMES = [game.name for game in PRESETS] + ["3x7k4", "20x3k8"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_moves_refusals_and_threats_agree(game):
    for seed in range(3):
        for position in cases.random_game(game, seed)[0]:
            cells = range(position.variant.grid.size)
            assert tuple(c for c in cells if not position.refusal(c)) == position.moves()
            assert bool(position.moves()) == (position.result is None)
            ending = {c for c in position.moves() if (o := position.after(c).outcome) and o.lines}
            threats = {t.cell for t in position.threats(position.to_move) if t.ends_game}
            assert ending == threats & set(position.moves())


@pytest.mark.parametrize("game", PRESETS, ids=str)
def test_the_sample_shows_both_marks(game):
    assert all(game.sample_position().marks(mark) for mark in Mark)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_a_legal_move(game, level):
    for position in cases.random_game(game, 1)[0][-4:-1]:
        assert tictactoe.choose_move(position, level, 0.02, seed=1) in position.legal_moves


@pytest.mark.parametrize("game", GAMES)
def test_analysis_is_complete_ordered_and_its_line_is_legal(game):
    positions = cases.random_game(game, 2)[0]
    for position in (positions[1], positions[len(positions) // 2], positions[-2]):
        analysis = tictactoe.analyze(position, 0.05)
        assert sorted(analysis.moves) == sorted(position.legal_moves)
        outlooks = [move.outlook for move in analysis.moves.values()]
        assert outlooks == sorted(outlooks, reverse=True)
        for move in analysis.moves.values():
            assert (move.plies is not None) == (move.value in ("win", "loss"))
            assert (move.score is not None) == (move.value == "unproven")
        assert analysis.line[0] == next(iter(analysis.moves))
        assert len(analysis.line) > 1 or position.play(analysis.line[0]).result
        for move in analysis.line:
            position = position.play(move)


@pytest.mark.parametrize(
    "game", ["classic", "misere", "ultimate", "gomoku", "4x3k3", "3x5k4", "7x4k4", "6x9k5", "9x8k8"]
)
def test_rules_agree_with_openspiel_at_every_ply(game):
    for seed in range(8 if game == "gomoku" else 40):
        positions, moves = cases.random_game(game, seed)
        spiel = peers.Spiel(game)
        for position, move in zip(positions, [*moves, None], strict=True):
            assert sorted(position.legal_moves) == sorted(spiel.legal_moves)
            assert position.result == spiel.result
            if move:
                spiel.play(move)

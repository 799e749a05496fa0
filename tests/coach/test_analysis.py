import json

import pytest

import tictactoe
from tictactoe.cli.main import main
from tictactoe.coach.advice import analyse
from tictactoe.coach.proofs import Proofs
from tictactoe.engine import Limit
from tictactoe.formats.game_text import read_moves
from tictactoe.rules import find_variant


@pytest.mark.parametrize(
    ("game", "moves"),
    [("classic", "b2"), ("vanishing", "b2"), ("renju", "h8 h9"), ("ultimate", "")],
)
def test_each_candidate_has_a_legal_line_that_starts_with_it(game, moves, capsys):
    words = ["--game", game, "--moves", moves, "--seconds", "0.2", "--candidates", "7", "--json"]
    assert main(["analyze", *words]) == 0
    found = json.loads(capsys.readouterr().out)["moves"]
    lines = {name: move["line"] for name, move in found.items() if "line" in move}
    assert list(lines) == [line[0] for line in lines.values()] == list(found)[:7]
    assert max(map(len, lines.values())) > 1
    for line in lines.values():
        assert tictactoe.position(game, [*moves.split(), *line]).ply > len(moves.split())


def test_a_line_does_not_make_equal_values_differ():
    moves = tictactoe.analyze(tictactoe.position("classic", "b2")).moves
    assert moves["a1"] == moves["c3"] == ("draw", None, None)
    assert (moves["a1"].line[0], moves["c3"].line[0], moves["a1"].chance) == ("a1", "c3", 0.5)


def test_no_candidates_at_all_is_refused(capsys):
    assert main(["analyze", "--candidates", "0"]) == 2
    assert "from 1 up" in capsys.readouterr().err


def test_coming_back_to_a_position_shows_at_once_what_was_found_there():
    proofs, positions, reports = Proofs(), [tictactoe.position("ultimate", "e5")], []
    deep = analyse(proofs, positions, 1, Limit(nodes=50_000), lambda _: None)
    again = analyse(proofs, positions, 1, Limit(nodes=10), reports.append)
    assert (reports[0].depth, again.depth, again.line) == (deep.depth, deep.depth, deep.line)


def test_a_proof_shows_on_the_moves_before_it():
    moves = "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15 h8 i8"
    record, proofs = read_moves(moves, find_variant("gomoku")).record, Proofs()
    analyse(proofs, record.positions, 1, Limit(nodes=2000), lambda _: None)
    assert proofs.known_move(record.positions[-2], record.moves[-1]).value == "loss"
    analyse(proofs, record.positions[:-1], 1, Limit(nodes=2000), lambda _: None)
    assert proofs.known_value(record.positions[-3]).value == "win"

"""Each reason is held to the independent checks in `truths`."""

import io
import json
import re
from random import Random

import pytest

import tictactoe
from tests import cases
from tests.coach.truths import VAGUE, is_true, played
from tictactoe import engine
from tictactoe.cli.main import main
from tictactoe.coach.advice import hint, is_outdated
from tictactoe.coach.motifs import Motif
from tictactoe.coach.reasons import best_reason, explain, true_reasons
from tictactoe.coach.why import Why
from tictactoe.engine import Limit, Query
from tictactoe.level import Level
from tictactoe.phrases import coaching

FAR = "a1 o1 a15 o15"
TWO_THREES = "h8 h7 i9 j10 i7 g9 j8 i8 k7 l6 k9 l10 h6 g5 j7 k10"
OPEN_FOUR = "h8 a1 i8 a3 j8 o1 k8"


def advice(position):
    return hint(position, Limit(nodes=40_000))


def name_of(reason):
    return reason.position.variant.grid.name(reason.move)


def check(reason, values):
    top = max(values.values(), key=lambda value: value.rank)
    assert reason.value == top or (top.value == "loss" and not reason.exact)
    assert is_true(reason, values), reason
    assert coaching.reason(reason).startswith(name_of(reason))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic", "misere"])
def test_every_hint_is_a_best_move_with_a_true_reason(game):
    concrete = []
    for position in cases.all_positions(game):
        if not position.result:
            analysis = tictactoe.analyze(position)
            reason, values = best_reason(position, analysis), analysis.moves
            check(reason, values)
            if len({move.value for move in values.values()}) > 1:
                concrete.append(reason.why not in VAGUE)
    print(f"{game}: {sum(concrete)} of {len(concrete)} get a concrete reason")
    assert sum(concrete) >= 0.9 * len(concrete)


@pytest.mark.parametrize("game", ["vanishing", "4x4k4", "5x5k4", "gomoku", "ultimate"])
def test_hints_in_a_sample_of_the_other_games(game):
    limit = Limit(depth=3 if game in ("gomoku", "ultimate", "5x5k4") else None)
    seen = set()
    for seed in range(3):
        position, rng = tictactoe.position(game), Random(seed)
        while not position.result and position.ply < 60:
            analysis = engine.analyze(position, limit, Query())
            reason = best_reason(position, analysis)
            check(reason, analysis.moves)
            seen.add(reason.why)
            position = position.play(cases.level_move(position, "easy", rng))
    assert len(seen) >= 4


@pytest.mark.slow
@pytest.mark.parametrize("game", ["gomoku-standard", "renju"])
def test_hints_among_overlines_and_fouls(game):
    seen = set()
    for seed in range(40):
        position = cases.crowded(game, seed, 14 + seed % 20, 0.65, side=7)
        analysis = engine.analyze(position, Limit(depth=2))
        reason = best_reason(position, analysis)
        check(reason, analysis.moves)
        seen.add(reason.why)
    assert len(seen) >= 5


def test_a_four_that_may_not_be_blocked_is_named_and_drawn():
    position = cases.placed("renju", "f8 g8 h9 h10 m3", "j6 k5 l4 a1 a15", "o")
    reason = hint(position, Limit())
    check(reason, engine.analyze(position, Limit(depth=1)).moves)
    assert (reason.motif, len(reason.lines)) == ("foul", 3)
    assert coaching.reason(reason).endswith("h8 is forbidden.")


def test_a_hint_says_so_when_the_block_is_forbidden():
    position = tictactoe.position("renju", "c9 d9 e11 d8 c10 d7 e10 d6 d5 o1")
    reason = advice(position)
    check(reason, engine.analyze(position, Limit(depth=2)).moves)
    assert coaching.reason(reason).endswith(
        "O has a four, and the block at d10 is forbidden, so O wins next move."
    )


def test_a_gap_that_would_make_six_needs_no_block():
    position = cases.placed("gomoku-standard", "a1 o1 a15 o15 a8", "c8 d8 e8 g8 h8")
    analysis = engine.analyze(position, Limit(depth=2))
    assert explain(position, analysis, position.variant.grid.parse("f8")).motif != "block"


def test_hints_keep_the_known_value_on_small_boards():
    for position, truth in cases.small_boards()[::8]:
        move = position.variant.grid.name(hint(position, Limit()).move)
        assert truth[move] == min(truth.values(), key=("win", "draw", "loss").index)


def test_sentences_count_a_players_own_moves():
    reason = hint(tictactoe.position("vanishing"), Limit())
    assert coaching.reason(reason).endswith("forces a win in 7 moves.")


def test_every_sentence_begins_with_its_move_and_no_idea_names_a_cell():
    assert [why for why in Why if not why.sentence.template.startswith("{cell} ")] == []
    assert [why for why in Why if re.search("{cell}|{point}", why.idea.template)] == []
    assert {why.motif for why in Why} == set(Motif)


@pytest.mark.parametrize(
    ("crosses", "noughts", "move", "motif", "words"),
    [
        ("g8 h8", FAR, "i8", "open-three", "makes an open three"),
        ("g8 h8 i8", "f8 a1", "j8", "four", "makes a four, which O must block"),
        ("g8 h8 i8", FAR, "j8", "open-four", "can block only one end"),
        ("e8 f8 g8 h9 h10", "d8 a1", "h8", "four-three", "That wins in at most 3 moves."),
        ("f8 g8 h9 h10", FAR, "h8", "double-three", "two open threes"),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", "h8", "double-four", "two fours"),
        ("e8 f8 g8 h11", "d8 a1", "h10", "threat", "threatens a four-three at h8"),
        (FAR, "g8 h8 i8", "j8", "stop-three", "stops O's open three"),
        ("d8 a1", "e8 f8 g8 h9 h10", "h8", "stop-fork", "where O would make a four-three"),
        ("d8 a1", "e8 f8 g8 h9 h10", "i8", "stop-fork", "from making a four-three at h8"),
        (FAR, "g8 h8", "i8", "key-cell", "where O would make an open three"),
        ("g8 h10", FAR, "h8", "join", "joins two of X's lines"),
    ],
)
def test_five_in_a_row_in_its_players_words(crosses, noughts, move, motif, words):
    position = cases.placed("gomoku", crosses, noughts)
    analysis = engine.analyze(position, Limit(depth=1))
    if motif == "four-three":
        analysis = engine.analyze(position, Limit(nodes=5000))
    found = true_reasons(position, analysis, position.variant.grid.parse(move))
    reason = min((r for r in found if r.motif == motif), key=lambda r: r.why.rank)
    assert words in coaching.reason(reason)
    assert reason.lines
    assert is_true(reason, analysis.moves)


def test_the_independent_check_can_say_no():
    position = cases.placed("gomoku", "g8 h8", "e8 k8")
    reason = advice(position)._replace(why=Why.OPEN_THREE, move=position.variant.grid.parse("j8"))
    assert not is_true(reason._replace(move=0), dict.fromkeys(position.legal_moves, reason.value))
    boxed_in = cases.placed("gomoku", "g8 h8", "e8 j8 f8")
    reason = reason._replace(position=boxed_in, move=position.variant.grid.parse("i8"))
    assert not is_true(reason, dict.fromkeys(boxed_in.legal_moves, reason.value))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["gomoku", "gomoku-standard", "renju", "ultimate"])
def test_all_that_is_said_of_any_move_is_true(game):
    seen, rng = set(), Random(1)
    for seed in range(10):
        if game == "ultimate":
            positions = cases.random_game(game, seed)[0][10:-1:6]
        else:
            positions = [cases.crowded(game, seed, 12 + seed, 0.55, side=7)]
        for position in positions:
            analysis = engine.analyze(position, Limit(depth=1))
            near = position.legal_moves if game == "ultimate" else list(analysis.moves)[:12]
            for move in map(position.variant.grid.parse, rng.sample(near, min(6, len(near)))):
                for reason in true_reasons(position, analysis, move):
                    if reason.why not in VAGUE:
                        assert is_true(reason, analysis.moves), reason
                        assert name_of(reason) in coaching.reason(reason)
                        seen.add(reason.why)
    assert len(seen) >= (18 if game == "ultimate" else 8), seen


@pytest.mark.slow
def test_a_forced_win_is_given_whole():
    motifs = set()
    for position in [*cases.gomoku_wins()[::12], *(p for p, _ in cases.renju_wins()[::6])]:
        reason = hint(position, Limit(nodes=400_000))
        assert played(position, reason.forced_win)[-1].result == position.to_move
        assert is_true(reason, {name_of(reason): reason.value}), reason
        motifs.add(reason.motif)
    assert "run-of-fours" in motifs


def test_the_one_move_left_is_searched_before_it_is_called_a_defence():
    moves = (
        "h7 e3 d9 b7 d1 c3 h8 f5 i4 h1 f3 g9 a9 a7 a2 b6 f9 g7 c2 h5 e5 d5 b5 f6 i7 g1 b1 f1 h3 d7 "
        "c1 i1 a6 b9 e7 e2 e6 f7 b8 d4 a3 c7 c4 e8 e4 d3 f8 i6 g8 h9"
    )
    reason = advice(tictactoe.position("ultimate", moves))
    assert (name_of(reason), reason.value.value) == ("d8", "loss")
    assert "O can force a win" in coaching.reason(reason)


@pytest.mark.parametrize(
    ("position", "tries"),
    [
        (tictactoe.position("gomoku", OPEN_FOUR), "g8 l8"),
        (tictactoe.position("7x7k4", "c4 a1 d4 a7 e4"), "b4 f4"),
        # Two open threes, and a four of one's own that would only put the end off.
        (cases.placed("gomoku", "a1 a2 a3", "f8 g8 h8 h9 h10"), "e8 i8 h7 h11"),
        (tictactoe.position("gomoku", TWO_THREES), "j9 i10 m10 h7 l11"),
    ],
)
def test_a_lost_position_gets_the_move_that_a_person_would_try(position, tries):
    limit, grid = Limit(nodes=40_000), position.variant.grid
    moves = {name_of(advice(position)), engine.solve(position, limit).move}
    for level in (Level.HARD, Level.BEST):
        moves.add(grid.name(engine.choose_move(position, level, limit, Random(1))))
    assert moves <= set(tries.split())


@pytest.mark.parametrize(("game", "move"), [("gomoku", "h8"), ("renju", "h8"), ("9x9k5", "e5")])
def test_an_empty_board_gets_its_centre(game, move):
    reason = hint(tictactoe.position(game), Limit(nodes=3000))
    assert (name_of(reason), reason.motif) == (move, "centre")


def test_the_hint_command(capsys):
    assert main(["hint", "--moves", "a1 b2 c3 a3", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["move"], found["motif"], len(found["line"])) == ("c1", "fork", 3)
    assert sorted(found["cells"]) == ["a1", "b1", "c1", "c2", "c3"]
    assert main(["hint", "--board", "x.o/.o./x.x x"]) == 0
    assert capsys.readouterr().out.endswith("wins the game.\n")
    assert main(["hint", "--moves", "a1 b1 a2 b2 a3"]) == 2
    assert "The game is over" in capsys.readouterr().err


def test_a_hint_is_outdated_once_its_move_is_proven_to_lose():
    position = tictactoe.position("gomoku", "h8 a1 i8 a15 j8")
    proven = engine.analyze(position, Limit(depth=3))
    guess = engine.MoveValue(engine.Value.UNPROVEN, score=0.0)
    reason = best_reason(position, proven)._replace(value=guess)
    assert is_outdated(reason._replace(move=position.variant.grid.parse("o1")), proven)
    assert not is_outdated(reason._replace(value=engine.MoveValue(engine.Value.LOSS, 8)), proven)


def test_the_terminal_gives_the_idea_first_on_a_big_board(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("hint\nhint\n"))
    assert main(["play", "--game", "gomoku", "--two-players", "--moves", OPEN_FOUR]) == 0
    idea, move = capsys.readouterr().out.split("Type hint again for the move.")
    assert (idea.endswith("X has a four. "), "blocks X's four" in move) == (True, True)

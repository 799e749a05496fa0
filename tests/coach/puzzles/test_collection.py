import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.puzzle_proofs import doubts, minimax
from tests.running import run
from tictactoe import paths
from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles import (
    DIFFICULTIES,
    GAMES,
    Flaw,
    Refutation,
    Task,
    find_puzzle,
    puzzles_of,
    read_row,
    write_row,
)
from tictactoe.coach.puzzles.composer import graded
from tictactoe.errors import RecordError
from tictactoe.rules import find_variant

CLASSIC = find_variant("classic")
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def shipped(name, **wanted):
    puzzles = puzzles_of(find_variant(name))
    return [p for p in puzzles if all(getattr(p, key) == value for key, value in wanted.items())]


def test_there_are_two_thousand_in_under_a_megabyte():
    assert sum(len(puzzles_of(game)) for game in GAMES) >= 2000
    assert sum(f.stat().st_size for f in paths.bundled("resources", "puzzles").iterdir()) < 10**6


@pytest.mark.parametrize("name", ["gomoku", "gomoku-standard", "renju"])
def test_five_hundred_for_each_rule_of_five_with_every_kind(name):
    kinds = [Motif.RUN_OF_FOURS, Motif.RUN_OF_THREATS, *[Motif.FOUL] * (name == "renju")]
    assert len(shipped(name)) >= 500
    assert min(len(shipped(name, motif=motif)) for motif in kinds) >= 20
    assert len(shipped(name, goal=Task.HOLD)) >= 20


@pytest.mark.parametrize("name", ["gomoku", "ultimate"])
def test_fifty_at_each_difficulty(name):
    assert min(len(shipped(name, difficulty=step)) for step in DIFFICULTIES) >= 50


@pytest.mark.parametrize(
    ("name", "motifs"),
    [
        ("classic", [Motif.WIN, Motif.BLOCK, Motif.FORK, Motif.STOP_FORK]),
        ("gomoku", [Motif.OPEN_FOUR, Motif.FOUR_THREE, Motif.STOP_THREE, Motif.RUN_OF_FOURS]),
        ("ultimate", [Motif.SEND]),
    ],
)
def test_a_beginners_ideas_have_easy_puzzles(name, motifs):
    counts = Counter(puzzle.motif for puzzle in shipped(name) if puzzle.difficulty <= 3)
    assert [motif for motif in motifs if counts[motif] < 5] == []


@every_game
def test_each_game_has_both_goals_and_no_mirror_images(game):
    puzzles = puzzles_of(game)
    assert {puzzle.goal for puzzle in puzzles} == set(Task)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert find_puzzle(puzzles[-1].id) is puzzles[-1]


@pytest.mark.slow
@every_game
def test_a_tempting_move_that_loses_is_shown_to_the_end(game):
    losing = [puzzle for puzzle in puzzles_of(game) if puzzle.tempting.flaw is Flaw.LOSES]
    assert [p.id for p in losing if not p.position.after_moves(p.tempting.line).outcome] == []


@pytest.mark.slow
@every_game
def test_a_sample_is_proven_again_and_graded_as_the_code_would(game):
    big = game.five_rule is not None
    for puzzle in Random(14).sample(puzzles_of(game), 4 if big else 20):
        assert doubts(puzzle) == [], puzzle.id
        assert graded(puzzle) == puzzle
        assert read_row(write_row(puzzle)) == puzzle


@pytest.mark.parametrize("name", ["classic", "ultimate"])
def test_the_proofs_notice_a_false_puzzle(name):
    win = shipped(name, goal=Task.WIN, moves=2)[0]
    wrong = win.tempting.line[0]
    assert "each answer wins in time" in doubts(replace(win, answers=(*win.answers, wrong)))
    assert doubts(replace(win, tempting=Refutation(Flaw.LOSES, win.line)))
    hold = shipped(name, goal=Task.HOLD)[0]
    swapped = replace(hold, line=hold.tempting.line[:1], answers=hold.tempting.line[:1])
    assert {"every other move loses", "the answers hold"} <= set(doubts(swapped))


@pytest.mark.parametrize("opening", ["a1", "b1", "b2"])
def test_classic_has_the_reply_to_each_opening(opening):
    position = CLASSIC.start().play(opening)
    puzzle = find_puzzle(replace(puzzles_of(CLASSIC)[0], board=position.board).id)
    safe = [m for m in position.moves() if not minimax(CLASSIC, position.after(m).board, "x", 9)]
    assert (puzzle.goal, len(puzzle.answers)) == (Task.HOLD, len(safe))


def identity(name, moves):
    position = find_variant(name).start()
    for move in moves.split():
        position = position.play(move)
    return replace(puzzles_of(position.variant)[0], board=position.board).id


@pytest.mark.parametrize(
    ("name", "moves", "mirrored", "other"),
    [
        ("classic", "a1 b1", "c3 c2", "a1 b3"),
        ("vanishing", "a1 b2 b1", "a1 b2 a2", "b1 b2 a1"),
        ("ultimate", "e5 d6", "e5 f4", "e5 e6"),
        ("gomoku", "h8 i9 i7", "h8 g7 i7", "h8 i9 g7"),
    ],
)
def test_an_id_follows_from_the_position_in_any_mirror(name, moves, mirrored, other):
    assert identity(name, moves) == identity(name, mirrored) != identity(name, other)


def test_ids_never_change_since_progress_is_stored_under_them():
    assert identity("classic", "b2") == "classic-616a4554e803"


def test_other_games_have_no_puzzles():
    assert puzzles_of(find_variant("7x7k5")) == ()
    assert find_puzzle("7x7k5-0123") is find_puzzle("") is None


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [("\t.*", ""), ("classic", "chess"), ("\t1\t", "\t9\t"), ("exact", "?"), ("[abc][123]", "z9")],
)
def test_a_damaged_row_is_refused(pattern, damage):
    with pytest.raises(RecordError, match="is not a puzzle"):
        read_row(re.sub(pattern, damage, write_row(puzzles_of(CLASSIC)[0])))


@pytest.mark.slow
def test_every_stored_line_and_tempting_move_is_judged_without_kernels():
    code = """
import sys
from tictactoe.coach.puzzles import *
from tictactoe.engine import Limit
from tictactoe.phrases.puzzles import judgement, task
for puzzle in (puzzle for game in GAMES for puzzle in puzzles_of(game)):
    attempt = Attempt.at(puzzle)
    wrong = attempt.judge(puzzle.tempting.line[0], Limit())
    assert wrong.ruling is Ruling.WRONG and judgement(wrong) and task(puzzle)
    for move in puzzle.line[::2]:
        attempt = attempt.judge(move, Limit()).attempt
    assert attempt.solved and attempt.played == puzzle.line
print("numba" in sys.modules)
"""
    done = run(python=code)
    assert (done.stdout, done.stderr) == ("False\n", "")

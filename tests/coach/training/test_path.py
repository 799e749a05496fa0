"""The path's positions against the search, and its promise against every possible opponent."""

from dataclasses import replace
from functools import cache

import pytest

from tictactoe import engine
from tictactoe.coach.puzzles import Flaw, Ruling, Task
from tictactoe.coach.solver import Solver
from tictactoe.coach.training import ideas
from tictactoe.coach.training.ideas import Idea, first_that_fits
from tictactoe.coach.training.path import PATH, part_of
from tictactoe.engine import Goal, Limit, Query, Value
from tictactoe.game.record import GameRecord
from tictactoe.rules import Mark, find_variant

CLASSIC = find_variant("classic")
GAMES = [lesson for lesson in PATH if lesson.idea is Idea.WHOLE_GAME]
PUZZLES = [lesson for lesson in PATH if lesson not in GAMES and not lesson.is_drill]


def ends(player):
    """The winners that can come of following the ideas, and the ideas that this takes."""
    used = set()

    @cache
    def winners(position):
        if position.outcome:
            return {position.outcome.winner}
        moves = position.moves()
        if position.to_move is player:
            idea, moves = first_that_fits(position)
            used.add(idea)
        return set().union(*(winners(position.after(move)) for move in moves))

    return winners(CLASSIC.start()), used


@pytest.mark.parametrize("player", Mark)
def test_whoever_follows_the_ideas_cannot_lose(player):
    winners, used = ends(player)
    assert winners == {player, None}
    assert used - {Idea.ANY_CELL} <= {lesson.idea for lesson in part_of(PATH[0])}


def test_without_the_step_on_two_forks_the_promise_would_be_false(monkeypatch):
    monkeypatch.setattr(ideas, "_diverts", lambda position, cell: False)
    assert Mark.X in ends(Mark.O)[0]


@pytest.mark.parametrize("lesson", [one for one in PUZZLES if one.puzzle.variant == CLASSIC])
def test_a_classic_step_is_solved_by_its_idea_and_by_nothing_else(lesson):
    attempt = lesson.begin()
    rulings = {move: attempt.judge(move, Limit()).ruling for move in attempt.position.moves()}
    accepted = tuple(m for m in rulings if rulings[m] in (Ruling.RIGHT, Ruling.SOLVED))
    assert first_that_fits(attempt.position) == (lesson.idea, accepted)


@pytest.mark.parametrize("lesson", PUZZLES, ids=lambda lesson: lesson.idea)
def test_the_search_proves_each_step(lesson):
    puzzle, solver = lesson.puzzle, Solver(Limit(nodes=300_000))
    position, me = puzzle.position, puzzle.position.to_move
    if puzzle.goal is Task.WIN:
        for line in (puzzle.line, *lesson.others):
            attempt = lesson.begin()
            for move in line[::2]:
                attempt = attempt.known(move).attempt
            assert (attempt.played, attempt.position.outcome.winner) == (line, me)
            # Each move keeps the win, and each reply puts it off for as long as any could.
            for ply in range(len(line)):
                here, left = position.after_moves(line[:ply]), len(puzzle.line) - ply
                assert solver.wins_within(here, None, me, left)
                assert left < 3 or solver.wins_within(here, None, me, left - 2) is False
    else:
        values = solver.search(position, Goal.EVERY_MOVE).moves
        alive = {name for name in values if values[name].value is not Value.LOSS}
        assert alive == set(puzzle.variant.grid.names(puzzle.answers))
    flaw, line = puzzle.tempting
    GameRecord.replay(position, line)
    if flaw is Flaw.LOSES:
        assert position.after_moves(line).outcome.winner is me.other
        assert solver.wins_within(position.after(line[0]), line[1], me.other, len(line) - 1)
    elif flaw is Flaw.DRAWS:
        assert solver.search(position.after_moves(line)).value is Value.DRAW
    else:
        assert (
            solver.wins_within(position.after_moves(line), None, me, len(puzzle.line) - 2) is False
        )


@pytest.mark.parametrize("lesson", GAMES)
def test_a_whole_game_refuses_just_the_losing_moves_and_always_ends_in_a_draw(lesson):
    waiting, finished, seen = [lesson.begin()], 0, set()
    while waiting:
        attempt = waiting.pop()
        # The id is the same for a mirror image.
        if (image := replace(lesson.puzzle, board=attempt.position.board).id) in seen:
            continue
        seen.add(image)
        values = engine.analyze(attempt.position, Limit(), Query(Goal.EVERY_MOVE)).moves
        assert values[CLASSIC.grid.name(attempt.line[0])].value is Value.DRAW
        for move in attempt.position.moves():
            judged = attempt.judge(move, Limit())
            loses = values[CLASSIC.grid.name(move)].value is Value.LOSS
            assert (judged.ruling is Ruling.WRONG) == loses
            if judged.ruling is Ruling.RIGHT:
                waiting.append(judged.attempt)
            elif judged.ruling is Ruling.SOLVED:
                assert judged.attempt.position.result == "draw"
                finished += 1
    assert finished > 3


def test_a_drill_accepts_just_the_moves_that_do_what_it_asks():
    def accepted(lesson):
        attempt = lesson.begin()
        solving = (m for m in attempt.position.moves() if attempt.known(m).ruling is Ruling.SOLVED)
        return {move: attempt.position.after(move).regions() for move in solving}

    sending, winning = (accepted(lesson) for lesson in PATH if lesson.is_drill)
    sent = [[str(r.name) for r in regions if r.playable] for regions in sending.values()]
    assert (len(sent), "top right" in sent[0][0], sent) == (9, True, sent[:1] * 9)
    assert [[r.owner for r in regions if r.owner] for regions in winning.values()] == [[Mark.X]]

"""The tree, and looking through it."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.playing import O_WINS, X_WINS, cells, counted, moves_of, play, stored, try_out
from tictactoe import paths
from tictactoe.play.tree import Node
from tictactoe.settings import Opponent


def path_of(referee):
    return " ".join(referee.record.variant.grid.names(referee.study.cursor.path))


def test_an_edit_shares_the_rest_of_the_tree_and_no_depth_is_too_deep():
    line = tuple(range(20_000))
    tree = Node().with_line(line).with_line((7, 8))
    edited = tree.with_line((7, 9), first=True)
    assert (edited.mainline(), edited.size) == ((7, 9), 20_003)
    assert edited.child(0) is tree.child(0)
    assert edited.without((7,)) == Node().with_line(line) != tree


def test_undone_moves_become_a_variation_once_another_is_played(make_referee):
    referee = make_referee()
    play(referee, "b2 a1 c3 a3")
    referee.undo()
    assert referee.record.written_tree.size == 2
    play(referee, "c1")
    tree = referee.record.written_tree
    assert tree.mainline() == cells(referee, "b2 a1 c1")
    assert tree.at(cells(referee, "b2 a1 c3 a3"))


def test_a_move_tried_at_the_end_of_an_open_game_is_not_played(make_referee):
    referee = make_referee()
    play(referee, "b2 a1")
    referee.study.begin()
    try_out(referee, 2, "c3 a3 a2")
    referee.study.end()
    assert (moves_of(referee), referee.can_redo, referee.record.assisted) == ("b2 a1", False, True)


def test_walking_the_tree(make_referee):
    referee = make_referee()
    study = referee.study
    play(referee, X_WINS)
    try_out(referee, 1, "b2 c3")
    try_out(referee, 1, "c1 c2 c3")
    for step, reached in (
        (lambda: study.go(study.neighbour(-1)), "a1 b2"),
        (study.go_to_end, "a1 b2 c3"),
        (lambda: study.go(()), ""),
        (study.step_forward, "a1"),
        (study.step_forward, "a1 b2"),
        (lambda: study.go(study.neighbour(-1)), "a1 b1"),
        (study.go_to_end, X_WINS),
    ):
        step()
        assert path_of(referee) == reached
    assert study.neighbour(-1) is None


def test_deleting_is_undone_and_a_later_comment_stays(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    try_out(referee, 1, "b2 c3")
    referee.study.step_back()
    referee.study.delete_variation()
    referee.study.set_comment(cells(referee, "a1"), "Corner")
    assert (referee.record.tree.size, path_of(referee)) == (5, "a1")
    referee.undo()
    tree = referee.record.tree
    assert (tree.size, tree.children[0].comment, path_of(referee)) == (7, "Corner", "a1 b2")
    referee.redo()
    assert referee.record.tree.size == 5


def test_a_new_main_line_for_a_played_game_is_a_copy_until_it_is_undone(make_referee):
    referee = make_referee()
    play(referee, O_WINS)
    try_out(referee, 4, "a3")
    referee.study.make_main_line()
    assert (moves_of(referee), referee.record.result) == (X_WINS, "x")
    assert (stored(referee), counted(referee)) == ([X_WINS, O_WINS], [(0, 0, 0, 1)])
    referee.undo()
    assert (moves_of(referee), stored(referee)) == (O_WINS, [O_WINS])


STEPS = ["begin", "end", "step_back", "step_forward", "go_to_end", "delete_variation"]
STEPS += ["undo", "redo", "neighbour", "comment", "review", "help", "reopen"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(STEPS) | st.integers(0, 8), min_size=5, max_size=60), st.booleans())
def test_no_looking_back_analysing_or_reviewing_changes_a_finished_game(make_referee, steps, two):
    for file in paths.library_file().parent.glob("*"):
        file.unlink()
    referee = make_referee(opponent=Opponent.HUMAN if two else Opponent.COMPUTER)
    study = referee.study
    play(referee, O_WINS)

    def facts():
        match, library = referee.record, referee.library
        line = match.moves, match.tree.mainline(), match.outcome, match.assisted
        return line, library.entries(None, 9), library.tallies()

    before = facts()
    for step in steps:
        if isinstance(step, int):
            if not study.cursor.position.refusal(step):
                study.try_move(step)
        elif step in ("undo", "redo"):
            if study.active:
                getattr(referee, step)()
        elif step == "neighbour":
            study.go(study.neighbour(1) or ())
        elif step in ("comment", "review"):
            getattr(study, f"set_{step}")(study.cursor.path, step)
        elif step == "help":
            referee.note_help()
        elif step == "reopen":
            referee.open(referee.library.reopen(1))
        else:
            getattr(study, step)()
        assert facts() == before
        assert referee.record.tree.at(study.cursor.path)
    referee.library.close()

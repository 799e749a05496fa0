"""The tree, and looking through it."""

from tests.playing import O_WINS, X_WINS, cells, counted, editor_of, moves_of, play, stored, try_out
from tictactoe.game.tree import Node
from tictactoe.storage.search import Filter


def path_of(editor):
    return " ".join(editor.record.variant.grid.names(editor.cursor.path))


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
    assert referee.game.written.tree.size == 2
    play(referee, "c1")
    tree = referee.game.written.tree
    assert tree.mainline() == cells(referee, "b2 a1 c1")
    assert tree.at(cells(referee, "b2 a1 c3 a3"))


def test_a_move_tried_at_the_end_of_an_open_game_is_not_played(make_referee):
    referee = make_referee()
    play(referee, "b2 a1")
    try_out(editor_of(referee), 2, "c3 a3 a2")
    assert (moves_of(referee), referee.can_redo, referee.game.record.tree.size) == (
        "b2 a1",
        False,
        5,
    )


def test_walking_the_tree(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    editor = try_out(try_out(editor_of(referee), 1, "b2 c3"), 1, "c1 c2 c3")
    for step, reached in (
        (lambda: editor.go(editor.neighbour(-1)), "a1 b2"),
        (lambda: editor.step(9), "a1 b2 c3"),
        (lambda: editor.go(()), ""),
        (lambda: editor.step(1), "a1"),
        (lambda: editor.step(1), "a1 b2"),
        (lambda: editor.go(editor.neighbour(-1)), "a1 b1"),
        (lambda: editor.step(9), X_WINS),
    ):
        step()
        assert path_of(editor) == reached
    assert editor.neighbour(-1) is None


def test_deleting_is_undone_and_a_later_comment_stays(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    editor = try_out(editor_of(referee), 1, "b2 c3")
    editor.step(-1)
    editor.delete_variation()
    editor.annotate(cells(referee, "a1"), comment="Corner")
    assert (referee.game.record.tree.size, path_of(editor)) == (5, "a1")
    editor.undo()
    tree = referee.game.record.tree
    assert (tree.size, tree.children[0].comment, path_of(editor)) == (7, "Corner", "a1 b2")
    editor.redo()
    assert referee.game.record.tree.size == 5


def test_a_new_main_line_for_a_played_game_is_a_study_until_it_is_undone(make_referee):
    referee = make_referee()
    play(referee, O_WINS)
    editor = try_out(editor_of(referee), 4, "a3")
    editor.make_main_line()
    assert (editor.record.result, moves_of(referee)) == ("x", O_WINS)
    assert (stored(referee), counted(referee)) == ([X_WINS, O_WINS], [(0, 0, 0, 1)])
    [opening] = referee.library.continuations(editor.record.start, Filter())
    assert (opening.games, opening.o) == (1, 1)
    editor.undo()
    assert (editor.record.result, stored(referee)) == ("o", [O_WINS])

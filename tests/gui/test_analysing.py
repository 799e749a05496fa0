"""Variations, comments, and positions that are set up."""

import sqlite3
from contextlib import closing

import pytest
from PyQt6 import sip
from PyQt6.QtCore import Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QTreeWidgetItemIterator

from tests.playing import counted, stored
from tictactoe import paths
from tictactoe.gui import model
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.desktop import storage
from tictactoe.gui.window import MainWindow
from tictactoe.level import Level

LOST = "a1 b2 c3 a3 c1 a2 b1"


def rows(app):
    walker = QTreeWidgetItemIterator(app.window.panel.contents.movesPanel.moveList)
    found = []
    while row := walker.value():
        found.append(" ".join(f"{row.text(0)} {row.text(1)}".split()))
        walker += 1
    return found


def lose(app):
    while not app.referee.record.result:
        app.click(app.referee.record.position.legal_moves[0])
        app.wait_for_reply()
    return app.moves


def test_a_move_tried_after_a_review_leaves_the_loss_and_its_grades(launch):
    app = launch(level=Level.BEST)
    game = lose(app)
    app.buttons["Review"].click()
    app.wait(lambda: app.window.stage.reviewer.complete and app.referee.study.active)
    grades = dict(app.window.stage.reviewer.moves)
    app.do("Earlier")
    for _ in range(2):
        app.click(app.referee.study.cursor.position.legal_moves[-1])
    assert app.status.startswith("A variation.")
    app.wait(lambda: app.window.board.scene.overlay.values and "Expected:" in app.status)
    app.do("Back")
    assert (app.path, app.window.board.scene.overlay.values) == (game, None)
    assert (stored(app.referee), counted(app.referee)) == ([game], [(0, 0, 0, 1)])
    app.window.close()
    kept = launch().window.stage.reviewer.moves
    assert {n: move.grade for n, move in kept.items()} == {n: m.grade for n, m in grades.items()}


def test_a_starred_move_is_tried_in_place_of_the_blunder(launch):
    app = launch()
    app.paste(LOST)
    app.do("Review")
    app.wait(lambda: app.window.board.scene.overlay.fault)
    app.click("b1")
    assert (app.path, app.moves) == ("a1 b2 c3 b1", LOST)


def test_the_computer_never_plays_into_a_line_that_was_kept(launch):
    app = launch(level=Level.BEST)
    lose(app)
    app.do("First")
    app.click("b2")
    app.do("MainLine")
    assert app.window.noticeLabel.text().startswith("This is a copy")
    app.do("Back")
    assert (app.moves, app.model.thinking, app.referee.session.score) == ("b2", False, (0, 1, 0))
    app.window.close()
    again = launch()
    assert (again.moves, again.model.thinking) == ("b2", False)
    again.model.reopen(2)
    assert (again.moves, again.model.thinking) == ("b2", False)


def test_analysing_a_game_in_progress_moves_both_sides_and_returns(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 600_000)
    app.click("b2")
    app.do("Analyze")
    app.click("a1", "c3")
    assert (app.marks, app.model.thinking) == ({"b2": "X", "a1": "O", "c3": "X"}, False)
    app.buttons["Back to the game"].click()
    assert (app.marks, app.model.thinking) == ({"b2": "X"}, True)


def test_the_tree_is_listed_walked_edited_and_commented(launch):
    app = launch()
    app.paste("b2 a1 c3 (2. c1 a3) a3")
    app.do("Moves")
    assert rows(app) == [
        "Start",
        "1. X b2",
        "2. O a1",
        "3. X c3",
        "↳ 3. X c1",
        "4. O a3",
        "4. O a3",
    ]
    app.press("Up")
    assert app.path == "b2 a1 c1 a3"
    panel = app.window.panel.contents.movesPanel
    QTest.keyClicks(panel.commentEdit, "<b>Forced")
    app.do("PreviousVariation")
    assert (app.path, panel.commentEdit.toPlainText()) == ("b2 a1 c3", "")
    app.do("NextVariation")
    panel.mainLineButton.click()
    assert (app.moves, rows(app)[-1]) == ("b2 a1 c1 a3", "4. O a3 <b>Forced")
    app.do("PreviousVariation")
    app.do("NextVariation")
    panel.deleteButton.click()
    app.do("CopyGame")
    assert QApplication.clipboard().text().endswith("1. b2 a1 2. c1 a3 {<b>Forced}\n")
    app.do("Undo")
    app.do("Undo")
    assert (app.moves, app.referee.record.tree.size) == ("b2 a1 c3 a3", 6)


def test_play_from_here_is_a_new_game_against_the_computer(launch):
    app = launch(two_players=True)
    app.click("b2", "a1", "c3")
    app.do("Earlier")
    app.do("Earlier")
    app.do("PlayFromHere")
    app.click("a3")
    app.wait_for_reply()
    assert (len(app.marks), app.referee.record.seats.you) == (3, "o")
    assert "b2 a1 c3" in stored(app.referee)


def test_move_numbers_are_optional_and_follow_a_vanishing_mark(launch):
    app = launch()
    app.paste('[Game "vanishing"] a1 a2 b2 c3 c2 b1 b3 a1')
    assert app.window.board.scene.numbers is None
    app.do("Numbers")
    numbers = app.window.board.scene.numbers
    assert (sorted(numbers.values()), numbers[6]) == ([3, 4, 5, 6, 7, 8], 8)


def test_a_position_is_set_up_by_mouse_and_keys_and_played(launch):
    app = launch(level=Level.BEST)
    app.do("SetUp")
    app.click("a1", "a2", "a3")
    app.press("C", "1", "O", "Up", "O", "Up", "O")
    assert app.status == "Both sides have a line, which cannot happen."
    assert not app.buttons["Play it"].isEnabled()
    app.press("Delete")
    app.click("a3", "b2")
    app.do("Undo")
    app.window.bar.sideBox.setCurrentIndex(1)
    app.window.bar.sideBox.activated.emit(1)
    app.buttons["Play it"].click()
    assert (app.referee.record.start.board, app.window.bar) == (".../x.o/x.o o", None)
    app.click("c3")
    assert (app.status, counted(app.referee)) == ("You win!", [])


@pytest.mark.parametrize(
    ("game", "moves"), [("ultimate", "e5 d6"), ("vanishing", "c1 a2 b2 c3 a1 b1"), ("renju", "h8")]
)
def test_setting_up_starts_from_the_position_on_show_with_all_its_state(game, moves, launch):
    app = launch()
    app.paste(f'[Game "{game}"] {moves}')
    board = app.referee.record.position.board
    app.do("SetUp")
    app.buttons["Search"].click()
    assert (app.referee.record.start.board, app.referee.study.analysing) == (board, True)
    panel = app.window.panel.lab.search
    app.wait(lambda: panel.trace)
    assert panel.trace.position.board == board


def test_back_from_a_set_up_position_is_the_game_and_redo_is_the_position_again(launch):
    app = launch()
    app.click("b2")
    app.wait_for_reply()
    game = app.referee.session
    app.do("SetUp")
    app.buttons["Analyse"].click()
    assert app.referee.record.is_set_up
    app.buttons["Back to the game"].click()
    assert (app.referee.session, app.referee.study.active) == (game, False)
    app.do("Redo")
    assert app.referee.record.start.board == game.record.position.board


def test_the_computer_waits_for_the_set_up_and_cancel_goes_back(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 600_000)
    app.click("b2")
    app.do("SetUp")
    app.click("a1")
    assert not app.model.thinking
    app.do("Back")
    assert (app.marks, app.model.thinking) == ({"b2": "X"}, True)


@pytest.mark.parametrize("actions", ["Review TryAgain", "Moves New", "Moves Analyze"])
def test_the_keyboard_reaches_the_board_after_an_action(actions, launch):
    app = launch(two_players=True)
    app.paste(LOST)
    for action in actions.split():
        app.do(action)
        app.wait(lambda: not app.window.stage.reviewer.running)
    assert QApplication.focusWidget().parent() is app.window.board


def test_an_urgent_request_goes_first_and_the_other_runs_again(launch):
    app, log = launch(), []

    def slow(limit, _):
        log.append("slow")
        while "hint" not in log:
            limit.stop.check()
        limit.stop.check()

    request = app.model.analysis[Priority.REVIEW]
    request.start(slow)
    app.wait(lambda: log)
    app.model.analysis[Priority.HINT].start(lambda *_: log.append("hint"))
    app.wait(lambda: not request.busy)
    assert log == ["slow", "hint", "slow"]


def test_the_window_stores_its_moves_once_a_lock_is_gone(launch, monkeypatch):
    monkeypatch.setattr(storage, "RETRY_MILLISECONDS", 10)
    app = launch(two_players=True)
    app.click("b2")
    with closing(sqlite3.connect(paths.library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        app.click("a1")
    app.wait(lambda: stored(app.referee) == ["b2 a1"])


def test_saving_writes_what_the_name_says_and_the_notice_ends_with_the_game(launch, tmp_path):
    app = launch(two_players=True)
    app.click("b2")
    app.window.transfers.save_file(tmp_path / "x.psq")
    assert not (tmp_path / "x.psq").exists()
    app.window.transfers.save_file(tmp_path / "tree.png")
    assert (tmp_path / "tree.png").read_bytes().startswith(b"\x89PNG")
    assert app.window.noticeLabel.text().startswith("Saved as tree.png.")
    app.do("New")
    assert app.window.noticeBar.isHidden()


def test_where_several_games_fit_the_window_asks(launch):
    app = launch()
    app.paste("h13h11j13i13i12j11")
    dialog = QApplication.activeModalWidget()
    dialog.setTextValue("Renju")
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert (app.referee.record.variant.name, len(app.marks)) == ("renju", 6)


def test_a_forbidden_cell_says_why_and_shows_its_lines(launch):
    app = launch()
    app.paste('[Game "renju"] g8 a1 i8 a3 h7 a5 h9 a7')
    assert app.cell("h8").accessibleName() == "h8, empty, forbidden"
    app.click("h8")
    assert ("two open threes" in app.status, len(app.window.board.scene.overlay.foul)) == (True, 2)
    assert app.cell("g8").accessibleName() == "g8, Black"
    app.settings(look="marks")
    assert app.cell("g8").accessibleName() == "g8, X"


def test_a_window_that_is_destroyed_with_the_focus_announces_nothing(launch):
    app = launch()
    window, calls = MainWindow(app.window.stage), []
    with app.qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    window.announcer.announce("news")
    window.announcer._hush = lambda: calls.append("hush")
    sip.delete(window)
    assert calls == []

"""Study: variations, comments, and positions that are set up."""

import sqlite3
from contextlib import closing

import pytest
from PyQt6 import sip
from PyQt6.QtCore import QPoint, QPointF, Qt
from PyQt6.QtGui import QWheelEvent
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QTreeWidgetItemIterator

from tests.playing import counted, stored
from tictactoe import paths
from tictactoe.formats.game_text import read_moves
from tictactoe.gui import game_model
from tictactoe.gui.main_window import MainWindow
from tictactoe.gui.study.set_up import SetUpSide
from tictactoe.gui.worker import Job, Priority
from tictactoe.level import Level
from tictactoe.rules import PRESETS

LOST = "a1 b2 c3 a3 c1 a2 b1"


def rows(app):
    walker = QTreeWidgetItemIterator(app.window.study_side().moveList)
    found = []
    while row := walker.value():
        found.append(" ".join(f"{row.text(0)} {row.text(1)}".split()))
        walker += 1
    return found


def lose(app):
    while not app.referee.game.record.result:
        app.click(app.referee.game.record.position.legal_moves[0])
        app.wait_for_reply()
    return app.moves


def test_a_move_tried_after_a_review_leaves_the_loss_and_its_grades(launch):
    app = launch(level=Level.BEST)
    game = lose(app)
    app.review()
    grades = {n: move.grade for n, move in app.study.reviewer.moves.items()}
    app.do("Earlier")
    for _ in range(2):
        app.click(app.study.editor.cursor.position.legal_moves[-1])
    assert app.status.startswith("A variation.")
    app.wait(
        lambda: app.overlay.values and app.window.study_side().candidateList.topLevelItemCount()
    )
    app.do("Back")
    assert (app.place, app.path, app.overlay.values) == ("Play", game, None)
    assert (stored(app.referee), counted(app.referee)) == ([game], [(0, 0, 0, 1)])
    app.window.close()
    again = launch()
    again.do("Study")
    assert {n: move.grade for n, move in again.study.reviewer.moves.items()} == grades != {}


def test_a_new_main_line_makes_a_study_and_leaves_a_resigned_game_as_it_was(launch):
    app = launch(two_players=True)
    app.referee.start_from(read_moves("a1", PRESETS[0]).record)
    app.click("b1", "a2", "b2")
    app.do("Resign")
    app.do("Earlier")
    app.click("c3")
    app.do("MainLine")
    assert app.notice.startswith("This is a new study")
    app.do("Back")
    assert (app.moves, app.referee.game.record.result) == ("a1 b1 a2 b2", "o")
    assert stored(app.referee) == ["a1 b1 a2 b2", "a1 b1 a2 c3"]


def test_nobody_answers_a_study_however_it_is_opened(launch):
    app = launch()
    app.paste("b2 a1")
    app.window.close()
    again = launch()
    again.library().openButton.click()
    again.click("c3")
    assert (again.place, again.moves, again.model.thinking) == ("Study", "b2 a1 c3", False)
    again.do("Earlier")
    again.do("Play")
    again.do("Study")
    assert again.marks == {}
    again.window.study_side().lastButton.click()
    assert (again.moves, again.path) == ("b2 a1 c3", "b2 a1")


def test_a_file_opened_twice_is_listed_once_with_its_review(launch, tmp_path):
    app, file = launch(), tmp_path / "lost.ttt"
    file.write_text(LOST)
    app.window.transfers.open_file(str(file))
    app.review()
    app.window.transfers.save_file(tmp_path / "copy.ttt")
    for name in ("lost.ttt", "copy.ttt"):
        app.do("New")
        app.window.transfers.open_file(str(tmp_path / name))
        assert (stored(app.referee), app.study.reviewer.complete) == ([LOST], True)


def test_moves_tried_on_an_empty_board_are_no_part_of_the_game(launch):
    app = launch()
    app.do("Study")
    app.click("b2", "a1")
    app.do("Back")
    assert (app.marks, app.referee.game.assisted, app.referee.game.is_blank) == ({}, False, True)


def test_the_wheel_steps_through_the_moves(launch):
    app = launch()
    app.paste(LOST)
    for turned, path in ((240, "a1 b2 c3 a3 c1"), (-60, "a1 b2 c3 a3 c1"), (-60, LOST[:-3])):
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase(0), False
        event = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, turned), *keys)
        QApplication.sendEvent(app.window.board, event)
        assert app.path == path


def test_a_huge_comment_is_kept_whole_but_never_laid_out(launch):
    app, word = launch(), "w" * 1_000_000
    app.paste(f"b2 {{{word}}}")
    edit = app.window.study_side().commentEdit
    assert (edit.isReadOnly(), len(edit.toPlainText()) < 11_000) == (True, True)
    app.do("First")
    QApplication.clipboard().setText(word)
    edit.paste()
    assert (edit.toPlainText(), app.notice) == ("", "A comment can hold 10,000 characters.")
    assert app.referee.library.open(1).record.tree.children[0].comment == word


def test_analysing_a_game_in_progress_moves_both_sides_and_returns(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 600_000)
    app.click("b2")
    app.do("Study")
    app.click("a1", "c3")
    assert (app.marks, app.model.thinking) == ({"b2": "X", "a1": "O", "c3": "X"}, False)
    app.do("Back")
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
    panel = app.window.study_side()
    QTest.keyClicks(panel.commentEdit, "<b>Forced")
    app.do("PreviousVariation")
    assert (app.path, panel.commentEdit.toPlainText()) == ("b2 a1 c3", "")
    app.do("NextVariation")
    panel.mainLineTool.click()
    assert (app.moves, rows(app)[-1]) == ("b2 a1 c1 a3", "4. O a3 <b>Forced")
    app.do("PreviousVariation")
    app.do("NextVariation")
    panel.deleteVariationTool.click()
    app.do("CopyGame")
    assert QApplication.clipboard().text().endswith("1. b2 a1 2. c1 a3 {<b>Forced}\n")
    app.do("Undo")
    app.do("Undo")
    assert (app.moves, app.study.editor.record.tree.size) == ("b2 a1 c3 a3", 6)


def test_play_from_here_is_a_new_game_against_the_same_opponent(launch):
    app = launch(two_players=True)
    app.click("b2", "a1", "c3")
    app.do("Earlier")
    app.do("Earlier")
    app.do("PlayFromHere")
    app.click("a3")
    assert (app.place, app.moves, app.referee.game.counts) == ("Play", "b2 a3", False)
    assert stored(app.referee) == ["b2 a1 c3", "b2 a3"]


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
    app.window.findChild(SetUpSide).sideBox.setCurrentIndex(1)
    app.window.findChild(SetUpSide).sideBox.activated.emit(1)
    app.buttons["Play it"].click()
    assert (app.referee.game.record.start.board, app.place) == (".../x.o/x.o o", "Play")
    app.click("c3")
    assert (app.status[:8], counted(app.referee)) == ("You win!", [])


@pytest.mark.parametrize(
    ("game", "moves"), [("ultimate", "e5 d6"), ("vanishing", "c1 a2 b2 c3 a1 b1"), ("renju", "h8")]
)
def test_setting_up_starts_from_the_position_on_show_with_all_its_state(game, moves, launch):
    app = launch()
    app.paste(f'[Game "{game}"] {moves}')
    board = app.window.board.scene.position.board
    app.do("SetUp")
    app.buttons["Study it"].click()
    assert app.study.editor.record.start.board == board
    app.do("Lab")
    panel = app.window.lab_page().search
    app.wait(lambda: panel.trace)
    assert panel.trace.position.board == board


def test_the_computer_waits_for_the_set_up_and_cancel_goes_back(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 600_000)
    app.click("b2")
    app.do("SetUp")
    app.click("a1")
    assert not app.model.thinking
    app.do("Back")
    assert (app.place, app.marks) == ("Study", {"b2": "X"})
    app.do("Back")
    assert app.model.thinking


@pytest.mark.parametrize("actions", ["Review TryAgain", "Moves New", "Moves Play"])
def test_the_keyboard_reaches_the_board_after_an_action(actions, launch):
    app = launch(two_players=True)
    app.paste(LOST)
    for action in actions.split():
        app.do(action)
        app.wait(lambda: not app.study.reviewer.running)
    assert QApplication.focusWidget().parent() is app.window.board


def test_an_urgent_request_goes_first_and_the_other_runs_again(launch):
    app, log = launch(), []

    def slow(limit, _):
        log.append("slow")
        while "hint" not in log:
            limit.stop.check()
        limit.stop.check()

    request = Job(app.model.worker, Priority.REVIEW)
    request.start(slow)
    app.wait(lambda: log)
    Job(app.model.worker, Priority.HINT).start(lambda *_: log.append("hint"))
    app.wait(lambda: not request.busy)
    assert log == ["slow", "hint", "slow"]


def test_the_window_stores_its_moves_once_a_lock_is_gone(launch, monkeypatch):
    monkeypatch.setattr(game_model, "STORE_AGAIN_MS", 10)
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
    assert app.notice.startswith("Saved as tree.png.")
    app.do("New")
    assert app.window.notices.isHidden()


def test_a_forbidden_cell_says_why_and_shows_its_lines(launch):
    app = launch()
    app.paste('[Game "renju"] g8 a1 i8 a3 h7 a5 h9 a7')
    assert app.cell("h8").accessibleName() == "h8, empty, forbidden"
    app.click("h8")
    assert ("two open threes" in app.status, len(app.overlay.threats)) == (True, 2)
    assert app.cell("g8").accessibleName() == "g8, Black"
    app.settings(look="marks")
    assert app.cell("g8").accessibleName() == "g8, X"


def test_a_window_that_is_destroyed_with_the_focus_announces_nothing(launch):
    app = launch()
    window, calls = MainWindow(app.model, app.places), []
    with app.qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    window.announcer.announce("news")
    window.announcer._hush = lambda: calls.append("hush")
    sip.delete(window)
    assert calls == []

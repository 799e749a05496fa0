import re
from xml.etree import ElementTree

import pytest
from PyQt6.QtCore import QRectF, QSignalBlocker, Qt
from PyQt6.QtGui import QImage
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QGraphicsSimpleTextItem,
    QLabel,
)

import tictactoe
from tests.searches import LECTURE, LECTURES_CUT
from tests.students import SLIPS
from tictactoe.engine import Limit
from tictactoe.gui.common import theme
from tictactoe.gui.lab import bots, cards, layout, playback, search
from tictactoe.gui.lab import scene as tree_scene
from tictactoe.gui.lab.layout import Kind
from tictactoe.gui.lab.page import LabPage
from tictactoe.gui.worker import WorkerThread
from tictactoe.lab import experiment
from tictactoe.rules import Mark

LAPTOP = 1366, 680
"""The Lab in a maximised window on a 1366×768 screen."""


class AtOnce(WorkerThread):
    """Runs each job in the test's own thread."""

    def schedule(self, changed):
        if work := changed.work:
            self.last = work
            answer = work(Limit(), changed.progressed.emit)
            changed.work = None
            changed.finished.emit(answer)


@pytest.fixture
def page(qtbot, monkeypatch):
    for module in (search, bots):
        monkeypatch.setattr(module, "WorkerThread", AtOnce)
    qtbot.addWidget(page := LabPage())
    return page


@pytest.fixture
def lab(page):
    def lab(moves="", game="classic", size=LAPTOP):
        page.resize(*size)
        page.set_position(tictactoe.position(game, moves))
        page.show()
        QApplication.processEvents()
        return page.search

    return lab


def scene(panel):
    return panel.options.labBoard.scene


def press(panel, *keys, modifier=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        QTest.keyClick(panel.tree, getattr(Qt.Key, f"Key_{key}"), modifier)


def shown(panel):
    return [item.card for item in panel.tree.tree.cards if item.isVisible()]


def click(panel, card):
    spot = panel.tree.mapFromScene(card.box.center())
    QTest.mouseClick(panel.tree.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def is_in_view(panel, card):
    return QRectF(panel.tree.rect()).contains(panel.tree.viewportTransform().mapRect(card.box))


def painted(panel, monkeypatch):
    texts = []
    for module in (cards, tree_scene):
        monkeypatch.setattr(module, "write", lambda _, box, text, *a, **k: texts.append(text))
    panel.tree.grab()
    callouts = [item for item in panel.tree.items() if isinstance(item, QGraphicsSimpleTextItem)]
    return texts + [line for item in callouts for line in item.text().splitlines()]


def test_the_search_runs_in_a_thread_of_the_labs_own(qtbot):
    qtbot.addWidget(page := LabPage())
    page.set_position(tictactoe.position("classic", LECTURE))
    page.show()
    assert page.search.trace is None
    qtbot.waitUntil(lambda: bool(page.search.trace), timeout=60_000)
    page.shutdown()
    assert page.search.trace.nodes == 28


def test_a_move_on_the_labs_board_starts_a_search_and_can_be_taken_back(lab):
    panel = lab(LECTURE)
    panel.options.labBoard.findChild(QAbstractButton, "a2").click()
    assert panel.trace.position == tictactoe.position("classic", f"{LECTURE} a2")
    panel.options.backButton.click()
    assert panel.trace.position == tictactoe.position("classic", LECTURE)


def test_f11_suits_the_lab_to_a_projector_and_escape_ends_that(page, lab, qtbot):
    panel, heard = lab(LECTURE), []
    page.presenting.connect(heard.append)
    usual = panel.stepLabel.fontMetrics().height()
    with qtbot.waitActive(page):
        page.activateWindow()
    press(panel, "F11")
    assert (panel.sidebar.isVisible(), page.tabs.isVisible()) == (False, False)
    assert panel.stepLabel.fontMetrics().height() > 1.2 * usual
    press(panel, "Escape")
    assert (heard, panel.sidebar.isVisible()) == ([True, False], True)


def test_the_lectures_tree_is_shown_whole_and_keeps_still_while_it_is_replayed(lab):
    panel = lab(LECTURE)
    places = {
        card.number: panel.tree.viewportTransform().mapRect(card.box) for card in shown(panel)
    }
    assert sum(card.kind is not Kind.CUT for card in shown(panel)) == panel.trace.nodes == 28
    assert all(is_in_view(panel, card) for card in shown(panel))
    for _ in range(panel.trace.last_step + 1):
        press(panel, "Period")
        assert all(
            panel.tree.viewportTransform().mapRect(c.box) == places[c.number] for c in shown(panel)
        )


def test_at_a_cut_the_card_shows_that_alpha_has_reached_beta(lab, monkeypatch):
    panel = lab(LECTURE)
    press(panel, *"CCCCCC")
    assert panel.stepSlider.value() == LECTURES_CUT
    assert {"α ≥ β", "0 ≥ −1", "β −1", "MAX", "MIN"} <= set(painted(panel, monkeypatch))
    step = panel.stepSlider.value()
    panel.options.negamaxBox.click()
    texts = painted(panel, monkeypatch)
    assert ("+1 ≥ 0" in texts, "MAX" in texts) == (True, False)
    assert panel.stepSlider.value() == step


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic", "5x5k4", "ultimate", "vanishing"])
def test_the_current_card_stays_in_view_at_a_legible_size(game, lab):
    panel = lab("b2" if game == "5x5k4" else "", game)
    for step in range(0, panel.trace.last_step, 1 + panel.trace.last_step // 150):
        panel.stepSlider.setValue(step)
        card = panel.tree.outline.layout.by_number[panel.trace.step(step).number]
        assert (is_in_view(panel, card), panel.tree.zoom >= 0.75) == (True, True), step


def test_walking_opening_zooming_and_panning_by_keyboard(lab):
    panel = lab()
    press(panel, "Down", "Right", "Down")
    assert scene(panel).position == tictactoe.position("classic", "a3 b2")
    press(panel, "Right")
    assert panel.stepLabel.text().startswith("Cut ")
    opened = len(shown(panel))
    press(panel, "Up", "Return")
    assert len(shown(panel)) < opened
    zoom = panel.tree.zoom
    press(panel, "Plus", "Plus")
    before = panel.tree.horizontalScrollBar().value()
    press(panel, "Right", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert (panel.tree.zoom > zoom, panel.tree.horizontalScrollBar().value() > before) == (
        True,
        True,
    )
    press(panel, "0", "Up")
    assert (all(is_in_view(panel, card) for card in shown(panel)), scene(panel).last_move) == (
        True,
        None,
    )


def test_a_click_opens_a_card_or_turns_a_page(lab):
    panel = lab("c3", "5x5k4")
    root = shown(panel)[0]
    more = root.children[-1]
    assert more.kind is Kind.MORE
    click(panel, more)
    closed = panel.tree.outline.layout.by_number[more.number]
    click(panel, closed)
    assert panel.tree.outline.layout.by_number[more.number].children
    assert scene(panel).last_move == panel.trace.node(more.number).move


def test_expand_all_fits_the_whole_tree_or_says_why_not(lab, monkeypatch):
    panel = lab()
    press(panel, "E")
    assert sum(card.kind is not Kind.CUT for card in shown(panel)) == panel.trace.nodes
    assert all(is_in_view(panel, card) for card in shown(panel))
    monkeypatch.setattr(layout, "MOST_CARDS", 100)
    press(panel, "E")
    assert (len(shown(panel)) <= 100, "smaller depth" in panel.stepLabel.text()) == (True, True)


def test_play_runs_to_the_end_and_pause_holds(lab, qtbot, monkeypatch):
    monkeypatch.setattr(playback, "STEP_MILLISECONDS", 1)
    panel = lab(LECTURE)
    press(panel, "Space")
    assert (panel.stepSlider.value(), panel.playButton.text()) == (0, "Pause")
    press(panel, "Space")
    qtbot.wait(30)
    assert (panel.stepSlider.value(), panel.playButton.text()) == (0, "Run")
    panel.playButton.click()
    qtbot.waitUntil(lambda: panel.playButton.text() == "Run", timeout=60_000)
    assert panel.stepSlider.value() == panel.trace.last_step


def test_a_leaf_shows_the_lines_that_were_counted(lab):
    panel = lab()
    panel.options.evaluationBox.activated.emit(1)
    press(panel, "Down", "Down")
    sides = [mark for mark, _ in scene(panel).overlay.counted]
    assert (sides.count(Mark.X), sides.count(Mark.O)) == (5, 4)
    assert panel.stepLabel.text().endswith("+1 for X. Open lines: 5 for X, less 4 for O.")


@pytest.mark.slow
def test_open_lines_give_the_textbooks_picture_unless_symmetry_was_set_by_hand(lab):
    panel = lab()
    options = panel.options
    options.evaluationBox.activated.emit(1)
    options.pruneBox.click()
    assert len(shown(panel)) == 16
    options.evaluationBox.activated.emit(0)
    assert not options.symmetryBox.isChecked()
    options.symmetryBox.click()
    options.symmetryBox.click()
    options.evaluationBox.activated.emit(1)
    assert panel.trace.nodes == 82


@pytest.mark.parametrize("width", [700, 880, 980])
def test_the_callout_hides_none_of_the_cards_that_explain_a_cut(width, lab):
    panel = lab(size=(width, 620))
    panel.options.evaluationBox.activated.emit(1)
    panel.options.orderBox.click()
    press(panel, "C")
    (words,) = [item for item in panel.tree.items() if isinstance(item, QGraphicsSimpleTextItem)]
    callout, tree = words.parentItem().boundingRect(), panel.tree.outline
    for number in (*panel.trace.causes(tree.chosen), *panel.trace.path(tree.chosen)):
        assert not callout.intersects(tree.layout.by_number[number].box)
    assert "already has −1 with a3" in panel.stepLabel.text()


def test_a_click_on_a_control_takes_the_keys_from_the_depth_to_the_tree(lab):
    panel = lab()
    panel.options.depthBox.setFocus()
    QTest.mouseClick(panel.cutButton, Qt.MouseButton.LeftButton)
    assert panel.focusWidget() is panel.tree
    panel.nextButton.setFocus()
    QTest.keyClick(panel.nextButton, Qt.Key.Key_Space)
    assert panel.focusWidget() is panel.nextButton


def test_on_a_big_board_the_lines_that_overlap_are_joined(lab):
    panel = lab("", "9x9k5")
    panel.options.depthBox.setValue(1)
    panel.options.evaluationBox.activated.emit(1)
    press(panel, "Down")
    star = [(mark, len(line)) for mark, line in scene(panel).overlay.counted]
    assert (star, "+20 for X" in panel.stepLabel.text()) == ([(Mark.X, 9)] * 4, True)


def test_each_switch_tells_what_it_saves(lab):
    panel = lab(LECTURE)
    assert "119 without pruning, 64 without ordering" in panel.options.summaryLabel.text()
    panel.options.pruneBox.click()
    assert (panel.trace.nodes, "28 with pruning" in panel.options.summaryLabel.text()) == (
        119,
        True,
    )


def test_a_tree_that_is_too_big_offers_a_smaller_depth(lab, monkeypatch):
    monkeypatch.setattr(experiment, "node_limit", lambda game: 3000)
    panel = lab("", "4x4k4")
    panel.options.depthBox.setValue(12)
    assert (panel.trace, "too big" in panel.messageLabel.text()) == (None, True)
    offer = panel.remedyButton.text()
    panel.remedyButton.click()
    assert (offer, panel.remedyButton.isVisible()) == (f"Use depth {panel.trace.depth}", False)


@pytest.mark.slow
def test_a_users_file_is_chosen_its_fault_is_named_and_its_edit_picked_up(lab, qtbot, tmp_path):
    (file := tmp_path / "mine.py").write_text("def evaluate(position):\n    return 1 / 0\n")
    panel = lab()
    panel.options.evaluationBox.activated.emit(2)
    dialog = panel.findChild(QFileDialog)
    dialog.selectFile(str(file))
    dialog.accept()
    assert re.search(r"mine\.py.*line 2", panel.messageLabel.text())
    file.write_text("def evaluate(position):\n    return 1e9\n")
    qtbot.waitUntil(lambda: bool(panel.trace), timeout=60_000)
    assert panel.stepLabel.text().endswith("with an estimate of +1e+09.")
    assert panel.options.evaluationBox.currentText() == "mine.py"


def test_a_job_that_runs_again_does_not_disturb_the_replay(lab):
    panel = lab(LECTURE)
    trace, summary = panel.trace, panel.options.summaryLabel.text()
    press(panel, "C")
    step = panel.stepSlider.value()
    panel.job.start(panel.worker.last)
    assert (panel.trace, panel.stepSlider.value()) == (trace, step)
    assert panel.options.summaryLabel.text() == summary


def test_a_hidden_lab_searches_nothing(page, lab):
    panel = lab()
    page.hide()
    page.set_position(tictactoe.position("classic", LECTURE))
    assert (panel.trace, panel.job.busy) == (None, False)
    page.show()
    assert panel.trace.nodes == 28
    page.set_position(tictactoe.position("classic", "a1 b1 a2 b2 a3"))
    assert ("over" in panel.messageLabel.text(), panel.playButton.isEnabled()) == (True, False)


def test_savings_that_were_cut_off_are_counted_when_the_panel_is_back(lab):
    panel = lab(LECTURE)
    with QSignalBlocker(panel.job):
        panel.options.tableBox.click()
    panel.worker.last(Limit(), (news := []).append)
    panel.job.progressed.emit(news[0])
    assert "without pruning" not in panel.options.summaryLabel.text()
    panel.hide()
    panel.show()
    assert (panel.trace, "without pruning" in panel.options.summaryLabel.text()) == (news[0], True)


def test_the_tree_on_show_is_saved_and_a_failure_is_told(lab, tmp_path):
    panel = lab(LECTURE)
    press(panel, "C")
    caption, notices = panel.stepLabel.text(), []
    panel.commented.connect(notices.append)
    panel.moreButton.menu().actions()[-1].trigger()
    dialog = panel.findChild(QFileDialog)
    dialog.selectFile(str(tmp_path / "cut"))
    dialog.accept()
    texts = ElementTree.parse(tmp_path / "cut.svg").findall(".//{*}text")
    assert caption in "".join(text.text for text in texts)
    panel.save_picture(tmp_path / "cut.png")
    image = QImage(str(tmp_path / "cut.png"))
    assert (image.width(), image.height()) == (1920, 1080)
    assert image.pixelColor(1, 1) == theme.current().paper
    panel.save_picture(tmp_path / "nowhere" / "cut.png")
    assert [notice.split()[0] for notice in notices] == ["Saved", "Saved", "Cannot"]


def test_values_are_plain_unless_quick_wins_are_preferred(lab):
    panel = lab("b2 b1")
    assert panel.stepLabel.text().endswith("with the value +1.")
    panel.options.quickBox.click()
    assert panel.stepLabel.text().endswith("with the value +1₅.")


def test_a_move_that_ends_the_game_leaves_the_search_on_show(lab):
    panel = lab("a1 b1 a2 b2")
    trace = panel.trace
    panel.options.labBoard.findChild(QAbstractButton, "a3").click()
    assert (panel.trace, "ends the game" in panel.stepLabel.text()) == (trace, True)


def test_a_finished_game_goes_to_the_lab_as_it_was_before_its_last_move(launch):
    app = launch()
    app.paste("a1 b1 a2 b2 a3")
    app.do("Lab")
    app.wait(lambda: app.window.lab_page().search.trace)
    assert app.window.lab_page().search.trace.position == tictactoe.position(
        "classic", "a1 b1 a2 b2"
    )


def test_numbers_are_typed_or_made_up_and_a_fault_in_them_is_named(lab):
    panel = lab()
    panel.options.sourceBox.setCurrentIndex(1)
    assert panel.options.summaryLabel.text().endswith("It would be 13 without pruning.")
    panel.options.numbersEdit.setPlainText("[[1, 2], 3")
    assert (panel.trace, "never closed" in panel.messageLabel.text()) == (None, True)
    panel.options.randomButton.click()
    assert panel.trace.nodes == tictactoe.tree(random=panel.options.seedBox.value()).nodes


def test_a_tree_is_traced_by_keyboard_and_the_work_outlasts_a_look_at_the_answers(page, lab, qtbot):
    panel = lab()
    with qtbot.waitActive(page):
        page.activateWindow()
    page.tabs.setCurrentIndex(1)

    def fill(*texts):
        press(panel, "Return")
        for text in texts:
            QTest.keyClicks(panel.focusWidget(), text)
            QTest.keyClick(panel.focusWidget(), Qt.Key.Key_Return)
        assert panel.focusWidget() is panel.tree

    assert (panel.options.summaryLabel.text(), panel.transport.isVisible()) == ("", False)
    fill("3", "3", "inf")
    press(panel, "Down")
    fill("3", "-inf", "3")
    press(panel, "Right")
    fill("2", "3", "2")
    press(panel, "Right")
    fill("2", "3", "2")
    press(panel, "Space")
    assert panel.stepLabel.text().startswith("A cut is missing.")
    panel.answersButton.click()
    assert panel.stepLabel.text().startswith("Cut C2, C3")
    page.tabs.setCurrentIndex(0)
    page.tabs.setCurrentIndex(1)
    press(panel, "Space", "C", "Right", "C", "Space")
    assert panel.stepLabel.text().startswith("All of it is right.")


@pytest.mark.slow
def test_a_bot_is_checked_and_its_smallest_failure_opens_as_a_tree(page, lab, tmp_path):
    (file := tmp_path / "mine.py").write_text(SLIPS["one diagonal"][1])
    panel = lab(LECTURE)
    panel.options.depthBox.setValue(1)
    page.tabs.setCurrentIndex(2)
    page.bots.use_bot(str(file))
    page.bots.checkButton.click()
    report = page.bots.reportView.toPlainText()
    assert ("wrong in 227 of 4,520" in report, "a line left out" in report) == (True, True)
    page.bots.treeButton.click()
    assert (panel.isVisible(), panel.trace.position.board) == (True, "xox/ox./.xo o")
    assert panel.trace.proven


@pytest.mark.parametrize("points", [9, 13])
def test_the_smallest_window_clips_nothing(points, page, lab, request):
    usual, large = QApplication.font(), QApplication.font()
    request.addfinalizer(lambda: QApplication.setFont(usual))
    large.setPointSize(points)
    QApplication.setFont(large)
    panel = lab(LECTURE, size=(620, 400))
    press(panel, "C")
    assert is_in_view(panel, panel.tree.outline.layout.by_number[panel.tree.outline.chosen])
    panel.optionsButton.setChecked(True)
    for tab in range(page.tabs.count()):
        page.tabs.setCurrentIndex(tab)
        QApplication.processEvents()
        assert (page.width(), page.height()) == (620, 400)
        for widget in page.findChildren((QLabel, QAbstractButton)):
            if widget.isVisible() and widget.text():
                assert widget.width() >= widget.minimumSizeHint().width(), widget.text()
                assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()

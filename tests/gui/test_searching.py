"""The worker, while it is really searching."""

import sys
import threading

import pytest
from PyQt6.QtCore import QThread
from PyQt6.QtTest import QTest

from tictactoe import engine, paths
from tictactoe.errors import EngineError
from tictactoe.game.game import First
from tictactoe.gui.common.crashes import CrashGuard
from tictactoe.level import Level
from tictactoe.text import Text


@pytest.fixture
def searching(launch, monkeypatch):
    """A ten-minute search under way, and an event that is set when it has ended."""
    ended, choose_move = threading.Event(), engine.choose_move

    def watched(*arguments, **options):
        assert not QThread.isMainThread()
        try:
            return choose_move(*arguments, **options)
        finally:
            ended.set()

    monkeypatch.setattr(engine, "choose_move", watched)
    app = launch(game="gomoku", level=Level.BEST, seconds=600.0)
    app.click("h8")
    app.wait(lambda: app.model.depth >= 3)
    assert not ended.is_set()
    return app, ended


@pytest.mark.parametrize("way", ["New", "Undo", "ChooseGame", "Quit"])
def test_a_running_search_is_interrupted(way, searching):
    app, ended = searching
    if way == "ChooseGame":
        app.choose_game(opponent="")
    else:
        app.do(way)
    assert ended.wait(60)
    QTest.qWait(30)
    assert (app.moves, app.model.thinking) == ("h8" if way == "Quit" else "", False)


def test_move_now_plays_the_best_so_far(searching):
    app, _ = searching
    assert "Depth" in app.status
    app.buttons["Move now"].click()
    app.wait_for_reply()
    assert len(app.marks) == 2


def test_a_new_difficulty_applies_to_the_move_being_thought_about(searching):
    app, _ = searching
    app.settings(level="easy")
    app.wait_for_reply()
    assert len(app.marks) == 2


def test_a_late_answer_never_reaches_the_board(launch, monkeypatch):
    started, release = threading.Event(), threading.Event()
    monkeypatch.setattr(engine, "choose_move", lambda *_: started.set() or (release.wait(60) and 0))
    app = launch()
    app.click("b2")
    assert started.wait(60)
    app.do("Undo")
    with app.qtbot.waitSignal(app.model.worker._worker.finished):
        release.set()
    QTest.qWait(30)
    assert app.marks == {}


@pytest.mark.qt_no_exception_capture
def test_an_error_in_the_worker_or_a_slot_is_logged_and_shown_once(launch, monkeypatch):
    app, shown = launch(), []
    app.model.noticed.connect(shown.append)
    monkeypatch.setattr(sys, "excepthook", CrashGuard(app.model.noticed.emit))
    with monkeypatch.context() as broken:
        broken.setattr(engine, "choose_move", lambda *_: 1 / 0)
        broken.setattr(app.referee, "redo", lambda: [][0])
        app.click("b2")
        app.wait_for_reply()
        app.do("MoveNow")
        app.wait_for_reply()
        assert (app.moves, "could not move" in app.status) == ("b2", True)
        assert sum("errors.log" in text for text in shown) == 1
    app.window.actionRedo.setEnabled(True)
    monkeypatch.setattr(app.referee, "redo", lambda: [][0])
    app.do("Redo")
    app.wait_for_reply()
    assert len(app.marks) == 2
    log = paths.log_file().read_text()
    assert (log.count("ZeroDivisionError"), log.count("IndexError")) == (1, 1)


def test_an_engine_that_cannot_load_says_so(launch, monkeypatch):
    def fail(*_):
        raise EngineError(Text("No engine today."))

    monkeypatch.setattr(engine, "choose_move", fail)
    app = launch(game="gomoku", first=First.COMPUTER)
    app.wait(lambda: app.notice == "No engine today.")

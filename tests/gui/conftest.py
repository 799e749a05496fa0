import pytest
from PyQt6.QtCore import QEvent
from PyQt6.QtWidgets import QApplication

from tests.gui.driver import App
from tictactoe.gui import model, settings_store
from tictactoe.gui.application import Desktop
from tictactoe.settings import Opponent


@pytest.fixture
def launch(qtbot, make_referee, monkeypatch):
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 0)
    apps = []

    def launch(two_players=False, **options):
        if two_players:
            options["opponent"] = Opponent.HUMAN
        referee = make_referee(settings_store.load(), **options)
        referee.resume()
        apps.append(App(Desktop(referee), qtbot))
        with qtbot.waitActive(apps[-1].window):
            apps[-1].window.activateWindow()
        return apps[-1]

    yield launch
    for app in apps:
        app.window.close()
        app.window.deleteLater()
        app.desktop.deleteLater()
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

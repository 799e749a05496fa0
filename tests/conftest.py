import os

import pytest
from hypothesis import settings
from PyQt6.QtCore import QEvent
from PyQt6.QtWidgets import QApplication

from tests import isolation
from tests.gui.driver import App
from tictactoe import paths
from tictactoe.gui import model, settings_store
from tictactoe.gui.application import Desktop
from tictactoe.phrases import language
from tictactoe.referee import Referee
from tictactoe.settings import Language, Opponent, Settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _session_home():
    with isolation.isolated_home():
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name, value in isolation.environment(tmp_path / "home").items():
        monkeypatch.setenv(name, value)
    yield tmp_path / "home"
    language.use(Language.ENGLISH)


@pytest.fixture
def make_referee():
    """Each call is one launch, on the test's own library."""
    made = []

    def make(saved=None, **options):
        made.append(Referee(saved or Settings(), paths.library_file(), options, seed=1))
        return made[-1]

    yield make
    for referee in made:
        referee.library.close()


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

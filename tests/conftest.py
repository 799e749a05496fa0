import os

import pytest
from hypothesis import settings
from PyQt6.QtCore import QEvent
from PyQt6.QtWidgets import QApplication

from tests import isolation
from tests.gui.driver import App
from tictactoe import paths
from tictactoe.gui import model
from tictactoe.gui.application import Desktop
from tictactoe.gui.desktop import announcer, settings_store
from tictactoe.library.autosave import Autosave
from tictactoe.phrases import language, sides
from tictactoe.play.referee import Referee
from tictactoe.settings import Language, Opponent, Settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if "WINDIR" in os.environ:
    # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")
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
    isolation.check(tmp_path / "home")
    yield tmp_path / "home"
    language.use(Language.ENGLISH)
    sides.use_stones(False)


@pytest.fixture
def make_referee():
    """Each call is one launch, on the test's own library."""
    made = []

    def make(saved=None, **options):
        made.append(Autosave(paths.library_file(), lock_timeout=0))
        referee = Referee(saved or Settings(), made[-1].keep, options, seed=1)
        referee.autosave, referee.library = made[-1], made[-1].library
        return referee

    yield make
    for autosave in made:
        autosave.library.close()


@pytest.fixture
def launch(qtbot, make_referee, monkeypatch):
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 0)
    # Tests read the board by its cells' names, so on every system news stays out of those.
    monkeypatch.setattr(announcer, "BY_NAME", False)
    apps = []

    def launch(two_players=False, **options):
        if two_players:
            options["opponent"] = Opponent.HUMAN
        referee = make_referee(settings_store.load(), **options)
        if last := referee.autosave.resume():
            referee.resume(last)
        apps.append(App(Desktop(referee, referee.autosave), qtbot))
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

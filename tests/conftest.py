import os

import pytest
from hypothesis import settings
from PyQt6.QtCore import QEvent
from PyQt6.QtWidgets import QApplication

from tests import isolation
from tests.gui.driver import App
from tictactoe import paths
from tictactoe.game.seats import Seat
from tictactoe.gui import game_model
from tictactoe.gui.application import Desktop
from tictactoe.gui.coach import analyser
from tictactoe.gui.common import announcer, sounds
from tictactoe.phrases import language, sides
from tictactoe.referee import Referee
from tictactoe.rules import find_variant
from tictactoe.storage import settings_file
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.settings import Language, Look, Settings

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
    sides.use_look(Look.MARKS)


@pytest.fixture
def make_referee():
    """Each call is one launch on the test's own library, with options as the flags give them."""
    made = []

    def make(saved=None, game=None, level=None, two_players=False, bot=None, **asked):
        saved = saved or Settings()
        made.append(Autosave(paths.library_file(), saved, lock_timeout=0))
        referee = Referee(made[-1], saved, seed=1)
        referee.library = made[-1].library
        if game:
            asked["variant"] = find_variant(game)
        if level or bot:
            asked["opponent"] = Seat(level=level, bot=bot or "")
        if two_players:
            asked["opponent"] = referee.people.rival_of(referee.person, saved)
        referee.start(asked)
        return referee

    yield make
    for autosave in made:
        autosave.library.close()


@pytest.fixture
def launch(qtbot, make_referee, monkeypatch):
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 0)
    monkeypatch.setattr(analyser, "FIRST_SECONDS", 0.3)
    monkeypatch.setattr(analyser, "LATER_SECONDS", 0)
    # Tests read the board by its cells' names, so on every system news stays out of those.
    monkeypatch.setattr(announcer, "BY_NAME", False)
    apps, heard = [], []
    monkeypatch.setattr(sounds, "play", heard.append)

    def launch(**options):
        looks = {name: options.pop(name) for name in ("animation", "language") if name in options}
        referee = make_referee(settings_file.load()._replace(**looks), **options)
        apps.append(App(Desktop(referee), referee, heard, qtbot))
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

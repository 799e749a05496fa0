import os

import pytest
from hypothesis import settings

from tests import isolation
from tictactoe import paths
from tictactoe.phrases import language
from tictactoe.referee import Referee
from tictactoe.settings import Language, Settings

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

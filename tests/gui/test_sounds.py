import pytest

from tests.running import linux_only, run

FIRST_SOUND = """
from pathlib import Path
from PyQt6.QtWidgets import QApplication
from tictactoe.gui.common import sounds

app = QApplication([])
folders = app.libraryPaths()
sounds._player("move")
print("libavcodec" in Path("/proc/self/maps").read_text(), app.libraryPaths() == folders)
"""


@linux_only
def test_a_sound_leaves_ffmpeg_unloaded_and_the_other_plugins_in_reach():
    pytest.importorskip("PyQt6.QtMultimedia", exc_type=ImportError)
    assert run(python=FIRST_SOUND, QT_QPA_PLATFORM="offscreen").stdout.split() == ["False", "True"]

"""Quiet sounds for a move and a result. `tools/make_sounds.py` makes their files."""

from collections.abc import Callable
from functools import cache

from PyQt6.QtCore import QUrl, qInstallMessageHandler
from PyQt6.QtWidgets import QApplication

from tictactoe import paths


def play(name: str) -> None:
    """Where the system has no audio, nothing happens."""
    if start := _player(name):
        start()


@cache
def _player(name: str) -> Callable[[], None] | None:
    try:
        # It needs the system's audio library, which the rest of the app can do without.
        from PyQt6.QtMultimedia import QMediaDevices, QSoundEffect
    except ImportError:
        return None
    # Qt complains on standard error of each sound server that is not there.
    usual = qInstallMessageHandler(lambda *_: None)
    # This first call would load FFmpeg's plugin, which costs 13 MB. Qt plays WAV without it.
    plugin_folders = QApplication.libraryPaths()
    QApplication.setLibraryPaths([])
    has_output = bool(QMediaDevices.audioOutputs())
    QApplication.setLibraryPaths(plugin_folders)
    qInstallMessageHandler(usual)
    if not has_output:
        return None
    effect = QSoundEffect(QApplication.instance())
    effect.setSource(QUrl.fromLocalFile(str(paths.bundled("resources", f"sounds/{name}.wav"))))
    return effect.play

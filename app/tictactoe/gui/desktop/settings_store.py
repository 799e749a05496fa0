"""Settings on disk. This needs QtCore only, so the terminal can read them too."""

from PyQt6.QtCore import QByteArray, QSettings

from tictactoe import paths
from tictactoe.gui.desktop.settings_guard import safe
from tictactoe.storage.settings import Settings

FORMAT_VERSION = 3
GAMES, BOTS = "recentFiles", "recentBots"
_MOST_RECENT_FILES = 8


def load() -> Settings:
    store = _store()
    values = {name: _value(store, name) for name in Settings._fields}
    return Settings.parse({name: str(value) for name, value in values.items() if value is not None})


def save(new: Settings, old: Settings) -> bool:
    """Write only what changed, so that another copy's changes survive. False if that failed."""
    store = _store()
    store.setValue("format", FORMAT_VERSION)
    for name, value in new._asdict().items():
        # Without `first_of_two`, the file would be read as format 2.
        if value != getattr(old, name) or not (name != "first_of_two" or store.contains(name)):
            store.setValue(name, str(value).lower() if isinstance(value, bool) else str(value))
    store.sync()
    return store.status() != QSettings.Status.AccessError


def recent_files(kind: str = GAMES) -> list[str]:
    value = _value(_store(), kind)
    names = value if isinstance(value, list) else [value]
    return [name for name in names if name and isinstance(name, str)][:_MOST_RECENT_FILES]


def add_recent_file(name: str, kind: str = GAMES) -> None:
    names = [name, *(other for other in recent_files(kind) if other != name)]
    _store().setValue(kind, names[:_MOST_RECENT_FILES])


def window_state(name: str) -> QByteArray:
    value = _value(_store(), f"window/{name}")
    return value if isinstance(value, QByteArray) else QByteArray()


def save_window_state(**states: QByteArray) -> None:
    store = _store()
    for name, state in states.items():
        store.setValue(f"window/{name}", state)


def _store() -> QSettings:
    return QSettings(str(safe(paths.settings_file())), QSettings.Format.IniFormat)


def _value(store: QSettings, name: str) -> object:
    try:
        return store.value(name)
    except TypeError:
        return None  # A type that PyQt cannot convert.

"""Settings on disk. This needs QtCore only, so the terminal can read them too."""

import atexit
import re
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from PyQt6.QtCore import QByteArray, QSettings

from tictactoe import paths
from tictactoe.storage.settings import Settings

FORMAT_VERSION = 4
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
    return QSettings(str(_safe(paths.settings_file())), QSettings.Format.IniFormat)


def _value(store: QSettings, name: str) -> object:
    try:
        return store.value(name)
    except TypeError:
        return None  # A type that PyQt cannot convert.


# The only such value that we write is a list of one short string.
_FOREIGN = re.compile(rb"@(?:DateTime\(|Variant\((?!\\0\\0\\0\\t\\0\\0\\0\\x1\\0\\0\\0\\n\\0))")
_ITEM = re.compile(rb'(?:"(?:\\.|[^"\\])*"?|[^,"])+')


def _safe(file: Path) -> Path:
    """The file without its damaged binary values, whose lengths QSettings would trust until it
    aborts for memory. The original is kept beside it."""
    try:
        content = file.read_bytes()
    except OSError:
        return file
    if not _FOREIGN.search(content):
        return file
    sound = b"".join(line for line in content.splitlines(keepends=True) if not _is_damaged(line))
    if sound != content:
        try:
            file.with_name(f"{file.name}.damaged").write_bytes(content)
            file.write_bytes(sound)
        except OSError:
            return _copy_of(sound)
    return file


def _is_damaged(line: bytes) -> bool:
    items = _ITEM.findall(line.partition(b"=")[2])
    return any(_FOREIGN.match(item.lstrip(b' \t"')) for item in items)


@cache
def _copy_of(content: bytes) -> Path:
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    copy = Path(folder.name, "settings.conf")
    with suppress(OSError):
        copy.write_bytes(content)
    return copy

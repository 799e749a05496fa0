"""Keeps damaged binary values from QSettings, which trusts their lengths and aborts for memory."""

import atexit
import re
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

# The only such value that we write is a list of one short string.
_FOREIGN = re.compile(rb"@(?:DateTime\(|Variant\((?!\\0\\0\\0\\t\\0\\0\\0\\x1\\0\\0\\0\\n\\0))")
_ITEM = re.compile(rb'(?:"(?:\\.|[^"\\])*"?|[^,"])+')


def safe(file: Path) -> Path:
    """The file, rid of any such line, or else a copy that is. The original is kept beside it."""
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

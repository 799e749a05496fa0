"""The last resort for errors that nobody expected. Without it, PyQt aborts the process."""

import traceback
from collections.abc import Callable
from contextlib import closing
from types import TracebackType

from tictactoe import paths
from tictactoe.phrases import tr
from tictactoe.text import printable
from tictactoe.version import __version__

_LARGEST_LOG = 1 << 20


class CrashGuard:
    """An exception hook that logs and shows each distinct error once."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._seen: set[object] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        place = (
            kind,
            tuple((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:]),
        )
        if place in self._seen:
            return
        self._seen.add(place)
        try:
            file = _log("".join(traceback.format_exception(kind, error, trace)))
        except OSError:
            cause = printable(f"{kind.__name__}: {error}")
            self._show(tr("Something went wrong, but your game is safe: {cause}", cause=cause))
        else:
            self._show(tr("Something went wrong, but your game is safe. See {file}", file=file))


def _log(report: str) -> str:
    import logging.handlers  # It would slow every launch.

    path = paths.log_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    handler = logging.handlers.RotatingFileHandler(
        path, "a", _LARGEST_LOG, 1, "utf-8", errors="replace"
    )
    handler.setFormatter(logging.Formatter(f"%(asctime)s tictactoe {__version__}\n%(message)s"))
    with closing(handler):
        handler.emit(logging.makeLogRecord({"msg": report}))
    return printable(str(path))

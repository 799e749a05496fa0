"""Somebody else's code in a child process, which may do anything but answer."""

import os
import re
import signal
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from tictactoe.engine import Limit
from tictactoe.game.clock import awake_seconds
from tictactoe.players.base import Forfeit
from tictactoe.players.line_reader import read_lines
from tictactoe.players.process_group import ProcessGroup
from tictactoe.text import Text, printable

LOADING_SECONDS = 10.0
GRACE_SECONDS = 0.5
"""Added to every time limit, for the pipes and for a busy machine."""
MOST_LINES, MOST_BYTES = 20_000, 1_000_000
"""More than this in answer to one request is a flood."""
SHOWN_LINES = 500

_LONGEST_LINE, _LONGEST_QUOTE = 1000, 200
_TICK_SECONDS, _LAST_WORDS_SECONDS = 0.01, 0.1
_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b]*\x07?|\x1b[ -/]*[0-~]"
)


class Child:
    """A request goes to its standard input, and answers come from its standard output. All else
    is passed to `on_print`. After any exception it can only be closed.

    With a `marker`, only what follows that on a line is an answer, and standard error shares the
    pipe, so that all comes in the order in which it was written.
    """

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        on_print: Callable[[str], None],
        marker: bytes = b"",
        **options: Any,
    ) -> None:
        self._name, self._on_print, self._marker = name, on_print, marker
        errors = subprocess.STDOUT if marker else subprocess.PIPE
        try:
            self._group, self._process = _start(command, stderr=errors, **options)
        except OSError as error:
            cause = error.strerror or type(error).__name__
            raise Forfeit(
                Text("{name} could not be started: {cause}.", name=name, cause=cause)
            ) from None
        self._deadline = 0.0
        self._bytes = self._lines = self._shown = 0
        self._last_words = ""
        self._heard: SimpleQueue[bytes] = SimpleQueue()
        for pipe, take in (
            (self._process.stdout, self._heard.put),
            (self._process.stderr, self.show),
        ):
            if pipe:
                read_lines(pipe.fileno(), partial(self._hear, take), MOST_BYTES + 1)
        # A write waits for as long as the child does not read.
        self._writer = ThreadPoolExecutor(1, "request writer")

    def ask(self, request: bytes, seconds: float) -> None:
        """Send a request, and start the clock for its answer. It stops while the machine sleeps."""
        assert self._process.stdin
        self._deadline = awake_seconds() + seconds + GRACE_SECONDS
        self._bytes = self._lines = self._shown = 0
        self._last_words = ""
        self._writer.submit(self._process.stdin.write, request)

    def answer(self, limit: Limit) -> bytes | None:
        """The next answer, or None once time is up. Of the limit, only its stop flag counts."""
        while True:
            limit.stop.check()
            if self._is_flooding:
                raise Forfeit(
                    Text(
                        "{name} flooded its output: over {lines:,} lines or 1 MB for one move.",
                        name=self._name,
                        lines=MOST_LINES,
                    )
                )
            # Both are noted before reading, so that an answer already on its way counts.
            is_late, status = awake_seconds() > self._deadline, self._process.poll()
            if is_late and self._heard.empty():
                return None
            wait = _TICK_SECONDS if status is None else _LAST_WORDS_SECONDS
            try:
                line = self._heard.get(timeout=wait)
            except Empty:
                if status is not None:
                    raise self.forfeit(_ending(self._name, status)) from None
                continue
            printed, _, answer = line.partition(self._marker) if self._marker else (b"", b"", line)
            if answer:
                if printed:
                    self.show(printed)
                return answer
            if self._marker:
                self.show(line)

    def show(self, line: bytes) -> None:
        """Pass on a line that it printed, as plain text."""
        self._shown += 1
        if self._shown <= SHOWN_LINES:
            text = line[: 4 * _LONGEST_LINE].decode(errors="replace").rstrip("\r")
            text = printable(_ESCAPE.sub("", text).expandtabs())[:_LONGEST_LINE]
            self._last_words = text.strip() or self._last_words
            self._on_print(text)
        elif self._shown == SHOWN_LINES + 1:
            self._last_words = ""
            self._on_print("[...]")

    def forfeit(self, cause: Text) -> Forfeit:
        """With what it printed last, which often explains more."""
        if not self._last_words:
            return Forfeit(cause)
        words = self._last_words[:_LONGEST_QUOTE]
        return Forfeit(Text('{cause} It last printed "{words}".', cause=cause, words=words))

    def close(self, grace_seconds: float = 0.0) -> None:
        """`grace_seconds` is how many seconds it has to end by itself."""
        with self._process:
            try:
                self._process.wait(grace_seconds)
            except subprocess.TimeoutExpired:
                pass
            finally:
                self._group.kill()
                self._process.kill()
                self._writer.shutdown(wait=False)

    @property
    def _is_flooding(self) -> bool:
        return self._bytes > MOST_BYTES or self._lines > MOST_LINES

    def _hear(self, take: Callable[[bytes], None], lines: list[bytes]) -> None:
        """In a reader's thread."""
        self._bytes += sum(map(len, lines))
        self._lines += len(lines)
        if not self._is_flooding:
            for line in lines:
                take(line)


def version(file: str | Path) -> tuple[int, int] | None:
    """Changes when the file does, which is when its process must be replaced."""
    try:
        facts = os.stat(file)  # noqa: PTH116  (making a Path would cost more than asking)
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size


def _start(command: Sequence[str], **options: Any) -> tuple[ProcessGroup, subprocess.Popen[bytes]]:
    group, pipe = ProcessGroup(), subprocess.PIPE
    try:
        return group, group.start(command, bufsize=0, stdin=pipe, stdout=pipe, **options)
    except BaseException:
        group.kill()
        raise


def _ending(name: str, status: int) -> Text:
    if status >= 0:
        return Text("{name} exited with status {status}.", name=name, status=status)
    return Text("{name} crashed: {cause}.", name=name, cause=signal.strsignal(-status) or -status)

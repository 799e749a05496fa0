"""Somebody else's code in a child process, which may do anything but answer."""

import os
import re
import signal
import subprocess
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from tictactoe.engine import Limit
from tictactoe.players import pipes
from tictactoe.players.base import Forfeit
from tictactoe.players.process_group import ProcessGroup
from tictactoe.text import Text, printable

LOADING_SECONDS = 10.0
GRACE_SECONDS = 0.5
"""Added to every time limit, for the pipes and for a busy machine."""
MOST_LINES, MOST_BYTES = 20_000, 1_000_000
"""More than this in answer to one request is a flood."""
SHOWN_LINES = 500

_LONGEST_LINE, _LONGEST_QUOTE = 1000, 200
_TICK_SECONDS = 0.01
_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b]*\x07?|\x1b[ -/]*[0-~]"
)


class Child:
    """A request goes to its standard input, answers come from its standard output, and its
    standard error is passed to `on_print`. After any exception it can only be closed.
    """

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        on_print: Callable[[str], None],
        folder: Path | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._name, self._on_print = name, on_print
        try:
            self._group, self._process = _start(command, folder, environment)
        except OSError as error:
            cause = error.strerror or type(error).__name__
            raise Forfeit(
                Text("{name} could not be started: {cause}.", name=name, cause=cause)
            ) from None
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._input = self._process.stdin.fileno()
        self._output, self._errors = self._process.stdout.fileno(), self._process.stderr.fileno()
        pipes.stop_blocking(self._input)
        self._unfinished = {self._output: b"", self._errors: b""}
        """For each open pipe, the line that has not ended yet."""
        self._unsent = b""
        self._answers: deque[bytes] = deque()
        self._deadline = 0.0
        self._bytes = self._lines = self._shown = 0
        self._last_words = ""

    def ask(self, request: bytes, seconds: float) -> None:
        """Send a request, and start the clock for its answer."""
        self._deadline = time.monotonic() + seconds + GRACE_SECONDS
        self._bytes = self._lines = self._shown = 0
        self._last_words = ""
        self._unsent = pipes.write(self._input, self._unsent + request)

    def answer(self, limit: Limit) -> bytes | None:
        """The next line, or None once time is up. Of the limit, only its stop flag counts."""
        ready = [self._errors]
        while not self._answers:
            limit.stop.check()
            # Both are noted before reading, so that an answer already in the pipe counts.
            late, status = (
                time.monotonic() > self._deadline,
                None if ready else self._process.poll(),
            )
            ready = self._exchange()
            if status is not None and not ready:
                self._finish_printing()
                raise self.forfeit(_ending(self._name, status))
            if late and not self._answers:
                self._finish_printing()
                return None
        if self._errors in ready or self._unfinished.get(self._errors):
            self._finish_printing()
        return self._answers.popleft()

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

    def _exchange(self) -> list[int]:
        """Write and read what can be, waiting a tick at most. Returns the pipes that had news."""
        if self._unsent:
            self._unsent = pipes.write(self._input, self._unsent)
        ready = pipes.readable(self._unfinished, _TICK_SECONDS / (10 if self._unsent else 1))
        for pipe in ready:
            self._take(pipe, pipes.read(pipe))
        return ready

    def _take(self, pipe: int, data: bytes) -> None:
        # Some Gomocup programs end their lines with CR alone.
        text = data.replace(b"\r", b"\n") if pipe == self._output else data
        *lines, self._unfinished[pipe] = (self._unfinished[pipe] + text).split(b"\n")
        if not data and (last := self._unfinished.pop(pipe)):
            lines.append(last)
        self._bytes += len(data)
        lines = [line for line in lines if line or pipe != self._output]
        self._lines += len(lines)
        for line in lines:
            if pipe == self._output:
                self._answers.append(line)
            else:
                self.show(line)
        if self._bytes > MOST_BYTES or self._lines > MOST_LINES:
            raise Forfeit(
                Text(
                    "{name} flooded its output: over {lines:,} lines or 1 MB for one move.",
                    name=self._name,
                    lines=MOST_LINES,
                )
            )

    def _finish_printing(self) -> None:
        """What was printed before an answer is shown before it, even without a line end."""
        while self._errors in self._unfinished and pipes.readable([self._errors], 0):
            self._take(self._errors, pipes.read(self._errors))
        if rest := self._unfinished.get(self._errors):
            self._unfinished[self._errors] = b""
            self.show(rest)


def version(file: str | Path) -> tuple[int, int] | None:
    """Changes when the file does, which is when its process must be replaced."""
    try:
        facts = os.stat(file)  # noqa: PTH116  (making a Path would cost more than asking)
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size


def _start(
    command: Sequence[str], folder: Path | None, environment: Mapping[str, str] | None
) -> tuple[ProcessGroup, subprocess.Popen[bytes]]:
    group, streams = ProcessGroup(), dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    try:
        return group, group.start(command, bufsize=0, cwd=folder, env=environment, **streams)
    except BaseException:
        group.kill()
        raise


def _ending(name: str, status: int) -> Text:
    if status >= 0:
        return Text("{name} exited with status {status}.", name=name, status=status)
    return Text("{name} crashed: {cause}.", name=name, cause=signal.strsignal(-status) or -status)

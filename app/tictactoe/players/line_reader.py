"""A pipe's lines, read by a thread, so that whoever waits for one can also watch the clock."""

import os
import re
import threading
from collections.abc import Callable

_CHUNK = 65_536
# Some Gomocup programs end their lines with CR alone, on which a text stream would wait.
_LINE_END = re.compile(rb"\r\n|[\r\n]")


def read_lines(
    pipe: int,
    take: Callable[[list[bytes]], object],
    longest: int,
    on_end: Callable[[], object] = lambda: None,
) -> None:
    """`take` gets the lines that came together, each cut to `longest` bytes."""

    def read() -> None:
        unfinished, is_cut = b"", False
        while data := os.read(own, _CHUNK):
            *lines, unfinished = _LINE_END.split(unfinished + data)
            if is_cut and lines:
                lines, is_cut = lines[1:], False
            if len(unfinished) > longest:
                lines += [] if is_cut else [unfinished]
                unfinished, is_cut = b"", True
            take([line[:longest] for line in lines])
        take([unfinished] if unfinished and not is_cut else [])
        os.close(own)
        on_end()

    own = os.dup(pipe)  # The pipe can stay open in a grandchild after its owner has closed it.
    threading.Thread(target=read, name="line reader", daemon=True).start()

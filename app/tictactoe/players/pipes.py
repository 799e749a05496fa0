"""Pipes that never block, so that one thread can serve a child and watch the clock."""

import errno
import os
import sys
import time
from collections.abc import Collection

_CHUNK = 65_536

if sys.platform == "win32":
    import _winapi
    import msvcrt

    _NO_WAIT = 1

    def stop_blocking(pipe: int) -> None:
        _winapi.SetNamedPipeHandleState(msvcrt.get_osfhandle(pipe), _NO_WAIT, None, None)

    def readable(pipes: Collection[int], seconds: float) -> list[int]:
        """Windows cannot wait on these pipes, so look often at first, and then take naps."""
        begun = time.perf_counter()
        while not (ready := list(filter(_has_news, pipes))):
            if (waited := time.perf_counter() - begun) >= seconds:
                break
            time.sleep(0 if waited < seconds / 50 else seconds / 10)
        return ready

    def _has_news(pipe: int) -> bool:
        try:
            return bool(_winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe))[0])
        except BrokenPipeError:
            return True

else:
    import select

    def stop_blocking(pipe: int) -> None:
        os.set_blocking(pipe, False)

    def readable(pipes: Collection[int], seconds: float) -> list[int]:
        """The pipes that hold something or have closed, as soon as there is one."""
        poll = select.poll()
        for pipe in pipes:
            poll.register(pipe, select.POLLIN)
        return [pipe for pipe, _ in poll.poll(seconds * 1000)]


def read(pipe: int) -> bytes:
    """What a readable pipe holds. Nothing means that it has closed."""
    return os.read(pipe, _CHUNK)


def write(pipe: int, data: bytes) -> bytes:
    """Write what fits, and return the rest. If nobody reads any more, there is no rest."""
    try:
        # Windows writes all or nothing, and its pipes hold only this much.
        return data[os.write(pipe, data[:4096]) :]
    except OSError as error:
        return data if error.errno in (errno.EAGAIN, errno.ENOSPC) else b""

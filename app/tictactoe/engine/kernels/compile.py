"""The child process of `cache`: python -m tictactoe.engine.kernels.compile TARGET."""

import contextlib
import os
import shutil
import sys
import threading
from pathlib import Path


def main(target: Path) -> None:
    made: list[Path] = []
    # On Windows, loading NumPy hangs while a thread waits on standard input itself.
    tether = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with_the_parent, args=[tether, made], daemon=True).start()
    from tictactoe.engine.kernels import cache, jit

    cache.import_kernels()
    made.append(target.with_name(f"{cache.SCRATCH}{os.getpid()}"))
    try:
        jit.build(made[0], _report)
        cache.publish(made[0], target)
    finally:
        shutil.rmtree(made[0], ignore_errors=True)


def _end_with_the_parent(tether: int, made: list[Path]) -> None:
    """However the parent ends, its end of our input closes."""
    os.read(tether, 1)
    # Twice, since the compiler may add a file meanwhile.
    for folder in made * 2:
        shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


def _report(share: float) -> None:
    with contextlib.suppress(OSError):
        os.write(sys.stdout.fileno(), f"{share}\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""The child process of `cache`: python -m tictactoe.engine.kernels.compile TARGET."""

import contextlib
import os
import shutil
import sys
import threading
from pathlib import Path


def main(target: Path) -> None:
    made: list[Path] = []
    threading.Thread(target=_end_with_the_parent, args=[made], daemon=True).start()
    from tictactoe.engine.kernels import cache, jit

    cache.import_kernels()
    made.append(target.with_name(f"{cache.SCRATCH}{os.getpid()}"))
    try:
        jit.build(made[0], _report)
        cache.publish(made[0], target)
    finally:
        shutil.rmtree(made[0], ignore_errors=True)


def _end_with_the_parent(made: list[Path]) -> None:
    """However the parent ends, its end of our input closes."""
    os.read(0, 1)
    # Twice, since the compiler may add a file meanwhile.
    for folder in made * 2:
        shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


def _report(share: float) -> None:
    with contextlib.suppress(OSError):
        os.write(sys.stdout.fileno(), f"{share}\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""The child process of `cache`: python -m tictactoe.engine.kernels.compile TARGET."""

import contextlib
import gc
import os
import sys
from pathlib import Path

from tictactoe.engine.kernels import cache, jit


def main(target: Path) -> None:
    # Numba makes millions of objects that last, and the collector would go through them often.
    gc.set_threshold(100_000)
    cache.import_kernels()
    scratch = target.with_name(f"{cache.SCRATCH}{os.getpid()}")
    jit.build(scratch, _report)
    cache.publish(scratch, target)


def _report(share: float) -> None:
    with contextlib.suppress(OSError):
        os.write(sys.stdout.fileno(), f"{share}\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

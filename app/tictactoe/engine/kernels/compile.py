"""The child process of `cache`: python -m tictactoe.engine.kernels.compile SCRATCH TARGET."""

import contextlib
import os
import sys
from pathlib import Path

from tictactoe.engine.kernels import cache, jit


def main(scratch: Path, target: Path) -> None:
    cache.import_kernels()
    jit.build(scratch, _report)
    cache.publish(scratch, target)


def _report(share: float) -> None:
    # The parent may have been killed; the next launch can still use the work.
    with contextlib.suppress(OSError):
        os.write(sys.stdout.fileno(), f"{share}\n".encode())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""The child process of `cache`: python -m tictactoe.engine.kernels.compile SCRATCH TARGET."""

import contextlib
import os
import sys
from importlib import import_module
from itertools import count
from pathlib import Path

from tictactoe.engine.kernels import cache


def main(scratch: Path, target: Path) -> None:
    cache.compile_into(scratch)
    from tictactoe.engine.kernels import jit

    total = sum(file.read_bytes().count(b"\n@kernel\n") for file in cache.SOURCE.rglob("*.py"))
    done = count(1)

    def report() -> None:
        # The parent may have been killed; the next launch can still use the work.
        with contextlib.suppress(OSError):
            os.write(sys.stdout.fileno(), f"{next(done) / (total + 1)}\n".encode())

    jit.listeners.append(report)
    for module in cache.KERNEL_MODULES:
        import_module(module)
    cache.publish(scratch, target)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

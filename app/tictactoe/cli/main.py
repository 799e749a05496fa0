"""Where the `tictactoe` commands start."""

import gc
import sys


def main(words: list[str] | None = None) -> int:
    # Importing makes many lasting objects and no garbage, so collecting would only slow it.
    gc.disable()
    from tictactoe.cli import commands

    gc.freeze()
    gc.enable()
    return commands.run(sys.argv[1:] if words is None else words)


def brain_main() -> int:
    return main(["brain", *sys.argv[1:]])

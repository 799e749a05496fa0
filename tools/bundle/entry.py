"""What every program in the bundle runs. Its own name says which one it is."""

import io
import multiprocessing
import os
import runpy
import sys
from pathlib import Path

PYTHON = "tictactoe-python"


def main() -> int:
    program = Path(sys.executable)
    _restore_environment()
    # The app starts bots with `sys.executable`, as it does anywhere else.
    sys.executable = str(program.with_stem(PYTHON))
    # A bot's worker processes start here too. This runs their work, and exits.
    multiprocessing.freeze_support()
    if program.stem == PYTHON:
        return _python(sys.argv[1:])
    from tictactoe.cli import main as commands

    return commands.brain_main() if program.stem.startswith("pbrain") else commands.main()


def _restore_environment() -> None:
    """Other programs that we start must not load the bundle's libraries."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if theirs := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = theirs


def _python(words: list[str]) -> int:
    """As much of the `python` command as the app and a bot need."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    while words[:1] in (["-P"], ["-u"]):
        del words[0]
    match words:
        case ["-m", module, *arguments]:
            sys.argv = [module, *arguments]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case [file, *_] if Path(file).is_file():
            sys.argv = words
            sys.path.insert(0, str(Path(file).resolve().parent))
            runpy.run_path(file, run_name="__main__")
        case _:
            print(f"usage: {PYTHON} (FILE.py | -m MODULE) [ARGUMENT ...]", file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())

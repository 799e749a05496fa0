"""Where the `tictactoe` commands start: reads the arguments, runs one, and reports any error."""

import os
import sys

from tictactoe.cli import console
from tictactoe.cli.arguments import COMMANDS, HELP, parse
from tictactoe.errors import EngineError, TicTacToeError
from tictactoe.phrases import language, say
from tictactoe.storage.settings import Language, Settings

FAILURE, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(words: list[str] | None = None) -> int:
    console.prepare()
    try:
        status = _run(sys.argv[1:] if words is None else words)
        console.flush()
    except (TicTacToeError, EngineError) as error:
        console.warn(say(error.text))
        return BAD_INPUT if isinstance(error, TicTacToeError) else FAILURE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            console.warn(str(error))
        # Python would complain once more when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILURE
    return status


def brain_main() -> int:
    return main(["brain", *sys.argv[1:]])


def _run(words: list[str]) -> int:
    if any(word in HELP for word in words):
        _speak(_saved_settings())
    arguments = parse(words)
    if arguments.command != "brain":  # It speaks only the protocol, and starts sooner without Qt.
        arguments.saved = _saved_settings()
        if not arguments.json:
            _speak(arguments.saved)
    return COMMANDS[arguments.command].run(arguments) or 0


def _speak(saved: Settings) -> None:
    """The window can show any language; a terminal only one that it can encode."""
    language.use(saved.language if console.can_show_chinese() else Language.ENGLISH)


def _saved_settings() -> Settings:
    """Qt keeps them. Where it cannot load, the terminal still plays."""
    try:
        from tictactoe.storage import settings_file
    except ImportError:
        return Settings()
    return settings_file.load()

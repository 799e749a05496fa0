"""Where the `tictactoe` commands start: reads the arguments, runs one, and reports any error."""

import os
import sys

from tictactoe.cli import brain, console, launcher, library, play, reports
from tictactoe.cli.arguments import COMMAND_MODULES, HELP, WINDOW, parse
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
    if arguments.command == "brain":
        return brain.run(arguments)
    saved = _saved_settings()
    if not arguments.json:
        _speak(saved)
    if arguments.command in (WINDOW, "play"):
        return play.run(arguments, saved)
    if arguments.command.endswith("-launcher"):
        return launcher.install() if arguments.command.startswith("install") else launcher.remove()
    if module := COMMAND_MODULES.get(arguments.command):
        return int(module.run(arguments))
    if arguments.command in library.COMMANDS:
        library.run(arguments, saved)
    else:
        reports.COMMANDS[arguments.command](arguments)
    return 0


def _speak(saved: Settings) -> None:
    """The window can show any language; a terminal only one that it can encode."""
    language.use(saved.language if console.can_show_chinese() else Language.ENGLISH)


def _saved_settings() -> Settings:
    """Qt keeps them. Where it cannot load, the terminal still plays."""
    try:
        from tictactoe.gui.desktop import settings_store
    except ImportError:
        return Settings()
    return settings_store.load()

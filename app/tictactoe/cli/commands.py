"""Runs a command. Each part is imported only when needed, to keep the launch quick."""

import gc
import os
import sys
from argparse import Namespace

from tictactoe import paths
from tictactoe.cli import console
from tictactoe.cli.arguments import HELP, WINDOW, module_of, overrides, parse
from tictactoe.errors import EngineError, TicTacToeError
from tictactoe.library.autosave import Autosave
from tictactoe.phrases import language, say, tr
from tictactoe.play.referee import Referee
from tictactoe.play.session import Session, Slot
from tictactoe.rules import find_variant
from tictactoe.settings import Language, Settings
from tictactoe.text import Text

FAILURE, BAD_INPUT, INTERRUPTED = 1, 2, 130
# How long a move waits for a locked library. The window tries again later, by itself.
WINDOW_PATIENCE, TERMINAL_PATIENCE = 0.005, 1.0


def run(words: list[str]) -> int:
    console.prepare()
    try:
        status = _run(words)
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


def _run(words: list[str]) -> int:
    if any(word in HELP for word in words):
        _speak(_saved_settings())
    arguments = parse(words)
    if arguments.command == "brain":
        from tictactoe.cli import brain

        return brain.run(arguments)
    saved = _saved_settings()
    if not arguments.json:
        _speak(saved)
    if arguments.command in (WINDOW, "play"):
        return _play(arguments, saved)
    if arguments.command.endswith("-launcher"):
        from tictactoe.cli import launcher

        return launcher.install() if arguments.command.startswith("install") else launcher.remove()
    if module := module_of(arguments.command):
        return int(module.run(arguments))
    from tictactoe.cli import reports

    reports.COMMANDS[arguments.command](arguments)
    return 0


def _speak(saved: Settings) -> None:
    """The window can show any language; a terminal only one that it can encode."""
    language.use(saved.language if console.can_show_chinese() else Language.ENGLISH)


def _saved_settings() -> Settings:
    try:
        from tictactoe.gui.desktop import settings_store
    except ImportError:
        return Settings()
    return settings_store.load()


def _play(arguments: Namespace, saved: Settings) -> int:
    from tictactoe.gui.desktop import display

    in_window = arguments.command == WINDOW and display.is_available()
    if in_window:
        gc.disable()  # Launching makes no garbage. The window turns this back on.
    if in_window and (library := display.missing_library()):
        console.warn(
            tr(
                'Qt needs the system library {name}. Install it, or run "tictactoe play".',
                name=library,
            )
        )
        return FAILURE
    autosave = Autosave(paths.library_file(), WINDOW_PATIENCE if in_window else TERMINAL_PATIENCE)
    referee = Referee(saved, autosave.keep, overrides(arguments), arguments.seed)
    try:
        try:
            notes = _begin(referee, autosave, arguments, in_window)
        except TicTacToeError as error:
            if not (in_window and arguments.file):
                raise
            # After a double click, nobody sees standard error.
            console.warn(say(error.text))
            _resume(referee, autosave, in_window)
            notes = (error.text,)
        if in_window:
            from tictactoe.gui import application

            return application.run(referee, autosave, notes)
        from tictactoe.cli.terminal import Terminal

        if arguments.command == WINDOW:
            console.warn(tr("There is no display, so the game starts in the terminal."))
        Terminal(referee, autosave).run(notes)
        return 0
    finally:
        autosave.close()


def _begin(
    referee: Referee, autosave: Autosave, arguments: Namespace, in_window: bool
) -> tuple[Text, ...]:
    """Put the game that the arguments ask for on the board, or else the last one."""
    if arguments.file is None and arguments.moves is None and arguments.board is None:
        _resume(referee, autosave, in_window)
        return ()
    from tictactoe.cli.reading import reading

    found = reading(arguments, find_variant(referee.settings.game))
    if arguments.file is None:
        referee.start_from(found.record)
    else:
        referee.open(Session.borrowing(found.record, Slot()))
    referee.history.forget_earlier()
    return found.notes


def _resume(referee: Referee, autosave: Autosave, in_window: bool) -> None:
    last = autosave.resume()
    if last and (in_window or not last.record.outcome):
        referee.resume(last)

"""The commands and their options."""

import argparse
import os
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, NamedTuple, NoReturn

from tictactoe.cli import (
    brain,
    convert,
    launcher,
    library,
    marking,
    match,
    play,
    puzzle,
    reports,
    tree,
)
from tictactoe.errors import TicTacToeError
from tictactoe.game.game import First, rule_and_clock
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.rules import PRESETS, find_variant
from tictactoe.text import Text, printable
from tictactoe.version import __version__

WINDOW = ""
HELP = ("-h", "--help")

_PLAYING = (
    "[FILE]",
    "person",
    "game",
    "board",
    "moves",
    "level",
    "first",
    "two-players",
    "x",
    "o",
    "opening",
    "opening-rule",
    "clock",
    "seconds",
    "seed",
)
_SEARCHING = ("game", "board", "moves", "seconds", "seed", "json")
_CONTEST = (*_SEARCHING, "opening-rule", "clock")


class Command(NamedTuple):
    run: Callable[[argparse.Namespace], int | None]
    job: Text
    options: tuple[str, ...] = ()
    """Of `_OPTIONS`, and also FILE or [FILE]."""
    add_own_options: Callable[[argparse.ArgumentParser], None] = lambda parser: None


COMMANDS = {
    WINDOW: Command(
        play.run, Text("open the window, with the game in FILE if one is given"), _PLAYING
    ),
    "play": Command(play.run, Text("play in the terminal"), _PLAYING),
    "analyze": Command(
        reports.analyze,
        Text("print every move's value, and the expected line"),
        (*_SEARCHING, "candidates"),
    ),
    "solve": Command(reports.solve, Text("say who wins, and with which move"), _SEARCHING),
    "hint": Command(reports.advise, Text("give the coach's advice"), _SEARCHING),
    "puzzle": Command(
        puzzle.run,
        Text("solve a puzzle in the terminal"),
        ("[FILE]", "game", "seed", "json"),
        puzzle.add_arguments,
    ),
    "show": Command(reports.show, Text("print a saved game"), ("FILE", "game", "json")),
    "games": Command(
        library.list_games,
        Text("list the library, or the games that reached a position"),
        ("person", "find", "game", "board", "moves", "json"),
    ),
    "import": Command(
        library.import_file,
        Text("add each game of a file to the library, as a study"),
        ("FILE", "game", "json"),
    ),
    "review": Command(
        reports.review,
        Text("grade each move of a saved game"),
        ("FILE", "game", "seconds", "seed", "json"),
    ),
    "convert": Command(
        convert.run,
        Text("write a saved game in another format, or as a picture"),
        ("FILE", "game", "force"),
        convert.add_arguments,
    ),
    "tree": Command(
        tree.run,
        Text("run the Lab's alpha-beta, and draw its tree"),
        ("game", "board", "moves", "json"),
        tree.add_arguments,
    ),
    "match": Command(
        match.run,
        Text("play games between two levels, bots or programs"),
        _CONTEST,
        match.add_arguments,
    ),
    "check": Command(
        marking.run_check,
        Text("find the positions in which a bot, or each in a folder, goes wrong"),
        ("game", "seconds", "seed", "json", "force"),
        marking.add_check_arguments,
    ),
    "tournament": Command(
        marking.run_tournament,
        Text("play a round robin among levels, bots and folders of bots"),
        (*_CONTEST, "force"),
        marking.add_tournament_arguments,
    ),
    "brain": Command(
        brain.run,
        Text("speak the Gomocup protocol on standard input and output"),
        ("level", "seed"),
    ),
    "warm-up": Command(reports.warm_up, Text("check that the engine for the big games is ready")),
    "install-launcher": Command(launcher.install, Text("add the app to this user's desktop menu")),
    "remove-launcher": Command(launcher.remove, Text("take it off the desktop menu again")),
}
_OPTIONS: dict[str, dict[str, Any]] = {
    "game": {
        "metavar": "NAME",
        "help": Text("{names}, or any WxHkK", names=", ".join(g.name for g in PRESETS)),
    },
    "person": {"metavar": "NAME", "help": Text("who is playing, or whose games")},
    "find": {"metavar": "TEXT", "help": Text("only games with all of these words, in any order")},
    "board": {"metavar": '"o.x/x../xoo x"', "help": Text("start from this position")},
    "moves": {"metavar": '"b2 a1"', "help": Text("start after these moves")},
    "number": {"metavar": "N", "type": int, "help": Text("take the Nth game of FILE, from 1")},
    "level": {"metavar": "NAME", "help": Text("one of {names}", names=", ".join(Level))},
    "first": {"choices": [first.value for first in First], "help": Text("who plays X")},
    "two-players": {"action": "store_true", "help": Text("play without the computer")},
    "x": {
        "metavar": "PLAYER",
        "help": Text("who plays X: human, a person's name, a level, a Python file or a program"),
    },
    "o": {"metavar": "PLAYER", "help": Text("who plays O, likewise")},
    "opening": {"action": "store_true", "help": Text("begin five in a row from a fair opening")},
    "opening-rule": {"metavar": "RULE", "help": Text("swap2, soosyrv-8 or none")},
    "clock": {"metavar": "5+3", "help": Text("minutes for each player, plus seconds a move")},
    "seconds": {"metavar": "S", "type": float, "help": Text("the most time to think about a move")},
    "candidates": {"metavar": "N", "type": int, "help": Text("give the best N moves a line each")},
    "seed": {"metavar": "N", "type": int, "help": Text("make the computer's choices repeatable")},
    "force": {"action": "store_true", "help": Text("write the file, whatever it holds")},
    "json": {"action": "store_true", "help": Text("print one JSON object")},
}


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        """argparse's own words are in no catalogue of ours."""
        self._positionals.title, self._optionals.title = tr("arguments"), tr("options")
        return super().format_help().replace("usage:", tr("usage:"), 1)

    def error(self, message: str) -> NoReturn:
        raise TicTacToeError(
            Text("{problem}. See {command} --help.", problem=printable(message), command=self.prog)
        )


def parse(words: list[str]) -> argparse.Namespace:
    unset = dict.fromkeys(("file", *(name.replace("-", "_") for name in _OPTIONS)))
    command, words = _split_command(words)
    job, options = say(COMMANDS[command].job), COMMANDS[command].options
    parser = _Parser(
        prog=f"tictactoe {command}".strip(),
        description=tr("{sentence}.", sentence=job[0].upper() + job[1:]),
        epilog=None if command else _command_list(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
        add_help=False,
    )
    parser.add_argument(*HELP, action="help", help=tr("show this help"))
    parser.add_argument(
        "--version",
        action="version",
        version=f"tictactoe {__version__}",
        help=tr("show the version"),
    )
    if options[:1] in (("FILE",), ("[FILE]",)):
        about = tr("a .ttt, .sgf, .psq, .lib or .rif file, or - for standard input")
        count = None if options[0] == "FILE" else "?"
        parser.add_argument("file", metavar="FILE", nargs=count, help=about)
        options = ("number", *options[1:])
    for name in options:
        details: dict[str, Any] = _OPTIONS[name] | {"help": say(_OPTIONS[name]["help"])}
        parser.add_argument(f"--{name}", **details)
    COMMANDS[command].add_own_options(parser)
    arguments = parser.parse_args(words, argparse.Namespace(command=command, **unset))
    for option in ("moves", "board"):
        if arguments.file is not None and getattr(arguments, option) is not None:
            parser.error(f"give either FILE or --{option}")
    rule, clock = rule_and_clock(arguments.opening_rule, arguments.clock)
    if clock and arguments.seconds is not None:
        parser.error("give either --clock or --seconds")
    if rule:
        if arguments.file or arguments.moves or arguments.board or arguments.opening:
            raise TicTacToeError(Text("An opening rule needs an empty board."))
        arguments.game = arguments.game or rule.usual_game
        rule.check(find_variant(arguments.game))
    if arguments.number is not None and arguments.file is None:
        parser.error("--number needs a FILE")
    if (arguments.x or arguments.o) and (
        arguments.level or arguments.first or arguments.two_players
    ):
        parser.error("--x and --o take the place of --level, --first and --two-players")
    if command == WINDOW and arguments.file and (meant := _mistyped_command(arguments.file)):
        parser.error(f'there is no command or file "{arguments.file}", but there is "{meant}"')
    return arguments


def _split_command(words: list[str]) -> tuple[str, list[str]]:
    """The command is the first word that is neither an option nor an option's value."""
    takes_value = {f"--{name}" for name, option in _OPTIONS.items() if "action" not in option}
    for index, word in enumerate(words):
        if not word.startswith("-") and not (index and words[index - 1] in takes_value):
            if word in COMMANDS:
                return word, words[:index] + words[index + 1 :]
            break
    return WINDOW, words


def _mistyped_command(word: str) -> str | None:
    if "." in word or os.path.lexists(word):
        return None
    similar = get_close_matches(word.lower(), COMMANDS, n=1, cutoff=0.7)
    return similar[0] if similar else None


def _command_list() -> str:
    rows = [f"  {name:<18}{say(each.job)}" for name, each in COMMANDS.items() if name]
    return "\n".join([tr("commands (each has its own --help):"), *rows])

"""`tictactoe tree`: the Lab's search, printed or saved as a picture."""

import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tictactoe.cli import console, reading
from tictactoe.cli.prompt import draw
from tictactoe.errors import TicTacToeError
from tictactoe.lab.experiment import DEEPEST, Evaluation, Setup, Switches
from tictactoe.lab.numbers import NumberTree, random_numbers, read_numbers
from tictactoe.phrases import tr
from tictactoe.results import Tree
from tictactoe.rules import Position
from tictactoe.text import Text, excerpt, printable

_FACTS = ("depth", "nodes", "steps", "move", "value", "proven", "line", "moves", "bounded")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help=tr("search the last position of this saved game"))
    add("--numbers", metavar='"[[3,12],[2,4]]"', help=tr("search this tree of numbers"))
    add("--random", metavar="SEED", type=int, help=tr("make up a tree of numbers"))
    add("--depth", metavar="N", type=_depth, help=tr("how many plies to look ahead"))
    add(
        "--evaluation",
        metavar="NAME",
        type=_evaluation,
        help=tr("ours, open-lines, or a FILE.py with evaluate(position), run with your rights"),
    )
    for flag, about in (
        ("--plain", tr("count a finished game as +1, 0 or -1, however soon it ends")),
        ("--x-max", tr("keep X as MAX, even where O is to move")),
        ("--no-pruning", tr("plain minimax")),
        ("--no-ordering", tr("try the moves in reading order")),
        ("--no-table", tr("search a repeated position again")),
        ("--symmetry", tr("search one of the moves that mirror each other")),
        ("--negamax", tr("draw each value for the side to move")),
        ("--blank", tr("make a worksheet, with only the leaves filled in")),
    ):
        add(flag, action="store_true", help=about)
    add("--step", metavar="N", type=int, help=tr("draw the search as it stands after N steps"))
    add("--out", metavar="FILE", type=_picture, help=tr("save the tree as .svg, .png or .pdf"))
    add("--key", metavar="FILE", type=_picture, help=tr("save the worksheet's answers, likewise"))


def run(arguments: Namespace) -> None:
    if arguments.step is not None and not arguments.out:
        raise TicTacToeError(Text("--step chooses what is drawn, so it needs --out."))
    if arguments.key and not arguments.blank:
        raise TicTacToeError(Text("--key gives a worksheet's answers, so it needs --blank."))
    if arguments.blank and arguments.step is not None:
        raise _conflict("blank", "step")
    if arguments.key and arguments.key == arguments.out:
        raise TicTacToeError(Text("The worksheet and its key need a file each."))
    position = _root(arguments)
    switches = Switches(
        not arguments.no_pruning,
        not arguments.no_ordering,
        not arguments.no_table,
        arguments.symmetry,
    )
    evaluation = arguments.evaluation or Evaluation.OURS
    setup = Setup(
        arguments.depth, evaluation, switches, arguments.plain, arguments.blank, arguments.x_max
    )
    tree = Tree(position, setup, arguments.negamax, every_value=bool(arguments.json))
    if arguments.out:
        tree.save(arguments.out, arguments.step)
    if arguments.key:
        tree.save(arguments.key, key=True)
    variant = position.variant
    if arguments.json:
        facts: dict[str, object] = {"game": variant.name, "to_move": position.to_move}
        if isinstance(variant, NumberTree):
            facts = {"numbers": variant.numbers, "leaves": tree.leaves}
        print(json.dumps(facts | {name: getattr(tree, name) for name in _FACTS}))
        return
    is_numbers = isinstance(variant, NumberTree)
    print(variant.name if is_numbers else draw(position, None, console.uses_colour()), end="\n\n")
    print(_legible(repr(tree)))
    for file in filter(None, (arguments.out, arguments.key)):
        print(tr("Saved as {file}.", file=printable(str(file))))


def _root(arguments: Namespace) -> Position:
    if arguments.numbers is None and arguments.random is None:
        return reading.read(arguments).position
    given, others = "random", ["file", "game", "board", "moves", "evaluation"]
    if arguments.numbers is not None:
        given, others = "numbers", [*others, "random", "depth"]
    for other in others:
        if getattr(arguments, other) is not None:
            raise _conflict(given, other)
    if arguments.numbers is None:
        return random_numbers(arguments.random, arguments.depth).start()
    return read_numbers(arguments.numbers).start()


def _conflict(one: str, other: str) -> TicTacToeError:
    other = "FILE" if other == "file" else f"--{other}"
    return TicTacToeError(Text("Give either {one} or {other}.", one=f"--{one}", other=other))


def _legible(text: str) -> str:
    """A terminal that has no subscripts would turn +1₅ into +15."""
    if "₅".encode(getattr(sys.stdout, "encoding", None) or "utf-8", "ignore"):
        return text
    return re.sub("[₀-₉]+", r"(\g<0>)", text)


def _depth(word: str) -> int:
    if not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= DEEPEST):
        raise ArgumentTypeError(f'"{excerpt(word)}" is not a whole number from 1 to {DEEPEST}')
    return int(word)


def _evaluation(word: str) -> Evaluation | Path:
    if word in list(Evaluation):
        return Evaluation(word)
    if not word.lower().endswith(".py"):
        raise ArgumentTypeError(f'"{excerpt(word)}" is not ours, open-lines or a .py file')
    return Path(word)


def _picture(word: str) -> Path:
    if Path(word).suffix.lower() not in (".svg", ".png", ".pdf"):
        raise ArgumentTypeError(f'"{excerpt(word)}" does not end in .pdf, .svg or .png')
    return Path(word)

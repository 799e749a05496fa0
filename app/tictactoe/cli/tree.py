"""The `tree` command: the Search view's search, printed or saved as a picture."""

import json
import math
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tictactoe.cli import console, reading
from tictactoe.cli.drawing import draw
from tictactoe.engine import Limit
from tictactoe.engine.estimates import to_number
from tictactoe.engine.scores import is_decisive
from tictactoe.errors import EngineError, TicTacToeError
from tictactoe.lab.experiment import DEEPEST, Evaluation, Setup, Switches, experiment
from tictactoe.lab.trace import ROOT, Bound, Trace
from tictactoe.phrases import tr
from tictactoe.phrases.game import sentences
from tictactoe.phrases.searching import Narrator
from tictactoe.players import users_evaluation
from tictactoe.rules import Cell
from tictactoe.text import Text, excerpt, printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help=tr("search the last position of this saved game"))
    add("--depth", metavar="N", type=_depth, help=tr("how many plies to look ahead"))
    add(
        "--evaluation",
        metavar="NAME",
        type=_evaluation,
        default=Evaluation.OURS,
        help=tr("ours, open-lines, or a FILE.py with evaluate(position), run with your rights"),
    )
    add("--no-pruning", action="store_true", help=tr("plain minimax"))
    add("--no-ordering", action="store_true", help=tr("try the moves in reading order"))
    add("--no-table", action="store_true", help=tr("search a repeated position again"))
    add(
        "--symmetry", action="store_true", help=tr("search one of the moves that mirror each other")
    )
    add("--negamax", action="store_true", help=tr("draw each value for the side to move"))
    add("--step", metavar="N", type=int, help=tr("draw the search as it stands after N steps"))
    add("--out", metavar="FILE", type=_picture, help=tr("save the tree as .svg or .png"))


def run(arguments: Namespace) -> int:
    if arguments.step is not None and not arguments.out:
        raise TicTacToeError(Text("--step chooses what is drawn, so it needs --out."))
    record = reading.read(arguments)
    switches = Switches(
        not arguments.no_pruning,
        not arguments.no_ordering,
        not arguments.no_table,
        arguments.symmetry,
    )
    setup = Setup(arguments.depth, arguments.evaluation, switches)
    with experiment(record.position, setup, Limit(), users_evaluation) as search:
        trace = search.trace()
        scores = search.exact_scores(trace) if arguments.json else {}
    if arguments.out:
        _save(arguments.out, Narrator(trace, setup, arguments.negamax), arguments.step)
    if arguments.json:
        print(json.dumps(_facts(trace, scores)))
        return 0
    print(draw(record.position, None, console.uses_colour()), end="\n\n")
    _print_moves(Narrator(trace, setup))
    if arguments.out:
        print(tr("Saved as {file}.", file=printable(str(arguments.out))))
    return 0


def _print_moves(narrator: Narrator) -> None:
    trace = narrator.trace
    print(sentences(*(tr("{key}.", key=key) for key in narrator.notation())))
    for child in trace.searched(ROOT):
        name = trace.position.variant.grid.name(trace.node(child).move)
        value = narrator.value(narrator.state(child, trace.last_step))
        print(f"  {name:<4}{_legible(value):>6}")
    print(_legible(narrator.step(trace.last_step)))
    print(narrator.summary())


def _legible(text: str) -> str:
    """A terminal that has no subscripts would turn +1₅ into +15."""
    if "₅".encode(getattr(sys.stdout, "encoding", None) or "utf-8", "ignore"):
        return text
    return re.sub("[₀-₉]+", r"(\g<0>)", text)


def _facts(trace: Trace, scores: dict[Cell, int]) -> dict[str, object]:
    def value(score: int) -> float | str:
        if not is_decisive(score):
            number = to_number(score) or 0
            return number if math.isfinite(number) else str(number)
        if trace.proven:
            return 1 if score > 0 else -1
        return "win" if score > 0 else "loss"  # Among estimates, 1 would read as one of them.

    grid, children = trace.position.variant.grid, trace.searched(ROOT)
    bounded = [c for c in children if trace.state(c, trace.last_step).bound is not Bound.EXACT]
    return {
        "game": trace.position.variant.name,
        "to_move": trace.position.to_move,
        "depth": trace.depth,
        "nodes": trace.nodes,
        "steps": trace.last_step,
        "move": grid.name(trace.line[0]),
        "value": value(scores[trace.line[0]]),
        "proven": trace.proven or is_decisive(scores[trace.line[0]]),
        "line": grid.names(trace.line),
        "moves": {grid.name(move): value(score) for move, score in scores.items()},
        "bounded": grid.names(trace.node(child).move for child in bounded),
    }


def _save(path: Path, narrator: Narrator, step: int | None) -> None:
    last = narrator.trace.last_step
    if not 0 <= (step or 0) <= last:
        raise TicTacToeError(Text("The steps of this search run from 0 to {last}.", last=last))
    try:
        from tictactoe.gui.lab import slide
    except ImportError as error:
        raise EngineError(
            Text("Drawing needs Qt, which cannot be loaded: {cause}", cause=printable(str(error)))
        ) from None
    slide.save_slide(path, slide.overview(narrator, step))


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
    if Path(word).suffix.lower() not in (".svg", ".png"):
        raise ArgumentTypeError(f'"{excerpt(word)}" does not end in .svg or .png')
    return Path(word)

"""`tictactoe puzzle`: shipped puzzles or a file's problems, to play in the terminal or as JSON."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from itertools import chain, cycle
from random import Random

from tictactoe.cli import console, prompt, reading
from tictactoe.cli.prompt import draw
from tictactoe.coach.puzzles import (
    DIFFICULTIES,
    GAMES,
    Attempt,
    Puzzle,
    Ruling,
    Selection,
    themes_of,
)
from tictactoe.coach.puzzles.problems import Problem
from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.formats.files import Collection
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases import puzzles as phrases
from tictactoe.phrases.game import listed
from tictactoe.rules import Cell, find_variant
from tictactoe.text import Text, excerpt

_JUDGING_SECONDS = 2.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--difficulty", type=int, choices=DIFFICULTIES, help=tr("from 1, the easiest, to 5")
    )
    parser.add_argument("--theme", metavar="NAME", help=tr("a motif, such as fork"))


def run(arguments: Namespace) -> None:
    puzzles = _shipped(arguments) if arguments.file is None else _problems(arguments)
    if not (first := next(puzzles, None)):
        raise TicTacToeError(Text("The file holds no problem that can be set."))
    if arguments.json:
        print(json.dumps(_facts(first)))
    else:
        _Solving(first, puzzles).run()


def _shipped(arguments: Namespace) -> Iterator[Puzzle]:
    """With no game named, the puzzles of the first one that has the theme and the difficulty."""
    games = GAMES if arguments.game is None else (find_variant(arguments.game),)
    if games[0] not in GAMES:
        names = ", ".join(known.name for known in GAMES)
        raise TicTacToeError(
            Text(
                "There are no puzzles for {game}. Choose from {names}.",
                game=games[0].name,
                names=names,
            )
        )
    themes = (
        {theme.value: theme for theme in themes_of(*games)} if arguments.theme is not None else {}
    )
    if arguments.theme not in (None, *themes):
        raise TicTacToeError(
            Text(
                'There are no puzzles of the theme "{theme}". Choose from {names}.',
                theme=excerpt(arguments.theme),
                names=", ".join(themes),
            )
        )
    selection = Selection(themes.get(arguments.theme), arguments.difficulty)
    if puzzles := next(filter(None, map(selection.of, games)), None):
        Random(arguments.seed).shuffle(puzzles)
        return cycle(puzzles)
    others = {p.difficulty for game in games for p in Selection(selection.theme).of(game)}
    raise TicTacToeError(
        Text(
            "That choice has no puzzles of difficulty {wanted}, only of {others}.",
            wanted=arguments.difficulty,
            others=listed(map(str, sorted(others))),
        )
    )


def _problems(arguments: Namespace) -> Iterator[Puzzle]:
    if arguments.theme is not None or arguments.difficulty:
        raise TicTacToeError(Text("--theme and --difficulty are not for the problems of a file."))
    collection = Collection.of_file(arguments.file)
    if arguments.number is not None:
        reading.chosen(collection, arguments)
    problem = Problem(collection, reading.named_game(arguments), arguments.number or 1)
    while found := problem.first_from_here(Limit(), lambda note: reading.warn([note])):
        problem = found[0].next
        yield found[1]


def _facts(puzzle: Puzzle) -> dict[str, object]:
    names = puzzle.variant.grid.names
    return {
        "id": puzzle.id,
        "game": puzzle.variant.name,
        "board": puzzle.board,
        "goal": puzzle.goal,
        "moves": puzzle.moves,
        "exact": puzzle.exact,
        "line": names(puzzle.line),
        "answers": names(puzzle.answers),
        "tempting": {"flaw": puzzle.tempting.flaw, "line": names(puzzle.tempting.line)},
        "motif": puzzle.motif,
        "difficulty": puzzle.difficulty,
    }


class _Solving:
    def __init__(self, first: Puzzle, rest: Iterator[Puzzle]) -> None:
        self._puzzles = chain([first], rest)
        self._attempt = Attempt.at(first)
        self._hinted = False
        self._commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "solution": self._solution,
            "next": self._next,
            **dict.fromkeys(("help", "h", "?"), self._help),
        }

    def run(self) -> None:
        print(tr("Type a cell (b2), hint, solution, next, help or quit."))
        try:
            self._next()
            prompt.converse(self._obey)
        except KeyboardInterrupt:
            print()

    def _obey(self, line: str) -> None:
        if self._attempt.solved and line in ("hint", "solution"):
            print(tr("This puzzle is solved."))
        elif line in self._commands:
            self._commands[line]()
        elif line:
            self._play(prompt.read_cell(self._attempt.puzzle.variant.grid, line))

    def _next(self) -> None:
        if not (puzzle := next(self._puzzles, None)):
            print(tr("That was the last problem in the file."))
            return
        self._attempt, self._hinted = Attempt.at(puzzle), False
        title, number = puzzle.variant.title, puzzle.difficulty
        print("\n" + tr("{game}, difficulty {number} of 5", game=title, number=number))
        print(say(puzzle.variant.summary))
        self._draw()
        print(phrases.task(puzzle))

    def _play(self, cell: Cell) -> None:
        judged = self._attempt.judge(cell, Limit(_JUDGING_SECONDS))
        self._attempt = judged.attempt
        if judged.ruling in (Ruling.RIGHT, Ruling.SOLVED):
            self._draw()
        print(phrases.judgement(judged))
        if judged.refutation:
            if len(line := judged.refutation.line) > 2:
                moves = " ".join(self._attempt.puzzle.variant.grid.names(line))
                print(tr("The refutation: {moves}", moves=moves))
            print(tr("Try again."))
        elif self._attempt.solved:
            print(tr("Type next for another puzzle, or quit."))

    def _hint(self) -> None:
        """The idea first, and then the move."""
        puzzle = self._attempt.puzzle
        if self._hinted or self._attempt.played:
            print(tr("Try {cell}.", cell=puzzle.variant.grid.name(self._attempt.line[0])))
        else:
            idea = coaching.motif_name(puzzle.motif)
            print(tr("The idea: {idea}. Type hint again for the move.", idea=idea))
        self._hinted = True

    def _solution(self) -> None:
        moves = self._attempt.puzzle.variant.grid.names(self._attempt.line)
        print(tr("The solution: {moves}", moves=" ".join(moves)))

    def _draw(self) -> None:
        attempt = self._attempt
        print(f"\n{draw(attempt.position, attempt.last_move, console.uses_colour())}\n")

    def _help(self) -> None:
        rows = {
            "hint": tr("Name the idea, and then the move."),
            "solution": tr("Show the solution from here."),
            "next": tr("Go on to another puzzle."),
            "quit": tr("Leave."),
        }
        prompt.print_help(self._attempt.puzzle.variant, rows)

"""`tictactoe puzzle`: the shipped puzzles, played in the terminal or printed as JSON."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from itertools import cycle
from random import Random

from tictactoe.cli import console, prompt
from tictactoe.cli.drawing import draw
from tictactoe.coach.puzzles import DIFFICULTIES, GAMES, Attempt, Puzzle, Ruling, puzzles_of
from tictactoe.errors import TicTacToeError
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases import puzzles as phrases
from tictactoe.phrases.game import listed
from tictactoe.rules import Cell, Variant, find_variant
from tictactoe.text import Text

_JUDGING_SECONDS = 2.0


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--difficulty", type=int, choices=DIFFICULTIES, help=tr("from 1, the easiest, to 5")
    )


def run(arguments: Namespace) -> int:
    variant = None if arguments.game is None else find_variant(arguments.game)
    puzzles = _matching(variant, arguments.difficulty)
    Random(arguments.seed).shuffle(puzzles)
    if arguments.json:
        print(json.dumps(_facts(puzzles[0])))
    else:
        _Solving(puzzles).run()
    return 0


def _matching(variant: Variant | None, difficulty: int | None) -> list[Puzzle]:
    """With no game named, the puzzles of the first one that has the difficulty."""
    if variant and variant not in GAMES:
        raise TicTacToeError(
            Text(
                "There are no puzzles for {game}. Choose from {names}.",
                game=variant.name,
                names=", ".join(known.name for known in GAMES),
            )
        )
    for tried in (variant,) if variant else GAMES:
        if found := [p for p in puzzles_of(tried) if difficulty in (None, p.difficulty)]:
            return found
    raise TicTacToeError(
        Text(
            "{game} has no puzzles of difficulty {wanted}, only of {others}.",
            game=tried.title,
            wanted=difficulty,
            others=listed(map(str, sorted({puzzle.difficulty for puzzle in puzzles_of(tried)}))),
        )
    )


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
    def __init__(self, puzzles: list[Puzzle]) -> None:
        self._puzzles = cycle(puzzles)
        self._attempt = Attempt.at(puzzles[0])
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
            while (line := prompt.ask()) is not None:
                self._obey(line)
        except KeyboardInterrupt:
            print()

    def _obey(self, line: str) -> None:
        try:
            if self._attempt.solved and line in ("hint", "solution"):
                print(tr("This puzzle is solved."))
            elif line in self._commands:
                self._commands[line]()
            elif line:
                self._play(prompt.read_cell(self._attempt.puzzle.variant.grid, line))
        except TicTacToeError as error:
            print(say(error.text))

    def _next(self) -> None:
        puzzle = next(self._puzzles)
        self._attempt, self._hinted = Attempt.at(puzzle), False
        title, number = puzzle.variant.title, puzzle.difficulty
        print("\n" + tr("{game}, difficulty {number} of 5", game=title, number=number))
        print(say(puzzle.variant.summary))
        self._draw()
        print(phrases.task(puzzle))

    def _play(self, cell: Cell) -> None:
        judged = self._attempt.judge(cell, console.limit(_JUDGING_SECONDS))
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
        print(*map(say, self._attempt.puzzle.variant.instructions), "", sep="\n")
        rows = {
            "b2": tr("Play the cell in column b, row 2."),
            "0 2": tr("Play by row and column, counted from 0 at the top left."),
            "hint": tr("Name the idea, and then the move."),
            "solution": tr("Show the solution from here."),
            "next": tr("Go on to another puzzle."),
            "quit": tr("Leave."),
        }
        for words, meaning in rows.items():
            print(f"  {words:<12}{meaning}")

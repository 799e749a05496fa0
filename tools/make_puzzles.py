"""Makes the shipped puzzles from self-play: python -m tools.make_puzzles [GAME]...

Nothing here looks at a clock, so the same engine, seed and count give the same files.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from tictactoe import engine, paths
from tictactoe.coach.puzzles import GAMES, Puzzle, Task, write_row
from tictactoe.coach.puzzles.composer import compose_hold, compose_win
from tictactoe.coach.puzzles.grading import graded
from tictactoe.coach.puzzles.prover import Prover, by_appeal
from tictactoe.coach.puzzles.rows import HEADER
from tictactoe.coach.symmetry import distinct
from tictactoe.engine import Budget, Goal, Value
from tictactoe.level import Level
from tictactoe.rules import Cell, Game, Position, read_board

COUNTS = {
    "classic": 300,
    "5x5k4": 300,
    "gomoku": 400,
    "renju": 200,
    "ultimate": 450,
    "vanishing": 300,
    "misere": 150,
}
SCAN_NODES, PROOF_NODES = 12_000, 120_000
PLAYERS = (Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD)
LONGEST_GAME = 70
LONGEST_WIN = 17
"""In plies."""
QUIET_PLIES = 4
"""Going back from a game's end, the scan stops after so many positions with nothing proven."""
TEMPTING_MOVES = 3
MOST_ANSWERS = 2
IDLE_GAMES = 150
"""After so many games in a row that add nothing, the game has no more to give."""


class Moment(NamedTuple):
    position: Position
    last_move: Cell | None


def self_play(game: Game, rng: Random) -> list[Moment]:
    """The positions of a game between two levels that still make mistakes."""
    levels = rng.choice(PLAYERS), rng.choice(PLAYERS)
    moments = [Moment(game.start(), None)]
    while not (position := moments[-1].position).outcome and len(moments) < LONGEST_GAME:
        move = engine.choose_move(position, levels[position.ply % 2], Budget(), rng)
        moments.append(Moment(position.after(move), move))
    return moments[:-1]


class Maker:
    def __init__(self, game: Game, count: int) -> None:
        self.game, self.count = game, count
        self.puzzles: dict[str, Puzzle] = {}
        self._is_small = engine.method_for(game).solver is not None
        self._seen: set[str] = set()
        self._kinds: Counter[tuple[int, Task]] = Counter()

    def add_from(self, moments: list[Moment]) -> None:
        """A big game gives a win and a hold at most, since its positions are much alike."""
        prover = Prover(Budget(), PROOF_NODES)
        wanted = set(Task)
        for goal, moment in self._candidates(moments):
            if goal in wanted and len(self.puzzles) < self.count:
                puzzle = self._composed(prover, goal, moment)
                if puzzle and self._has_room_for(puzzle):
                    self.puzzles[puzzle.id] = puzzle
                    self._kinds[puzzle.difficulty, goal] += 1
                    wanted -= set() if self._is_small else {goal}

    def _candidates(self, moments: list[Moment]) -> list[tuple[Task, Moment]]:
        """The cheap filter. Earliest first, since a combination is best from its start."""
        scout, found, quiet = Prover(Budget(), SCAN_NODES), [], 0
        for played, last_move in reversed(moments):
            if played.board in self._seen or len(played.moves()) < 2:
                continue
            self._seen.add(played.board)
            position = read_board(self.game, played.board)
            analysis = scout.search(position, Goal.MOVE)
            alive = sum(move.value is not Value.LOSS for move in analysis.moves.values())
            quiet += 1
            if analysis.value is Value.WIN:
                quiet = 0
                if (analysis.moves[analysis.best].plies or 0) <= LONGEST_WIN:
                    found.append((Task.WIN, Moment(position, last_move)))
            elif 0 < alive < len(analysis.moves) and (alive <= 3 or self._is_small):
                found.append((Task.HOLD, Moment(position, last_move)))
            if quiet == QUIET_PLIES and not self._is_small:
                break
        return found[::-1]

    def _composed(self, prover: Prover, goal: Task, moment: Moment) -> Puzzle | None:
        position = moment.position
        compose = compose_win if goal is Task.WIN else compose_hold
        puzzle = compose(prover, position, by_appeal(position)[:TEMPTING_MOVES], moment.last_move)
        if not puzzle or len(distinct(position, puzzle.answers)) > MOST_ANSWERS:
            return None
        return graded(puzzle)

    def _has_room_for(self, puzzle: Puzzle) -> bool:
        return puzzle.id not in self.puzzles


def make(game: Game, count: int, seed: int) -> Iterator[Puzzle]:
    maker, rng, idle = Maker(game, count), Random(f"{game.name} {seed}"), 0
    while len(maker.puzzles) < count and idle < IDLE_GAMES:
        before = len(maker.puzzles)
        maker.add_from(self_play(game, rng))
        idle = 0 if len(maker.puzzles) > before else idle + 1
    return iter(maker.puzzles.values())


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=paths.bundled("resources", "puzzles"))
    arguments = parser.parse_args(words)
    for game in GAMES:
        if game.name in (arguments.games or COUNTS):
            puzzles = make(game, arguments.count or COUNTS[game.name], arguments.seed)
            rows = map(write_row, sorted(puzzles, key=lambda puzzle: puzzle.difficulty))
            path = arguments.out / f"{game.name}.tsv"
            path.write_text("\n".join([HEADER, *rows, ""]), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])

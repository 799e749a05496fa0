"""Makes the shipped puzzles from self-play: python -m tools.make_puzzles [GAME]...

The levels play each other. At five in a row they would spend every threat at once, so there two
shallow searches play that keep theirs in hand. A short search picks the positions with a forced
win, or with few moves that do not lose. One is kept if it is proven, one of its three most natural
moves is refuted, and it has at most two answers. No puzzle is a mirror image of another.

Nothing here looks at a clock, so the same code and seed give the same files. A changed engine
gives others, so --add keeps those that are there: the files of five in a row were filled up with
`--add --seed 2`. Afterwards run `make matches ARGS=puzzles.proofs`, and delete any that it names.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

from tictactoe import engine, paths
from tictactoe.coach.puzzles import DIFFICULTIES, Puzzle, Task, read_row, write_row
from tictactoe.coach.puzzles.collection import HEADER
from tictactoe.coach.puzzles.composer import (
    compose_hold,
    compose_win,
    difficulty_of,
    first_effort,
    graded,
    moves_to_foresee,
)
from tictactoe.coach.solver import Solver, by_appeal
from tictactoe.coach.tactics.shapes import Stones, run_of_fours
from tictactoe.engine import Goal, Limit, Value
from tictactoe.engine.kernels.memory import Memory
from tictactoe.engine.kernels.rows.adapter import Adapter
from tictactoe.engine.scores import DECISIVE, INFINITY, plies_left
from tictactoe.level import Level
from tictactoe.rules import Cell, FiveRule, Line, Mark, Position, Variant, find_variant, read_board
from tictactoe.rules.symmetry import distinct


class Recipe(NamedTuple):
    games: int
    """The most games of self-play."""
    players: tuple[Level, ...]
    """Five in a row has players of its own."""
    each: int
    """The most puzzles of one difficulty."""
    holds: int
    """The most holds among those."""
    instant: int
    """The most wins in one move, and the most holds against one."""
    longest: int = 7
    """The longest win, in moves."""
    tempting: int = 3
    """The wrong move is among so many that catch the eye most."""
    answers: int = 2
    """The most right first moves, apart from mirror images."""
    nodes: int = 150_000
    """For each search of a proof."""
    most: int = 1500
    """The most puzzles in all."""


_WEAK = (Level.BEGINNER, Level.EASY, Level.MEDIUM)
_FAIR = (Level.MEDIUM, Level.HARD, Level.HARD)
RECIPES = {
    "classic": Recipe(6000, _WEAK, each=250, holds=250, instant=70, tempting=9, answers=9),
    "misere": Recipe(2000, _WEAK, each=170, holds=80, instant=25),
    "vanishing": Recipe(680, _WEAK, each=260, holds=100, instant=20),
    "5x5k4": Recipe(480, _WEAK, each=85, holds=35, instant=8),
    "ultimate": Recipe(700, _FAIR, each=100, holds=40, instant=25),
    **dict.fromkeys(
        ("gomoku", "gomoku-standard", "renju"),
        Recipe(1000, (), each=150, holds=25, instant=5, longest=8, nodes=4000, most=520),
    ),
}
SCAN_NODES, DEFENCE_NODES = 4000, 300_000
SLIP_EVERY = 3
NATURAL_MOVES = 14
PLAYING_DEPTH, PLAYING_NODES, PLAYING_SLOTS, PLAYING_NOISE = 1, 3000, 1 << 16, 40
IMPATIENCE = (0, 0, 60, 400, 0)
"""The points taken off a move, by the most marks that it joins in a line."""
MOST_FROM_A_GAME, LONGEST_RUN, GAMES_FOR_A_HOLD = 6, 8, 2
GAMES_BETWEEN_SAVES = 10
LONGEST_GAME = 70
QUIET_PLIES = 4
"""Going back from a game's end, the scan stops after so many positions with nothing proven."""
HOPELESS = -0.7
"""A defence with a worse estimate than this probably loses too."""


class Moment(NamedTuple):
    position: Position
    last_move: Cell | None


def self_play(variant: Variant, players: tuple[Level, ...], rng: Random) -> list[Moment]:
    """The positions of a game between two levels that still make mistakes."""
    levels = rng.choice(players), rng.choice(players)
    moments = [Moment(variant.start(), None)]
    while not (position := moments[-1].position).outcome and len(moments) < LONGEST_GAME:
        move = engine.choose_move(position, levels[position.ply % 2], Limit(), rng)
        moments.append(Moment(position.after(move), move))
    # As a solver will see them, with no earlier positions to repeat.
    return [Moment(read_board(variant, position.board), move) for position, move in moments[:-1]]


def slips(moments: list[Moment], rng: Random) -> Iterator[Moment]:
    """Where a move made at a glance would have led instead, every few plies past the opening."""
    for position, _ in moments:
        if position.ply >= position.variant.grid.width and position.ply % SLIP_EVERY == 0:
            move = engine.choose_move(position, Level.EASY, Limit(), rng)
            if not (after := position.after(move)).outcome:
                yield Moment(after, move)


def patient_play(variant: Variant, rng: Random) -> tuple[list[Moment], list[Moment]]:
    """The wins and the defences in a game of five in a row. The rarest wins come first.

    The levels spend each three and four as soon as they have it, which leaves no combinations.
    These players keep them in hand, as good ones do. Each natural move that they reject because
    it loses is a moment too, so one game gives many.
    """
    memory = Memory.zeroed()
    memory.slot_mask = PLAYING_SLOTS - 1
    here = Moment(variant.start(), None)
    wins: dict[tuple[Mark, int, int], tuple[tuple[bool, int], Moment]] = {}
    holds = []
    while not (position := here.position).outcome and position.ply < LONGEST_GAME:
        kernel, scores = Adapter(position, memory), {}
        for move in by_appeal(position)[:NATURAL_MOVES]:
            if (after := position.after(move)).outcome:
                break
            memory.node_limit = memory.nodes + PLAYING_NODES
            kernel.play(move)
            run = kernel.win_by_fours()
            score = run[1] if run else kernel.search(PLAYING_DEPTH, -INFINITY, INFINITY)
            kernel.take_back(move)
            if score > DECISIVE:
                plies = plies_left(score, after)
                key = after.to_move, plies, run[0] if run else position.ply
                if key not in wins and plies < 2 * LONGEST_RUN:
                    wins[key] = (bool(run) and _ends_in_a_foul(after), plies), Moment(after, move)
            elif score > -DECISIVE:
                scores[move] = rng.gauss(-score, PLAYING_NOISE) - _impatience(position, move)
        if not scores:
            break
        if len(scores) <= 2 and not position.threats(position.to_move.other):
            holds.append(here)
        move = max(scores, key=scores.__getitem__)
        here = Moment(position.after(move), move)
    ranked = sorted(wins.values(), key=lambda win: win[0], reverse=True)
    plain = [moment for rarity, moment in ranked if rarity <= (False, 3)]
    return [moment for _, moment in ranked[: len(ranked) - len(plain)]] + plain[:1], holds[::-1]


def _ends_in_a_foul(position: Position) -> bool:
    """Whether White's shortest run of fours wins by a block that is forbidden."""
    if position.variant.five_rule is not FiveRule.RENJU or position.to_move is Mark.X:
        return False
    run = run_of_fours(Stones.of(position, Mark.O)).moves
    return bool(run) and Stones.of(position.after_moves(run), Mark.O).gaps(4).bit_count() == 1


def _impatience(position: Position, move: Cell) -> int:
    mine, theirs = position.marks(position.to_move), position.marks(position.to_move.other)
    lines = (line for line in position.variant.lines_through[move] if not line & theirs)
    return IMPATIENCE[max(((line & mine).bit_count() for line in lines), default=0)]


class Stock:
    """The puzzles so far, and what there is still room for."""

    def __init__(self, recipe: Recipe) -> None:
        self.puzzles: dict[str, Puzzle] = {}
        self._recipe = recipe
        self._counts: Counter[tuple[int, Task]] = Counter()
        self._instant: Counter[Task] = Counter()

    @property
    def is_full(self) -> bool:
        return len(self.puzzles) >= min(self._recipe.most, self._recipe.each * len(DIFFICULTIES))

    def has_room(self, goal: Task, difficulty: int, instant: bool) -> bool:
        recipe, counts = self._recipe, self._counts
        most = recipe.holds if goal is Task.HOLD else recipe.each
        return (
            difficulty in DIFFICULTIES
            and sum(counts[difficulty, task] for task in Task) < recipe.each
            and counts[difficulty, goal] < most
            and not (instant and self._instant[goal] >= recipe.instant)
        )

    def wants(self, puzzle: Puzzle) -> bool:
        is_new, instant = puzzle.id not in self.puzzles, moves_to_foresee(puzzle) <= 1
        return is_new and self.has_room(puzzle.goal, puzzle.difficulty, instant)

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles[puzzle.id] = puzzle
        self._counts[puzzle.difficulty, puzzle.goal] += 1
        self._instant[puzzle.goal] += moves_to_foresee(puzzle) <= 1


class Miner:
    """Looks through one game. A short search picks the positions that get a long one."""

    def __init__(self, recipe: Recipe, stock: Stock) -> None:
        self._recipe, self._stock = recipe, stock
        self._scout = self._solver = Solver(Limit(nodes=SCAN_NODES))
        if recipe.nodes != SCAN_NODES:
            self._solver = Solver(Limit(nodes=recipe.nodes))

    def mine_all(self, moments: list[Moment]) -> None:
        for moment in moments:
            if puzzle := self._puzzle(moment, set()):
                self._stock.add(puzzle)

    def mine_some(self, moments: Iterable[Moment], most: int = MOST_FROM_A_GAME) -> None:
        """A big game's positions are much alike, so its puzzles must turn on different cells."""
        used: set[Cell] = set()
        found = 0
        for moment in moments:
            if puzzle := self._puzzle(moment, used):
                self._stock.add(puzzle)
                used.update(puzzle.line, puzzle.answers)
                if (found := found + 1) == most:
                    return

    def finish(self, moments: list[Moment]) -> list[Moment]:
        """The game from a little before it was decided: a combination is best from its start."""
        start = len(moments)
        for index in reversed(range(len(moments))):
            if self._scout.search(moments[index].position, Goal.MOVE).value is Value.WIN:
                start = index
            elif start - index == QUIET_PLIES:
                break
        return moments[max(0, start - QUIET_PLIES) :]

    def _puzzle(self, moment: Moment, used: set[Cell]) -> Puzzle | None:
        found = self._scout.search(moment.position, Goal.MOVE)
        if found.value is Value.LOSS or moment.position.variant.grid.parse(found.best) in used:
            return None
        puzzle = self._win(moment) if found.value is Value.WIN else self._hold(moment)
        return puzzle if puzzle and len(used.intersection(puzzle.line[::2])) <= 1 else None

    def _win(self, moment: Moment) -> Puzzle | None:
        position, me = moment.position, moment.position.to_move
        found = self._scout.search(position, Goal.MOVE)
        plies, best = found.moves[found.best].plies or 0, position.variant.grid.parse(found.best)
        moves = (plies + 1) // 2
        if moves > self._recipe.longest or not self._may_fit(Task.WIN, position, (best,), moves):
            return None
        tempting = (
            move
            for move in by_appeal(position)[: self._recipe.tempting]
            if move != best
            and (
                self._scout.loses(position, move)
                or self._solver.wins_within(position, move, me, plies) is False
            )
        )
        if (first := next(tempting, None)) is None:
            return None
        tempting_moves = chain([first], tempting)
        return self._kept(compose_win(self._solver, position, tempting_moves, moment.last_move))

    def _hold(self, moment: Moment) -> Puzzle | None:
        position, parse = moment.position, moment.position.variant.grid.parse
        found = self._scout.search(position, Goal.MOVE)
        alive = tuple(parse(n) for n, move in found.moves.items() if move.value is not Value.LOSS)
        tempting = [m for m in by_appeal(position)[: self._recipe.tempting] if m not in alive]
        hopeless = found.moves[found.best].outlook < HOPELESS
        if not tempting or hopeless or len(distinct(position, alive)) > self._recipe.answers:
            return None
        moves = (found.moves[position.variant.grid.name(tempting[0])].plies or 0) // 2
        if not self._may_fit(Task.HOLD, position, alive, moves):
            return None
        puzzle = self._kept(compose_hold(self._solver, position, tempting, moment.last_move))
        if puzzle and not puzzle.exact:
            sceptic = Solver(Limit(nodes=DEFENCE_NODES))
            if any(sceptic.loses(position, move) for move in puzzle.answers):
                return None
        return puzzle

    def _may_fit(self, goal: Task, position: Position, answers: Line, moves: int) -> bool:
        """The later moves of a long win may make it a step harder than its first move does."""
        rank = min(map(by_appeal(position).index, answers))
        least = difficulty_of(first_effort(goal, moves, rank))
        steps = (least, least + 1) if goal is Task.WIN and moves > 2 else (least,)
        return any(self._stock.has_room(goal, step, moves <= 1) for step in steps)

    def _kept(self, puzzle: Puzzle | None) -> Puzzle | None:
        if not puzzle or len(distinct(puzzle.position, puzzle.answers)) > self._recipe.answers:
            return None
        puzzle = graded(puzzle)
        return puzzle if self._stock.wants(puzzle) else None


def make(
    variant: Variant, recipe: Recipe, seed: int, kept: Iterable[Puzzle] = ()
) -> Iterator[Iterable[Puzzle]]:
    """The puzzles so far, after each game."""
    stock, rng = Stock(recipe), Random(f"{variant.name} {seed}")
    for puzzle in kept:
        stock.add(puzzle)
    is_small = engine.method_for(variant).solver is not None
    seen: set[str] = set()
    for number in range(recipe.games):
        miner = Miner(recipe, stock)
        if variant.five_rule is not None:
            wins, holds = patient_play(variant, rng)
            miner.mine_some(wins)
            miner.mine_some(holds[:2] if number % GAMES_FOR_A_HOLD == 0 else (), most=1)
        elif is_small:
            moments = self_play(variant, recipe.players, rng)
            miner.mine_all([moment for moment in moments if moment.position.board not in seen])
            seen.update(moment.position.board for moment in moments)
        else:
            moments = self_play(variant, recipe.players, rng)
            miner.mine_some(chain(miner.finish(moments), slips(moments, rng)))
        yield stock.puzzles.values()
        if stock.is_full:
            return


def save(path: Path, puzzles: Iterable[Puzzle], note: str) -> None:
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
    path.write_text("\n".join([HEADER, *map(write_row, ordered), ""]), "utf-8", newline="\n")
    counts = [sum(puzzle.difficulty == step for puzzle in ordered) for step in DIFFICULTIES]
    print(f"{path.stem}, {note}: {len(ordered)} puzzles, by difficulty {counts}", flush=True)


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(RECIPES))
    parser.add_argument("--games", type=int, metavar="N", help="play at most so many games")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--add", action="store_true", help="keep the puzzles that are there")
    parser.add_argument("--regrade", action="store_true", help="only renew motifs and difficulties")
    parser.add_argument("--out", type=Path, default=paths.bundled("resources", "puzzles"))
    arguments = parser.parse_args(words)
    if unknown := [name for name in arguments.names if name not in RECIPES]:
        parser.error(f"there is no recipe for {unknown[0]}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or RECIPES:
        path, recipe = arguments.out / f"{name}.tsv", RECIPES[name]
        reads = (arguments.add or arguments.regrade) and path.exists()
        kept = list(map(read_row, path.read_text("utf-8").splitlines()[1:])) if reads else []
        if arguments.regrade:
            save(path, map(graded, kept), "regraded")
            continue
        recipe = recipe._replace(games=arguments.games or recipe.games)
        made = make(find_variant(name), recipe, arguments.seed, kept)
        for played, puzzles in enumerate(made, start=1):
            if played % GAMES_BETWEEN_SAVES == 0:
                save(path, puzzles, f"{played} games")
        save(path, puzzles, f"done after {played} games")


if __name__ == "__main__":
    main(sys.argv[1:])

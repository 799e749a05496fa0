"""The beginners' path: one idea at a time. The tests hold each position to the search."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from tictactoe.coach.lesson import Slip
from tictactoe.coach.motifs import Motif
from tictactoe.coach.puzzles import Attempt, Flaw, Judgement, Puzzle, Refutation, Ruling, Task
from tictactoe.coach.training.ideas import Idea, WholeGame
from tictactoe.game.record import GameRecord
from tictactoe.level import Level
from tictactoe.rules import Cell, Line, Variant, find_variant

_CLASSIC, _GOMOKU, _ULTIMATE = map(find_variant, ("classic", "gomoku", "ultimate"))
_MOTIFS = {
    Idea.WIN: Motif.WIN,
    Idea.BLOCK: Motif.BLOCK,
    Idea.FORK: Motif.FORK,
    Idea.STOP_A_FORK: Motif.STOP_FORK,
    Idea.STOP_TWO_FORKS: Motif.STOP_FORK,
    Idea.CENTRE: Motif.CENTRE,
    Idea.CORNER: Motif.STOP_FORK,
    Idea.WHOLE_GAME: Motif.DRAW,
    Idea.OPEN_THREE: Motif.OPEN_FOUR,
    Idea.STOP_A_THREE: Motif.STOP_THREE,
    Idea.FOUR_THREE: Motif.FOUR_THREE,
    Idea.RUN_OF_FOURS: Motif.RUN_OF_FOURS,
    Idea.FIRST_SEND: Motif.SEND,
    Idea.SMALL_BOARD: Motif.WIN_BOARD,
    Idea.SENDING: Motif.SEND,
    Idea.SENDING_TO_WIN: Motif.SEND,
}


@dataclass(frozen=True)
class _KnowingAttempt(Attempt):
    """Knows the other ways to carry out the idea, so that none has to wait for a search."""

    solutions: tuple[Line, ...] = ()

    def known(self, move: Cell) -> Judgement | None:
        path = (*self.played, move)
        fitting = (line[len(self.played) :] for line in self.solutions if line[: len(path)] == path)
        return Attempt.known(replace(self, line=next(fitting, self.line)), move)


class _Drill(Attempt):
    """It tries out a rule. A move that does not do what was asked is no mistake."""

    def known(self, move: Cell) -> Judgement:
        self.position.check(move)
        if move in self.puzzle.answers:
            return self._right((move,))
        return Judgement(Ruling.UNDECIDED, move, self)


class Lesson(NamedTuple):
    """One step of the path: an idea, and a puzzle that teaches it."""

    idea: Idea
    puzzle: Puzzle
    others: tuple[Line, ...] = ()
    """Solutions as good as the puzzle's own."""

    @property
    def is_drill(self) -> bool:
        return self.idea in (Idea.FIRST_SEND, Idea.SMALL_BOARD)

    def begin(self) -> Attempt:
        if self.idea is Idea.WHOLE_GAME:
            return WholeGame.at(self.puzzle)
        if self.is_drill:
            return _Drill.at(self.puzzle)
        return replace(_KnowingAttempt.at(self.puzzle), solutions=(self.puzzle.line, *self.others))


def _cells(variant: Variant, names: str) -> Line:
    return tuple(map(variant.grid.parse, names.split()))


def _win(idea: Idea, variant: Variant, board: str, lines: str, flaw: Flaw, wrong: str) -> Lesson:
    line, *others = (_cells(variant, names) for names in lines.split(","))
    answers = tuple({solution[0] for solution in (line, *others)})
    tempting = Refutation(flaw, _cells(variant, wrong))
    puzzle = Puzzle(variant, board, Task.WIN, line, answers, True, tempting, motif=_MOTIFS[idea])
    return Lesson(idea, puzzle, tuple(others))


def _hold(idea: Idea, variant: Variant, board: str, answers: str, wrong: str) -> Lesson:
    cells, tempting = _cells(variant, answers), Refutation(Flaw.LOSES, _cells(variant, wrong))
    exact = variant is _CLASSIC
    puzzle = Puzzle(
        variant, board, Task.HOLD, cells[:1], cells, exact, tempting, motif=_MOTIFS[idea]
    )
    return Lesson(idea, puzzle)


def _stones(black: str, white: str) -> str:
    crosses, noughts = (sum(1 << c for c in _cells(_GOMOKU, names)) for names in (black, white))
    return replace(_GOMOKU.start(), crosses=crosses, noughts=noughts).board


def _after(moves: str) -> str:
    return GameRecord.replay(_ULTIMATE.start(), _cells(_ULTIMATE, moves)).position.board


_SENDING = (
    "oooo..oo./...ox...x/.x.o...../.x..x.x../...xoo.x./....ox..x/x.o.x..../.o......./x........ x e5"
)
_SENDING_TO_WIN = (
    ".o.o...../.x..o.o../o....x..o/xoxo.x.o./xoo.o..../ox...xo../x.o.o.xx./x..xxx..o/x.o...o.. x e5"
)

PATH = (
    _win(Idea.WIN, _CLASSIC, "xx./oo./... x", "c3", Flaw.DRAWS, "c2 c3"),
    _win(Idea.WIN, _CLASSIC, "x.o/.../o.x x", "b2", Flaw.LOSES, "b3 b2"),
    _hold(Idea.BLOCK, _CLASSIC, "x../oo./..x x", "c2", "c3 c2"),
    _hold(Idea.BLOCK, _CLASSIC, "x../.o./x.. o", "a2", "c3 a2"),
    _win(Idea.FORK, _CLASSIC, "xo./.x./..o x", "a1 c3 a2", Flaw.DRAWS, "c3 a1"),
    _win(Idea.FORK, _CLASSIC, "x../o../x.o x", "c3 b2 b3", Flaw.LOSES, "b1 c2 b2 c3"),
    _hold(Idea.STOP_A_FORK, _CLASSIC, ".x./x.o/.ox o", "a3", "b2 a3 c3 a1"),
    _hold(Idea.STOP_TWO_FORKS, _CLASSIC, "x../.o./..x o", "b3 a2 c2 b1", "c3 a1 a2 b1"),
    _hold(Idea.CENTRE, _CLASSIC, "x../.../... o", "b2", "c1 c3 b3 a1 a2 b2"),
    _hold(Idea.CORNER, _CLASSIC, ".../.x./... o", "a3 c3 a1 c1", "b3 a3 c1 a1 a2 c3"),
    # No first move loses.
    _hold(Idea.WHOLE_GAME, _CLASSIC, ".../.../... x", "b2 a3 b3 c3 a2 c2 a1 b1 c1", ""),
    _hold(Idea.WHOLE_GAME, _CLASSIC, "..x/.../... o", "b2", "a1 a3 b3 c1 c2 b2"),
    _win(
        Idea.OPEN_THREE,
        _GOMOKU,
        _stones("g8 h8 i8", "g9 h7 i9"),
        "f8 j8 e8, j8 f8 k8",
        Flaw.ESCAPES,
        "k8 j8",
    ),
    _hold(Idea.STOP_A_THREE, _GOMOKU, _stones("h9 i7 g6", "g8 h8 i8"), "j8 f8", "e8 j8 k8 f8"),
    _win(
        Idea.FOUR_THREE,
        _GOMOKU,
        _stones("e8 f8 g8 h9 h10", "d8 f9 g7 g10 j10"),
        "h8 i8 h7 h11 h6, h8 i8 h11 h7 h12",
        Flaw.ESCAPES,
        "i8 h8",
    ),
    _win(
        Idea.RUN_OF_FOURS,
        _GOMOKU,
        _stones("e8 f8 g8 h9 h10 f9", "d8 h11 k8 k9 k10 g9"),
        "h8 i8 h7 h6 i6 e10 j5, h8 i8 h7 h6 e10 i6 d11",
        Flaw.ESCAPES,
        "i8 h8",
    ),
    _hold(Idea.FIRST_SEND, _ULTIMATE, _after(""), "f6 c9 f9 i9 c6 i6 c3 f3 i3", ""),
    _hold(Idea.SMALL_BOARD, _ULTIMATE, _after("d6 b8 f4 h2"), "e5", ""),
    _hold(Idea.SENDING, _ULTIMATE, _SENDING, "d4", "f6 i9"),
    _win(Idea.SENDING_TO_WIN, _ULTIMATE, _SENDING_TO_WIN, "d5 c4 i3", Flaw.ESCAPES, "f5 g5"),
)


def part_of(lesson: Lesson) -> tuple[Lesson, ...]:
    """The lessons of the same game."""
    return tuple(other for other in PATH if other.puzzle.variant == lesson.puzzle.variant)


class Duel(NamedTuple):
    """A step of the path that is a game, to be won against a level."""

    variant: Variant
    level: Level


_DUELS_AFTER = {
    Idea.WIN: Level.BEGINNER,
    Idea.BLOCK: Level.EASY,
    Idea.FORK: Level.MEDIUM,
    Idea.OPEN_THREE: Level.BEGINNER,
    Idea.STOP_A_THREE: Level.EASY,
    Idea.RUN_OF_FOURS: Level.MEDIUM,
    Idea.FIRST_SEND: Level.BEGINNER,
    Idea.SMALL_BOARD: Level.EASY,
    Idea.SENDING_TO_WIN: Level.MEDIUM,
}


def _chapter(variant: Variant) -> tuple[Lesson | Duel, ...]:
    """Each opponent comes after the idea that beats it."""
    steps: list[Lesson | Duel] = []
    for idea, lessons in groupby(PATH, lambda lesson: lesson.idea):
        if own := [lesson for lesson in lessons if lesson.puzzle.variant == variant]:
            steps += own
            steps += [Duel(variant, _DUELS_AFTER[idea])] if idea in _DUELS_AFTER else []
    return tuple(steps)


_GAMES = _CLASSIC, _GOMOKU, _ULTIMATE
_CHAMPIONS = tuple(Duel(game, level) for level in (Level.HARD, Level.BEST) for game in _GAMES)
CHAPTERS = (*map(_chapter, _GAMES), _CHAMPIONS)
"""The strongest opponents come last, so that none of them holds up the next game's first steps."""
STEPS = tuple(step for chapter in CHAPTERS for step in chapter)


def lesson_on(slip: Slip, variant: Variant) -> Lesson | None:
    """The step that teaches the way to avoid it."""
    if variant.lines_lose:
        return None
    ideas = {
        Slip.MISSED_WIN: Idea.WIN,
        Slip.UNBLOCKED_LINE: Idea.BLOCK,
        Slip.LOST_AT_ONCE: Idea.SENDING if variant.start().regions() else Idea.BLOCK,
        Slip.UNBLOCKED_THREE: Idea.STOP_A_THREE,
        Slip.ALLOWED_FORK: Idea.STOP_A_FORK if variant.five_rule is None else Idea.FOUR_THREE,
    }
    return next(lesson for lesson in PATH if lesson.idea is ideas[slip])

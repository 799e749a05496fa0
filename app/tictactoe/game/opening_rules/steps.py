"""The steps of which opening rules are made, and where a list of choices leads under a rule.

A choice is one word: a cell, a number, `black`, `white` or `add`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tictactoe.errors import IllegalMoveError, UnknownGameError
from tictactoe.rules import Cell, Line, Mark, Variant
from tictactoe.rules.symmetry import symmetries
from tictactoe.text import Text, excerpt

COLOURS = {Mark.X: "black", Mark.O: "white"}
ADD = "add"


class Need(Enum):
    """What a game can ask of a player. Those after the first two are an opening rule's."""

    MOVE = auto()
    OPENING = auto()
    STONE = auto()
    COLOUR = auto()
    NUMBER = auto()
    OFFER = auto()
    KEEP = auto()


CELL_NEEDS = (Need.STONE, Need.OFFER, Need.KEEP)
"""The steps whose choice is a cell."""


class Step(NamedTuple):
    need: Need
    mark: Mark
    """The colour that the chooser holds for now. Whoever begins holds Black."""
    allowed: tuple[str, ...]
    left: int = 1
    """How many such steps the chooser has in a row, with this one."""


class OpeningRule(NamedTuple):
    name: str
    title: str
    spellings: str
    """A pattern for its name, in small letters and digits alone."""
    usual_game: str
    suits: Callable[[Variant], bool]
    script: Callable[[OpeningState], None]
    """Takes the state through the rule's steps."""
    most_offers: int = 0
    """How many fifth moves Black can be made to offer."""

    def check(self, variant: Variant) -> None:
        if not self.suits(variant):
            raise UnknownGameError(
                Text(
                    "{rule} is not played at {game}. Try {usual}.",
                    rule=self.title,
                    game=variant.name,
                    usual=self.usual_game,
                )
            )


class _OutOfChoices(Exception):
    pass


class OpeningState:
    """An opening after some choices. `follow` makes one, and nothing changes it afterwards."""

    def __init__(self, rule: OpeningRule, variant: Variant, choices: tuple[str, ...]) -> None:
        self.rule, self.choices, self.position = rule, choices, variant.start()
        self.moves: Line = ()
        self.swapped = False
        """Whether the player who began now holds White."""
        self.colours_taken: list[tuple[int, bool, Mark]] = []
        """After how many stones, whether by the player who began, and which."""
        self.number = 0
        self.offers: Line = ()
        self.step: Step | None = None
        """What is wanted next. None once the opening is over."""
        self._grid, self._words = variant.grid, iter(choices)
        with suppress(_OutOfChoices):
            rule.script(self)
            if next(self._words, None) is not None:
                raise IllegalMoveError(Text("The opening is over, so there is nothing to choose."))

    def after(self, *words: str) -> OpeningState:
        return follow(self.rule, self.position.variant, self.choices + words)

    # The steps, for a rule's script

    def stone(self, mark: Mark, left: int = 1, reach: int | None = None) -> None:
        """The next stone, of whichever colour. `reach` is how far from the centre it may lie."""
        cells = (cell for cell in self.position.moves() if reach is None or self._near(cell, reach))
        self._play(self._cell(Need.STONE, mark, cells, left))

    def colour(self, mark: Mark, may_add: bool = False) -> bool:
        """False if the player leaves the choice to the other, and adds stones instead."""
        word = self._ask(Step(Need.COLOUR, mark, (*COLOURS.values(), *[ADD] * may_add)))
        if word != ADD:
            taken = mark if word == COLOURS[mark] else mark.other
            self.colours_taken.append((len(self.moves), (mark is Mark.X) != self.swapped, taken))
        self.swapped ^= word == COLOURS[mark.other]
        return word != ADD

    def name_number(self, mark: Mark) -> None:
        numbers = tuple(str(n + 1) for n in range(self.rule.most_offers))
        self.number = int(self._ask(Step(Need.NUMBER, mark, numbers)))

    def offer_and_keep(self) -> None:
        """The side to move offers `number` moves, and the other keeps one of them."""
        mark, mirrors = self.position.to_move, symmetries(self.position)
        for left in range(self.number, 0, -1):
            taken = {*self.offers, *(mirror[cell] for mirror in mirrors for cell in self.offers)}
            cells = (cell for cell in self.position.moves() if cell not in taken)
            self.offers += (self._cell(Need.OFFER, mark, cells, left),)
        self._play(self._cell(Need.KEEP, mark.other, self.offers))

    def _near(self, cell: Cell, reach: int) -> bool:
        place = zip(self._grid.locate(cell), self._grid, strict=True)
        return all(abs(at - side // 2) <= reach for at, side in place)

    def _play(self, cell: Cell) -> None:
        self.position, self.moves = self.position.after(cell), (*self.moves, cell)

    def _cell(self, need: Need, mark: Mark, cells: Iterable[Cell], left: int = 1) -> Cell:
        return self._grid.parse(self._ask(Step(need, mark, self._grid.names(cells), left)))

    def _ask(self, step: Step) -> str:
        if (word := next(self._words, None)) is None:
            self.step = step
            raise _OutOfChoices
        if word not in step.allowed:
            raise IllegalMoveError(self._refusal(step, word))
        return word

    def _refusal(self, step: Step, word: str) -> Text:
        if step.need in (Need.STONE, Need.OFFER):
            self.position.check(cell := self._grid.parse(word))
            if cell in self.offers:
                return Text("{cell} is on offer already.", cell=word)
            if step.need is Need.OFFER:
                return Text("{cell} is a mirror image of a move on offer.", cell=word)
            return Text("{cell} is too far from the centre for this stone.", cell=excerpt(word))
        return Text("Choose one of these: {choices}.", choices=", ".join(step.allowed))


@lru_cache(maxsize=64)
def follow(rule: OpeningRule, variant: Variant, choices: tuple[str, ...] = ()) -> OpeningState:
    """Raises `TicTacToeError` for a choice that the rule forbids."""
    rule.check(variant)
    return OpeningState(rule, variant, choices)

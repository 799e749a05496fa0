"""Which cards of a traced search are on show, and where they stand: one row for each ply.

The rows are laid out for the finished search, so that nothing moves while it is replayed.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain, groupby, repeat

from PyQt6.QtCore import QRectF, QSizeF

from tictactoe.engine.alphabeta import Source
from tictactoe.lab.numbers import NumberTree
from tictactoe.lab.trace import ROOT, Trace

HEIGHT, BOARD = 56, 44
TAG_HEIGHT = 12
"""The name of the move stands on top of its card."""
PITCH = HEIGHT + 40
MOST_CARDS = 2500
_NARROWEST, _MORE_WIDTH, _NUMBER = 46, 36, 30
_GAP, _FAMILY_GAP = 6, 14
_MOST_SIBLINGS = 9
_MOST_CARDS_TRIED = 400
_ROWS_OF_BEST_PLAY = 4

Contour = list[tuple[float, float]]
"""How far a subtree reaches to the left and to the right of its root, in each row."""


class Kind(Enum):
    BRANCH = auto()
    LEAF = auto()
    CUT = auto()
    """Stands for all the moves of a cut, unless the trace is whole."""
    MORE = auto()
    """Stands for siblings that have no room. Its number is that of the nearest."""


@dataclass(eq=False, slots=True)
class Card:
    number: int
    kind: Kind
    depth: int
    box: QRectF
    parent: "Card | None"
    hidden: int = 0
    offset: float = 0.0
    """From its parent, sideways."""
    children: list["Card"] = field(default_factory=list)


class TreeLayout:
    """A tidy tree of the `opened` nodes' children. The root is at x = 0.

    Given a `path`, a wide family shows only the few siblings around it.
    """

    def __init__(
        self, trace: Trace, opened: Set[int], score_width: float, path: Sequence[int] | None = None
    ) -> None:
        self._trace, self._opened, self._score_width, self._path = trace, opened, score_width, path
        self.cards = [self._card(ROOT, None)]
        for card in self.cards:  # It grows, a row at a time.
            self.cards += self._family(card)
        self.by_number = {card.number: card for card in self.cards if card.kind is not Kind.MORE}
        self.rows, self.bounds = len(_tidy(self.cards[0])), QRectF()
        for depth, cards in groupby(self.cards, lambda card: card.depth):
            self._place(depth, list(cards))
        self.bounds.setTop(-TAG_HEIGHT)

    def zoom_to_fit(self, room: QSizeF) -> float:
        return min(room.width() / self.bounds.width(), room.height() / self.bounds.height())

    def _place(self, depth: int, row: list[Card]) -> None:
        """A family that has its row to itself moves in under the rows above, to save width."""
        for card in row:
            centre = card.parent.box.center().x() + card.offset if card.parent else 0
            card.box.moveTo(centre - card.box.width() / 2, depth * PITCH)
        span, above = row[0].box.united(row[-1].box), self.bounds
        if row[0].parent is row[-1].parent:
            slack = abs(above.width() - span.width()) / 2
            aside = span.center().x() - above.center().x()
            for card in row:
                card.box.translate(max(-slack, min(slack, aside)) - aside, 0)
        self.bounds = above.united(row[0].box).united(row[-1].box)

    def _card(self, number: int, parent: Card | None) -> Card:
        trace, height = self._trace, HEIGHT
        node, has_boards = trace.node(number), not isinstance(trace.position.variant, NumberTree)
        kind = Kind.BRANCH if trace.has_children(number) else Kind.LEAF
        kind = Kind.CUT if node.source is None and not trace.whole else kind
        if kind is Kind.BRANCH and trace.prunes:
            width = BOARD * has_boards + 12 + self._score_width
        elif not has_boards:
            width, height = max(_NUMBER, self._score_width - 14), _NUMBER
        else:
            bare = node.source in (Source.ESTIMATE, Source.GAME_OVER, None)
            width = max(_NARROWEST, self._score_width + (-6 if bare else 4))
        return Card(number, kind, node.depth, QRectF(0, 0, width, height), parent)

    def _family(self, parent: Card) -> list[Card]:
        if parent.kind is not Kind.BRANCH or parent.number not in self._opened:
            return []
        numbers = list(self._trace.children(parent.number))
        first, size = 0, len(numbers)
        if self._path is not None and size > _MOST_SIBLINGS + 2:
            place = next((numbers.index(n) for n in self._path if n in numbers), 0)
            first, size = place - place % _MOST_SIBLINGS, _MOST_SIBLINGS
        shown = [self._card(number, parent) for number in numbers[first : first + size]]
        before, after = numbers[:first][::-1], numbers[first + size :]
        parent.children = [*_more(before, parent), *shown, *_more(after, parent)]
        return parent.children


def _more(hidden: list[int], parent: Card) -> list[Card]:
    box = QRectF(0, 0, _MORE_WIDTH, HEIGHT)
    return (
        [Card(hidden[0], Kind.MORE, parent.depth + 1, box, parent, len(hidden))] if hidden else []
    )


def _tidy(card: Card) -> Contour:
    """Each child stands as near to the last as their subtrees allow, and the card over them."""
    below: Contour = []
    for child in card.children:
        contour = _tidy(child)
        gaps = chain([_GAP], repeat(_FAMILY_GAP))
        pairs = zip(below, contour, gaps, strict=False)
        child.offset = max((taken[1] - own[0] + gap for taken, own, gap in pairs), default=0)
        for depth, (left, right) in enumerate(contour):
            if depth < len(below):
                below[depth] = below[depth][0], right + child.offset
            else:
                below.append((left + child.offset, right + child.offset))
    middle = card.children[-1].offset / 2 if card.children else 0
    for child in card.children:
        child.offset -= middle
    half = card.box.width() / 2
    return [(-half, half), *((left - middle, right - middle) for left, right in below)]


class Outline:
    """The step, the chosen card and the opened ones: the whole rows that fit, and one path."""

    def __init__(self, trace: Trace, score_width: float, room: QSizeF) -> None:
        self.trace, self._score_width = trace, score_width
        self.step, self.chosen = trace.last_step, ROOT
        self.set_room(room)

    def set_room(self, room: QSizeF) -> None:
        self._rows, self._room, chosen = {ROOT}, room, self.chosen
        for opened in _levels(self.trace):
            if len(opened) > _MOST_CARDS_TRIED:
                break
            if TreeLayout(self.trace, opened, self._score_width).zoom_to_fit(room) < 1:
                break
            self._rows = opened
        self.go_to_step(self.step)
        self.choose(chosen)

    def go_to_step(self, step: int) -> None:
        """At the end, any room that is left shows how best play goes on."""
        self.step, self.chosen, self.is_expanded = step, self.trace.step(step).number, False
        path = self.trace.path(self.chosen)
        self._arrange(self._rows.union(path), path)
        best_play = self.trace.expected_path() if self.chosen == ROOT and step else []
        for length in range(1, min(len(best_play), _ROWS_OF_BEST_PLAY)):
            self._arrange(self._rows.union(best_play[:length]), best_play)
            if self.layout.zoom_to_fit(self._room) < 1:
                self._arrange(self._rows.union(best_play[: length - 1]), best_play)
                break

    def choose(self, number: int) -> None:
        self.chosen, path = number, self.trace.path(number)
        if number not in self.layout.by_number:
            self._open(path[:-1], path)

    def toggle(self, number: int) -> None:
        self.chosen, path = number, self.trace.path(number)
        if number in self._opened:
            self._arrange(self._opened - {number}, path)
        elif self.trace.has_children(number):
            self._open(path, path)

    def expand_all(self) -> bool:
        """Returns whether all of it could be opened. If not, as many rows as can be are."""
        self.is_expanded = complete = True
        fitting = {ROOT}
        for opened in _levels(self.trace):
            if sum(1 for n in opened for _ in self.trace.children(n)) > MOST_CARDS:
                complete = False
                break
            fitting = opened
        self._arrange(fitting.union(self.trace.path(self.chosen)[:-1]), [])
        return complete

    def children(self, number: int) -> list[int]:
        """Those that are on show: all of a whole trace, or else those reached by now."""
        trace = self.trace
        return [
            c
            for c in trace.children(number)
            if trace.whole or trace.node(c).first_step <= self.step
        ]

    def _open(self, numbers: list[int], path: list[int]) -> None:
        """Other branches close, to keep the tree narrow."""
        self._arrange((self._opened if self.is_expanded else self._rows).union(numbers), path)

    def _arrange(self, opened: set[int], path: list[int]) -> None:
        self._opened = opened
        self.layout = TreeLayout(
            self.trace, opened, self._score_width, None if self.is_expanded else path
        )


def _levels(trace: Trace) -> Iterator[set[int]]:
    """The nodes to open for one row of children, then for two, and so on to the whole tree."""
    opened: set[int] = set()
    row = [ROOT]
    while row := [number for number in row if trace.has_children(number)]:
        opened = opened.union(row)
        yield opened
        row = [child for number in row for child in trace.children(number)]

"""Where the cards of a search tree stand: from the top down, one row for each ply.

The rows are laid out for the finished search, so that nothing moves while it is replayed.
"""

import math
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import accumulate, groupby, pairwise

from PyQt6.QtCore import QRectF, QSizeF

from tictactoe.engine.alphabeta import Source
from tictactoe.lab.numbers import NumberTree
from tictactoe.lab.trace import ROOT, Trace

HEIGHT, SLIM_HEIGHT = 56, 22
ROW_GAP, SLIM_ROW_GAP = 32, 12
BOARD = 44
TAG_HEIGHT = 12
"""The name of the move stands on top of its card."""
_WIDEST_ROW_GAP = 64
_EASING_SWEEPS = 4
_NARROWEST, _MORE_WIDTH, _NUMBER = 46, 36, 30
_GAP, _FAMILY_GAP = 6, 8
_MOST_STACKED = 10
_FULL_ROWS, _USUAL_ROWS = 2, 5
_MOST_CARDS_TRIED = 400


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
    first_step: int
    last_step: int
    box: QRectF
    parent: "Card | None"
    slim: bool
    hidden: int = 0
    stacked: bool = False
    children: list["Card"] = field(default_factory=list)


@dataclass(slots=True)
class _Block:
    """Cards that move as one: a single card, or a stack of leaves."""

    cards: list[Card]
    width: float
    wanted: float = 0.0


class TreeLayout:
    """Shows the children of the `opened` nodes, and tries to stay within `room`.

    To that end the upper rows grow slim, the last leaves are stacked, and a wide family is shown
    a page at a time: the page of the child that `focus` names. `score_width` is the room that a
    score needs on a card.
    """

    def __init__(
        self,
        trace: Trace,
        opened: Set[int],
        score_width: float,
        room: QSizeF,
        focus: Mapping[int, int] | None = None,
    ) -> None:
        self._trace, self._opened, self._score_width = trace, opened, score_width
        self._room, self._focus = room, focus
        self._has_boards = not isinstance(trace.position.variant, NumberTree)
        self.slim_rows = self._count_slim_rows() if focus is not None else 0
        self.rows = [[self._card(ROOT, None)]]
        while row := [child for card in self.rows[-1] for child in self._family(card)]:
            self.rows.append(row)
        self.cards = [card for row in self.rows for card in row]
        self.by_number = {card.number: card for card in self.cards if card.kind is not Kind.MORE}
        self.is_whole = all(card.children for card in self.cards if card.kind is Kind.BRANCH)
        self._place([self._blocks(row) for row in self.rows])
        self.size = QSizeF(
            max(card.box.right() for card in self.cards),
            max(card.box.bottom() for card in self.rows[-1]),
        )

    @property
    def fits(self) -> bool:
        return self.zoom_to_fit(self._room) >= 1

    def zoom_to_fit(self, room: QSizeF) -> float:
        return min(room.width() / self.size.width(), room.height() / self.size.height())

    def _pitch(self, depth: int, gap: float) -> float:
        if depth + 1 < self.slim_rows:
            return SLIM_HEIGHT + SLIM_ROW_GAP
        return (SLIM_HEIGHT if depth < self.slim_rows else HEIGHT) + gap

    def _count_slim_rows(self) -> int:
        rows, deepest = 1, [ROOT]
        while deepest := [c for n in deepest if n in self._opened for c in self._trace.children(n)]:
            rows += 1
        excess = rows * (HEIGHT + ROW_GAP) - ROW_GAP - self._room.height()
        if excess <= 0:
            return 0
        saving = HEIGHT + ROW_GAP - SLIM_HEIGHT - SLIM_ROW_GAP
        slim = math.ceil((excess + ROW_GAP - SLIM_ROW_GAP) / saving)
        return max(0, min(rows - _FULL_ROWS, slim))

    def _card(self, number: int, parent: Card | None) -> Card:
        _, depth, _, source, first_step, last_step = self._trace.node(number)
        kind = Kind.BRANCH if self._trace.has_children(number) else Kind.LEAF
        kind = Kind.CUT if source is None and not self._trace.whole else kind
        height = HEIGHT
        slim, has_window = depth < self.slim_rows, kind is Kind.BRANCH and self._trace.prunes
        if slim:
            scores = 3 if has_window and number in self._opened else 1
            width = min(32 + scores * self._score_width, max(_NARROWEST, self._room.width()))
            height = SLIM_HEIGHT
        elif has_window:
            width = BOARD * self._has_boards + 12 + self._score_width
        elif not self._has_boards:
            width, height = max(_NUMBER, self._score_width - 14), _NUMBER
        else:
            bare = source in (Source.ESTIMATE, Source.GAME_OVER, None)
            width = max(_NARROWEST, self._score_width + (-6 if bare else 4))
        box = QRectF(0, 0, width, height)
        return Card(number, kind, depth, first_step, last_step, box, parent, slim)

    def _family(self, parent: Card) -> list[Card]:
        if parent.kind is Kind.BRANCH and parent.number in self._opened:
            cards = [self._card(child, parent) for child in self._trace.children(parent.number)]
            parent.children = self._page(parent, cards)
        return parent.children

    def _page(self, parent: Card, cards: list[Card]) -> list[Card]:
        widths = [card.box.width() + _GAP for card in cards]
        if self._focus is None or sum(widths) - _GAP <= self._room.width():
            return cards
        size = max(1, int((self._room.width() + _GAP - 2 * (_MORE_WIDTH + _GAP)) / max(widths)))
        numbers = [card.number for card in cards]
        first = numbers.index(self._focus.get(parent.number, numbers[0])) // size * size
        page, before, after = cards[first : first + size], cards[:first], cards[first + size :]
        return [*_more(before[::-1]), *page, *_more(after)]

    def _blocks(self, row: list[Card]) -> list[_Block]:
        blocks = [_Block([card], card.box.width()) for card in row]
        families = [list(cards) for _, cards in groupby(row, lambda card: card.parent)]
        if (
            row is self.rows[-1]
            and not self._trace.whole
            and len(families) > 1
            and _width(blocks) > self._room.width()
            and all(card.kind in (Kind.LEAF, Kind.CUT) for card in row)
            and max(map(len, families)) <= _MOST_STACKED
        ):
            return [_stack(cards) for cards in families]
        return blocks

    def _place(self, rows: list[list[_Block]]) -> None:
        """The widest row is packed tight. Those above it follow their children, and those below
        their parents. A whole tree then eases into the shape of the room."""
        widths = [_width(row) for row in rows]
        width, gap, last = max(widths), ROW_GAP * 1.0, len(rows) - 1
        widest = widths.index(width)
        above = sum(self._pitch(depth, gap) for depth in range(last))
        height = above + max(card.box.bottom() for card in self.rows[-1])
        shape = self._room.width() / self._room.height()
        if self.is_whole and last and not self.slim_rows:
            gap += (width / shape - height) / last
        elif not self.slim_rows:
            # As for the rows that are likely to open, so that the first ones keep their place.
            gaps = max(last, min(self._trace.depth, _USUAL_ROWS - 1))
            gap += (self._room.height() - height - (gaps - last) * (HEIGHT + gap) - 8) / gaps
        gap = max(ROW_GAP, min(_WIDEST_ROW_GAP, gap))
        top = 0.0 if self._has_boards else TAG_HEIGHT  # There the root has a name too.
        self.tops = list(accumulate((self._pitch(row, gap) for row in range(last)), initial=top))
        for card in self.cards:
            card.box.translate(0, self.tops[card.depth])

        _settle(rows[widest], width)
        _sweep(rows, widest, width)
        if self.is_whole and (spare := min(height * shape, self._room.width()) - width) > 0:
            for card in self.cards:
                card.box.translate(spare / 2, 0)
            for _ in range(_EASING_SWEEPS):
                for row in reversed(rows[:-1]):
                    _follow_children(row, width + spare)
                _sweep(rows, widest, width + spare)
            left = min(card.box.left() for card in self.cards)
            for card in self.cards:
                card.box.translate(-left, 0)


def levels(trace: Trace) -> Iterator[set[int]]:
    """The nodes to open for one row of children, then for two, and so on to the whole tree."""
    opened: set[int] = set()
    row = [ROOT]
    while row := [number for number in row if trace.has_children(number)]:
        opened = opened.union(row)
        yield opened
        row = [child for number in row for child in trace.children(number)]


def fitting_levels(trace: Trace, score_width: float, room: QSizeF) -> tuple[set[int], bool]:
    """The nodes to open for as many whole rows as fit, and whether that is all of the tree."""
    fitting = {ROOT}
    for opened in levels(trace):
        if len(opened) > _MOST_CARDS_TRIED or not TreeLayout(trace, opened, score_width, room).fits:
            return fitting, False
        fitting = opened
    return fitting, True


def _more(hidden: list[Card]) -> list[Card]:
    if not hidden:
        return []
    near = hidden[0]
    box = QRectF(0, 0, _MORE_WIDTH, near.box.height())
    return [replace(near, kind=Kind.MORE, box=box, hidden=len(hidden))]


def _stack(cards: list[Card]) -> _Block:
    """Two columns, which are painted on one tray."""
    width = max(card.box.width() for card in cards)
    if len(cards) <= 2:
        for index, card in enumerate(cards):
            card.box.moveLeft(index * (width + _GAP))
        return _Block(cards, cards[-1].box.right())
    for index, card in enumerate(cards):
        row, column = divmod(index, 2)
        card.box.setRect(column * (width + _GAP), row * (HEIGHT + TAG_HEIGHT + 4), width, HEIGHT)
        card.stacked = True
    return _Block(cards, 2 * width + _GAP)


def _offsets(row: list[_Block]) -> list[float]:
    """Each block's centre when the row is packed from the left."""
    offsets = [row[0].width / 2]
    for left, right in pairwise(row):
        related = left.cards[0].parent is right.cards[0].parent
        gap = _GAP if related else _GAP + _FAMILY_GAP
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + gap)
    return offsets


def _width(row: list[_Block]) -> float:
    return _offsets(row)[-1] + row[-1].width / 2


def _sweep(rows: list[list[_Block]], anchor: int, width: float) -> None:
    for row in reversed(rows[:anchor]):
        _follow_children(row, width)
    for row in rows[anchor + 1 :]:
        _follow_parents(row, width)


def _follow_children(row: list[_Block], width: float) -> None:
    """A card with no children keeps beside a sibling that has some, or else a cousin."""
    offsets, anchors = _offsets(row), []
    for index, block in enumerate(row):
        if children := block.cards[0].children:
            left, right = min(c.box.left() for c in children), max(c.box.right() for c in children)
            block.wanted = (left + right) / 2
            anchors.append(index)
    families: dict[Card | None, list[int]] = {}
    for index in anchors:
        families.setdefault(row[index].cards[0].parent, []).append(index)
    for index, block in enumerate(row):
        if not block.cards[0].children:
            near = min(families.get(block.cards[0].parent, anchors), key=lambda a: abs(a - index))
            block.wanted = row[near].wanted + offsets[index] - offsets[near]
    _settle(row, width)


def _follow_parents(row: list[_Block], width: float) -> None:
    for parent, blocks in groupby(row, lambda block: block.cards[0].parent):
        assert parent
        family = list(blocks)
        left = parent.box.center().x() - _width(family) / 2
        for block, offset in zip(family, _offsets(family), strict=True):
            block.wanted = left + offset
    _settle(row, width)


def _settle(row: list[_Block], width: float) -> None:
    """Moves the blocks as near as they can get to where they are wanted, with no overlap.

    This is isotonic regression, by pooling adjacent violators.
    """
    offsets = _offsets(row)
    pools: list[tuple[float, int]] = []
    for block, offset in zip(row, offsets, strict=True):
        total, count = block.wanted - offset, 1
        while pools and pools[-1][0] / pools[-1][1] > total / count:
            earlier_total, earlier_count = pools.pop()
            total, count = total + earlier_total, count + earlier_count
        pools.append((total, count))
    slack = width - offsets[-1] - row[-1].width / 2
    shifts = (max(0.0, min(slack, total / count)) for total, count in pools for _ in range(count))
    for block, offset, shift in zip(row, offsets, shifts, strict=True):
        step = offset + shift - block.width / 2 - block.cards[0].box.left()
        for card in block.cards:
            card.box.translate(step, 0)

"""Which part of a traced search is on show: the step, the chosen card and the opened ones."""

from itertools import pairwise

from PyQt6.QtCore import QSizeF

from tictactoe.gui.lab.layout import HEIGHT, ROW_GAP, TreeLayout, fitting_levels, levels
from tictactoe.lab.trace import ROOT, Trace

MOST_CARDS = 2500
_MOST_GROWTH = 1.4
_MOST_SIDE_BY_SIDE = 12
"""A wider family needs pages anyway, so its cards may as well be large."""
_ROWS_OF_BEST_PLAY = 4


class Outline:
    """It opens as many whole rows as `room` holds. Below those it follows one path."""

    def __init__(self, trace: Trace, score_width: float, room: QSizeF) -> None:
        self.trace, self._score_width = trace, score_width
        self.step, self.chosen = trace.last_step, ROOT
        self._focus: dict[int, int] = {}
        self.is_expanded = False
        """Whether everything is open, with no regard for the room."""
        self._by_hand = False
        self._opened: set[int] = set()
        self._offered = QSizeF()
        self.set_room(room)

    def set_room(self, room: QSizeF) -> None:
        """What was opened by hand stays open."""
        if self._by_hand:
            self._measure(room)
            self._arrange()
        else:
            self.go_to_step(self.step, room)

    def go_to_step(self, step: int, room: QSizeF) -> None:
        self._measure(room)
        self.step, self.chosen = step, self.trace.step(step).number
        self.is_expanded = self._by_hand = False
        path = self.trace.expected_path() if self.chosen == ROOT and step else []
        self._turn_pages(path or self.trace.path(self.chosen))
        self._opened = self._rows | set(self.trace.path(self.chosen))
        self._arrange()
        # At the end, the room that is left shows how best play goes on.
        for number in path[: _ROWS_OF_BEST_PLAY - 1]:
            before, self._opened = self._opened, self._opened | {number}
            self._arrange()
            if self.layout.slim_rows or not self.layout.fits:
                self._opened = before
                self._arrange()
                break

    def choose(self, number: int) -> None:
        self.chosen, self._by_hand = number, True
        path = self.trace.path(number)
        self._turn_pages(path)
        if number not in self.layout.by_number:
            self._open(path[:-1])

    def toggle(self, number: int) -> None:
        self.choose(number)
        if number in self._opened:
            self._opened = self._opened - {number}
            self._arrange()
        elif self.trace.has_children(number):
            self._open(self.trace.path(number))

    def expand_all(self) -> bool:
        """Returns whether all of it could be opened. If not, as many rows as can be are."""
        self.is_expanded = self._by_hand = complete = True
        fitting = {ROOT}
        for opened in levels(self.trace):
            if sum(1 for n in opened for _ in self.trace.children(n)) > MOST_CARDS:
                complete = False
                break
            fitting = opened
        self._opened = fitting | set(self.trace.path(self.chosen)[:-1])
        self._arrange()
        return complete

    def children(self, number: int) -> list[int]:
        """Those that are on show: all of a whole trace, or else those reached by now."""
        trace = self.trace
        return [
            c
            for c in trace.children(number)
            if trace.whole or trace.node(c).first_step <= self.step
        ]

    def _measure(self, room: QSizeF) -> None:
        """Rows that need less than is offered take a smaller `room`, to be drawn larger."""
        if room == self._offered:
            return
        self._offered = room
        self._rows, self.is_whole = fitting_levels(self.trace, self._score_width, room)
        needed = TreeLayout(self.trace, self._rows, self._score_width, room).size
        needed += QSizeF(1, 2 * (HEIGHT + ROW_GAP))
        growth = min(room.width() / needed.width(), room.height() / needed.height(), _MOST_GROWTH)
        if len(self.trace.searched(ROOT)) > _MOST_SIDE_BY_SIDE:
            growth = min(room.width() / (_MOST_SIDE_BY_SIDE * HEIGHT), _MOST_GROWTH)
        self.room = room if self.is_whole else room / max(1.0, growth)

    def _open(self, path: list[int]) -> None:
        """Other branches close if there is no room for them as well."""
        self._opened = self._opened.union(path)
        self._arrange()
        if not self.is_expanded and self.layout.size.width() > self.room.width():
            self._opened = self._rows.union(path)
            self._arrange()

    def _turn_pages(self, path: list[int]) -> None:
        self._focus |= pairwise(path)

    def _arrange(self) -> None:
        focus = None if self.is_expanded else self._focus
        self.layout = TreeLayout(self.trace, self._opened, self._score_width, self.room, focus)

"""Which nodes of a traced search are on show, and where. Only what is expanded costs anything."""

from PyQt6.QtCore import QRectF, QSizeF

from tictactoe.coach.trace import ROOT, Trace

CARD = QSizeF(172, 58)
_COLUMN, _ROW = CARD.width() + 30, CARD.height() + 7
_INDENT = 26
TWO_COLUMNS = _COLUMN + CARD.width()


class TreeLayout:
    """The tree grows to the right. A node's children stand below each other in search order.

    Where two columns would not fit it is `indented`, with children below their parent too.
    """

    def __init__(self, trace: Trace, indented: bool = False) -> None:
        self.trace = trace
        self.indented = indented
        self.step = len(trace.steps) - 1
        self.expanded = {ROOT}
        self.expected = set(trace.expected_path())
        self.boxes: dict[int, QRectF] = {}
        self.bounds = QRectF()
        self.arrange()

    def children(self, number: int) -> list[int]:
        """Those that the search has reached by the current step."""
        reached = self.trace.children(number)
        return [child for child in reached if self.trace.node(child).first_step <= self.step]

    def is_finished(self, number: int) -> bool:
        return self.trace.node(number).last_step <= self.step

    def go_to_step(self, step: int) -> None:
        self.step = step
        self.expanded = set(self.trace.path(self.trace.steps[step]))
        self.arrange()

    def set_expanded(self, number: int, expanded: bool) -> None:
        self.expanded = self.expanded | {number} if expanded else self.expanded - {number}
        self.arrange()

    def arrange(self) -> None:
        self.boxes = {}
        rows = self._place(ROOT, 0, 0)
        self.bounds = QRectF(0, 0, max(box.right() for box in self.boxes.values()), rows * _ROW)

    def _place(self, number: int, column: int, row: int) -> int:
        """Returns the first row below the node's subtree."""
        left = column * (_INDENT if self.indented else _COLUMN)
        self.boxes[number] = QRectF(left, row * _ROW, CARD.width(), CARD.height())
        below = row + self.indented
        for child in self.children(number) if number in self.expanded else ():
            below = self._place(child, column + 1, below)
        return max(below, row + 1)

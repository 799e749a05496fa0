"""Looking through a game's tree and adding to it. The game that was played stays as it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tictactoe.play.cursor import Cursor, shared_length
from tictactoe.play.history import History
from tictactoe.play.record import GameRecord
from tictactoe.play.session import Session, Slot
from tictactoe.play.tree import Node
from tictactoe.rules import Cell, Line

_EDITS_KEPT = 200


class _Snapshot(NamedTuple):
    session: Session
    path: Line


class Study:
    """While it is `active` the computer waits, and Undo takes back edits of the tree."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._cursor: Cursor | None = None
        self.analysing = False
        """Whether moves are being tried. Until then the user is only looking back."""
        self._trail: Line = ()
        """The line that was last visited, which stepping forward follows again."""
        self._done: list[_Snapshot] = []
        self._undone: list[_Snapshot] = []

    @property
    def active(self) -> bool:
        return self._cursor is not None

    @property
    def cursor(self) -> Cursor:
        return self._cursor or Cursor.at_end_of(self._match)

    @property
    def branches_at(self) -> int | None:
        """How many moves of the game the cursor's variation keeps. None on the main line."""
        shared = shared_length(self.cursor.path, self._match.moves)
        return shared if shared < len(self.cursor.path) else None

    def begin(self) -> None:
        self._cursor, self.analysing = self.cursor, True

    def end(self) -> None:
        self._cursor, self.analysing, self._trail = None, False, ()
        self._done, self._undone = [], []

    # Moving about

    def go(self, path: Line) -> None:
        self._cursor = self.cursor.to(path)
        if self._trail[: len(path)] != path:
            self._trail = path
        if self.branches_at is not None:
            self.analysing = True
        elif path == self._match.moves and not self.analysing:
            self.end()

    def go_to_move(self, number: int) -> None:
        """On the main line."""
        self.go(self._match.moves[: max(0, number)])

    def step_back(self) -> None:
        self.go(self.cursor.path[:-1])

    def step_forward(self) -> None:
        self.go(self.line[: len(self.cursor.path) + 1])

    def go_to_end(self) -> None:
        self.go(self.line)

    @property
    def line(self) -> Line:
        """The whole line that the cursor is on."""
        record, path = self._match, self.cursor.path
        known = self._trail if self._trail[: len(path)] == path else path
        nodes = record.tree.along(known)
        known = known[: len(nodes) - 1]
        if record.moves[: len(known)] == known and path != record.moves:
            return record.moves
        return known + nodes[-1].mainline() if self.active else known

    def neighbour(self, offset: int) -> Line | None:
        """The move `offset` places along among the nearest alternatives, if there is one."""
        path = self.cursor.path
        parents = self._match.tree.along(path[:-1])
        for ply in reversed(range(len(path))):
            moves = [child.move for child in parents[ply].children]
            if len(moves) > 1:
                index = moves.index(path[ply]) + offset
                return (*path[:ply], moves[index]) if 0 <= index < len(moves) else None
        return None

    # Editing

    def try_move(self, cell: Cell) -> None:
        record, path = self._match, (*self.cursor.path, cell)
        self.cursor.to(path)
        tried = record.with_tree(record.tree.with_line(path))
        # Trying moves out is help, in a game that is still open.
        tried = replace(tried, assisted=record.assisted or not record.outcome)
        if tried.tree is not record.tree:
            self._edit(self._history.session._replace(record=tried, kept=True), path)
        else:
            self._show(self._history.session._replace(record=tried), path)

    def delete_variation(self) -> None:
        """The cursor's move, and all that follows it."""
        if self.branches_at is not None:
            record, path = self._match, self.cursor.path
            pruned = record.with_tree(record.tree.without(path))
            self._edit(self._history.session._replace(record=pruned), path[:-1])

    def make_main_line(self) -> None:
        """A game that the user played keeps its result, so there it is done to a copy."""
        if self.branches_at is not None:
            session, record, path = self._history.session, self._match, self.cursor.path
            promoted = GameRecord.of(record.start, record.tree.with_line(path, first=True))
            promoted = replace(promoted, seats=record.seats, tags=record.tags, own=False)
            copy = Session.borrowing(promoted, Slot() if record.own else session.slot)
            self._edit(copy._replace(earlier_score=session.score, swapped=session.swapped), path)

    def set_comment(self, path: Line, comment: str) -> None:
        self._annotate(path, lambda node: replace(node, comment=comment))

    def set_review(self, path: Line, review: str) -> None:
        self._annotate(path, lambda node: replace(node, review=review))

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        session = self._history.session
        self._undone.append(self._snapshot())
        if self._done[-1].session.slot is not session.slot:
            self._history.update(session._replace(kept=False))  # The copy leaves the library.
        self._show(*self._done.pop())

    def redo(self) -> None:
        self._done.append(self._snapshot())
        self._show(*self._undone.pop())

    @property
    def _match(self) -> GameRecord:
        return self._history.record

    def _snapshot(self) -> _Snapshot:
        return _Snapshot(self._history.session, self.cursor.path)

    def _edit(self, session: Session, path: Line) -> None:
        self._done, self._undone = [*self._done, self._snapshot()][-_EDITS_KEPT:], []
        self._show(session, path)

    def _show(self, session: Session, path: Line) -> None:
        self.begin()
        if self._match.assisted and not session.record.assisted:
            session = session._replace(record=replace(session.record, assisted=True))
        self._history.update(session)
        self.go(path)

    def _annotate(self, path: Line, change: Callable[[Node], Node]) -> None:
        """Undoing an edit must not undo a comment, so the snapshots get it too."""

        def annotated(session: Session) -> Session:
            record = session.record
            if record.tree.at(path) is None:
                return session
            return session._replace(record=replace(record, tree=record.tree.edited(path, change)))

        for snapshots in (self._done, self._undone):
            snapshots[:] = [old._replace(session=annotated(old.session)) for old in snapshots]
        self._history.update(annotated(self._history.session)._replace(kept=True))

"""A study, and the editor that walks and changes the tree of a study or of a played game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import NamedTuple, Self

from tictactoe.game.game import PlayedGame
from tictactoe.game.opening_rules import CHOICES_TAG
from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.tree import Markup, Node, Shape
from tictactoe.game.undo import UndoStack
from tictactoe.rules import Cell, Line, Mark, Position, Variant, cells_in
from tictactoe.rules.symmetry import Mirror
from tictactoe.text import printable

COPY_TAG = "Copy"
"""On a study that was made from another game, which the explorer would otherwise count twice."""
_LONGEST_BORROWED_COMMENT = 300


@dataclass(frozen=True)
class Study:
    """A title, a start position and a tree. It has no seats, so nobody replies to a move."""

    record: GameRecord
    title: str = ""
    listed: bool = False
    """Whether the library keeps it: once it has come from a file, or has been edited."""
    ref: StoredGameRef = field(default_factory=StoredGameRef, compare=False)

    @property
    def written(self) -> GameRecord:
        return self.record

    def with_tree(self, tree: Node) -> Self:
        """The moves follow the main line, unless a result or the file says where play stopped."""
        record, line = self.record.with_tree(tree), tree.mainline()
        stopped = record.decision or self.record.moves != self.record.tree.mainline()
        if line != record.moves and not (stopped and line[: len(record.moves)] == record.moves):
            end = Cursor.at_end_of(record).to(line)
            kept = record.up_to(shared_length(record.moves, line))
            record = replace(kept, positions=end.positions, moves=line)
        return replace(self, record=record, listed=True)

    def with_start(self, start: Position) -> Self:
        """Under another rule, or from another set-up, with every move that is still legal."""
        old, tree = self.record, self.record.tree.legal_from(start)
        played = len(tree.along(old.moves)) - 1
        line = GameRecord.of(start, tree, played if old.moves != old.tree.mainline() else None)
        record = replace(old, positions=line.positions, moves=line.moves, tree=tree)
        if line.moves != old.moves or line.outcome:
            record = record.up_to(len(line.moves))  # Its result was that of other moves.
        if start.variant != old.variant:
            record = record.with_tag("Rules", None)
        return replace(self, record=record, listed=True)

    def with_rule(self, variant: Variant) -> Self:
        """Raises `IllegalPositionError` if the set-up is impossible under it."""
        start = self.record.start
        return self.with_start(variant.set_up(start.crosses, start.noughts, start.to_move))


Document = PlayedGame | Study
"""Whatever the library keeps and the editor opens."""


def mirrored(document: Document, mirror: Mirror) -> Study:
    """A copy, which the library does not have until it is edited."""
    old, start = document.written, document.record.start
    if old.is_set_up:
        crosses, noughts = (sum(1 << mirror[c] for c in cells_in(start.marks(m))) for m in Mark)
        start = old.variant.set_up(crosses, noughts, start.to_move)
    line = GameRecord.of(start, old.tree.mirrored(mirror), len(old.moves))
    record = replace(old, positions=line.positions, moves=line.moves, tree=line.tree)
    title = document.title if isinstance(document, Study) else ""
    return _copy(record.with_tag(CHOICES_TAG, None), "turned", title)


def _copy(record: GameRecord, how: str, title: str = "") -> Study:
    return Study(record.with_tag(COPY_TAG, how), title)


class Cursor(NamedTuple):
    """A place in a tree."""

    path: Line
    positions: tuple[Position, ...]
    """The start, and the position after each move of the path."""

    @classmethod
    def at_end_of(cls, record: GameRecord) -> Self:
        return cls(record.moves, record.positions)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def last_move(self) -> Cell | None:
        return self.path[-1] if self.path else None

    @property
    def record(self) -> GameRecord:
        """The way here, as a game."""
        return GameRecord(self.positions, self.path, Node().with_line(self.path))

    def to(self, path: Line) -> Self:
        """Only the moves that differ are played, and each is checked."""
        positions = list(self.positions[: shared_length(self.path, path) + 1])
        for move in path[len(positions) - 1 :]:
            positions[-1].check(move)
            positions.append(positions[-1].after(move))
        return type(self)(path, tuple(positions))


class Book(NamedTuple):
    """What a tree has for a position, by any order of moves or mirrored, turned to fit it."""

    moves: Mapping[Cell, Node] = MappingProxyType({})
    markup: tuple[Markup, ...] = ()
    comment: str = ""
    """What is said of the position where another path leads to it."""

    @classmethod
    def at(cls, record: GameRecord, path: Line) -> Self:
        moves: dict[Cell, Node] = {}
        markup: dict[Cell, Markup] = {}
        own, comment = record.tree.at(path), ""
        for node, mirror in record.tree.transpositions(record.start, path):
            for child in node.children:
                moves.setdefault(mirror[child.move], child)
            for drawn in node.markup:
                markup.setdefault(mirror[drawn.cell], drawn._replace(cell=mirror[drawn.cell]))
            if node is not own:
                comment = comment or printable(node.comment[:_LONGEST_BORROWED_COMMENT])
        return cls(moves, tuple(markup.values()), comment)


def shared_length(one: Line, other: Line) -> int:
    """How many moves two paths begin with alike."""
    differences = (ply for ply, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class _State(NamedTuple):
    document: Document
    cursor: Cursor


class Editor:
    """A cursor in a document, and the edits to undo. `keep` hears of each change."""

    def __init__(self, document: Document, keep: Callable[[Document], None]) -> None:
        self.document, self.cursor = document, Cursor.at_end_of(document.record)
        self.edits: UndoStack[_State] = UndoStack()
        self._keep = keep
        self._trail: Line = ()
        """The line that was last visited, which stepping forward follows again."""

    @property
    def record(self) -> GameRecord:
        return self.document.record

    @property
    def in_variation(self) -> bool:
        return self.cursor.path != self.record.moves[: len(self.cursor.path)]

    # Moving about

    def go(self, path: Line) -> None:
        self.cursor = self.cursor.to(path)
        if self._trail[: len(path)] != path:
            self._trail = path

    def step(self, moves: int) -> None:
        """Back or forward along the cursor's line, as far as it goes."""
        self.go(self.line[: max(0, len(self.cursor.path) + moves)])

    @property
    def line(self) -> Line:
        """The whole line that the cursor is on."""
        record, path = self.record, self.cursor.path
        known = self._trail if self._trail[: len(path)] == path else path
        nodes = record.tree.along(known)
        known = known[: len(nodes) - 1]
        if record.moves[: len(known)] == known and path != record.moves:
            return record.moves
        return known + nodes[-1].mainline()

    def neighbour(self, offset: int) -> Line | None:
        """The move `offset` places along among the nearest alternatives, if there is one."""
        path = self.cursor.path
        parents = self.record.tree.along(path[:-1])
        for ply in reversed(range(len(path))):
            moves = [child.move for child in parents[ply].children]
            if len(moves) > 1:
                index = moves.index(path[ply]) + offset
                return (*path[:ply], moves[index]) if 0 <= index < len(moves) else None
        return None

    # Editing

    def add_line(self, path: Line, stop_at: int | None = None) -> None:
        """Add the path if the tree lacks it, and go to its end or to so many moves along it."""
        self.cursor.to(path)
        if self.record.tree.at(path) is None:
            self.edit(self.document.with_tree(self.record.tree.with_line(path)), path[:stop_at])
        self.go(path[:stop_at])

    def try_move(self, cell: Cell) -> None:
        self.add_line((*self.cursor.path, cell))

    def draw(self, cell: Cell, shape: Shape | None, text: str = "") -> None:
        """A label or a shape on a cell of the position on show. No shape clears the cell."""
        node = self.record.tree.along(self.cursor.path)[-1]
        self.annotate(self.cursor.path, markup=node.with_markup(cell, shape, text).markup)

    def replace_document(self, document: Document) -> None:
        """The cursor stays, as far as the new tree has its moves."""
        path = self.cursor.path
        self.edit(document, path[: len(document.record.tree.along(path)) - 1])

    @property
    def can_delete(self) -> bool:
        """A move that was played cannot be deleted. Any move of a study can."""
        return self.in_variation or (bool(self.cursor.path) and isinstance(self.document, Study))

    def delete_variation(self) -> None:
        """The cursor's move, and all that follows it."""
        if self.can_delete:
            path = self.cursor.path
            self.edit(self.document.with_tree(self.record.tree.without(path)), path[:-1])

    def make_main_line(self) -> None:
        """A played game stays as it was played, so there it makes a study."""
        if self.in_variation:
            document, path = self.document, self.cursor.path
            study = document if isinstance(document, Study) else _copy(document.written, "varied")
            main = GameRecord.of(self.record.start, self.record.tree.with_line(path, first=True))
            record = study.record.up_to(shared_length(self.record.moves, path))
            record = replace(record, positions=main.positions, moves=main.moves, tree=main.tree)
            self.edit(replace(study, record=record, listed=True), path)

    def edit(self, document: Document, path: Line) -> None:
        """Any change that Undo can take back, and where it leaves the cursor."""
        cursor = self.cursor
        if document.record.start != self.record.start:
            cursor = Cursor.at_end_of(document.record)
        state = _State(document, cursor.to(path))
        self.edits.push(self._state)
        self._show(state)

    def annotate(self, path: Line, **fields: object) -> None:
        """Set a node's comment, review or markup. Undoing an edit leaves these alone."""

        def annotated(state: _State) -> _State:
            tree = state.document.record.tree
            if tree.at(path) is None:
                return state
            tree = tree.edited(path, lambda node: replace(node, **fields))  # type: ignore[arg-type]
            return state._replace(document=state.document.with_tree(tree))

        self.edits.change_all(annotated)
        self._show(annotated(self._state))

    def undo(self) -> None:
        if self.edits.can_undo:
            undone = self.document
            self._show(self.edits.undo(self._state))
            if undone.ref is not self.document.ref:
                self._keep(replace(undone, listed=False))  # The study leaves the library again.

    def redo(self) -> None:
        if self.edits.can_redo:
            self._show(self.edits.redo(self._state))

    @property
    def _state(self) -> _State:
        return _State(self.document, self.cursor)

    def _show(self, state: _State) -> None:
        self.document, self.cursor = state
        self.go(self.cursor.path)
        self._keep(self.document)

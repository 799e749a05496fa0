"""Studying a game or a position: any move can be tried, and the engine says what it is worth."""

from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import pyqtSignal, pyqtSlot

from tictactoe.coach import advice, reasons
from tictactoe.coach.grades import GradedMove
from tictactoe.engine import Value
from tictactoe.game.study import Document, Editor
from tictactoe.game.tree import Node
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.analyser import Analyser
from tictactoe.gui.coach.attacks import AttackFinder
from tictactoe.gui.coach.hints import Hint
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.coach.service import AnalysisService
from tictactoe.gui.modes.mode import Mode, StatusButton, scene_at
from tictactoe.gui.modes.practice import Practice
from tictactoe.gui.modes.walkthrough import Walkthrough, hint_buttons, win_buttons
from tictactoe.phrases import club, coaching, library, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Line
from tictactoe.rules.renju_openings import opening_name

_MOST_GUESSED_MOVES = 9


class Studying(Mode):
    remarked = pyqtSignal(str)

    def __init__(
        self, service: AnalysisService, document: Document, keep: Callable[[Document], None]
    ) -> None:
        super().__init__()
        self._service, self._keep = service, keep
        self.editor = Editor(document, keep)
        self.values_shown, self.line_shown = True, False
        self._visible = False
        self._previewed: Line = ()
        self.hint, self.analyser = Hint(service), Analyser(service)
        self.reviewer = Reviewer(service, self.editor)
        self.finder = AttackFinder(service)
        self.finder.changed.connect(self.changed)
        self.hint.changed.connect(self.changed)
        self.hint.given.connect(self.reviewer.correct)
        self.analyser.changed.connect(self._follow_analysis)
        self.reviewer.changed.connect(self.changed)
        self.reviewer.finished.connect(self._end_review)
        self._review_began_at: Line = ()
        self._tried: Line = ()
        """The moves that were tried, if they have just led to the same position elsewhere."""

    def open(self, document: Document, path: Line | None = None) -> None:
        self.editor = Editor(document, self._keep)
        self.go(document.record.moves if path is None else path)

    # What is shown

    def scene(self) -> Scene:
        cursor, analysis, overlay = self.editor.cursor, self.analyser.analysis, self.hint.overlay()
        if self._previewed:
            overlay = Overlay(expected=self._previewed)
        elif run := self.finder.overlay():
            overlay = run
        elif fault := self._fault:
            overlay = overlays.of_fault(fault)._replace(suggested=fault.best)
        elif analysis:
            if self.line_shown and not overlay.expected:
                decided = analysis.value in (Value.WIN, Value.LOSS)
                line = analysis.line if decided else analysis.line[:_MOST_GUESSED_MOVES]
                overlay = overlay._replace(expected=tuple(map(self._parse, line)))
            if self.values_shown:
                overlay = overlays.with_values(overlay, cursor.position, analysis)
        return scene_at(cursor, not cursor.position.outcome, _with_tree(overlay, self.node))

    @property
    def node(self) -> Node:
        return self.editor.record.tree.along(self.editor.cursor.path)[-1]

    def message(self) -> str:
        record, cursor, graded = self.editor.record, self.editor.cursor, self.graded_move
        if hint := self.finder.message() or self.hint.message():
            return hint
        if self._tried:
            return club.same_position(self._tried, cursor.path, record.variant.grid)
        if graded and graded.chosen and not self.reviewer.running:
            if graded is self.reviewer.turning_point:
                return coaching.turning_point(graded)
            grade = coaching.grade_name(graded.grade)
            heading = tr("Move {number}: {grade}.", number=graded.number, grade=grade)
            return phrases.sentences(heading, coaching.comment(graded))
        where = tr("A variation.") if self.editor.in_variation else ""
        if not record.is_set_up and (name := opening_name(record.variant, cursor.path)):
            where = tr("The opening is {name}.", name=say(name))
        if outcome := record.outcome if cursor.path == record.moves else cursor.position.outcome:
            return phrases.sentences(where, phrases.ending(outcome))
        turn = tr("{mark} to move.", mark=side(cursor.position.to_move))
        return phrases.sentences(where, turn, "" if record.tree.size else tr("Try any move."))

    def shown(self) -> tuple[Document, Line]:
        return self.editor.document, self.editor.cursor.path

    def buttons(self) -> tuple[StatusButton, ...]:
        if self._tried:
            add = partial(self.change, partial(self.editor.add_line, self._tried))
            return (StatusButton(tr("Keep my move"), add),)
        if attack := self.finder.attack:
            walk = partial(Walkthrough, attack.position, attack.line)
            return (StatusButton(tr("Step through"), lambda: self.opened.emit(walk()), main=True),)
        fault = self._fault
        buttons = hint_buttons(self, self.hint) or win_buttons(
            self, fault.refutation if fault else None
        )
        if fault in self.reviewer.faults_to_retry and not self.reviewer.running:
            return StatusButton(tr("Try again"), self.retry, main=True), *buttons
        play = StatusButton(tr("Play from here"), self.play_from_here, enabled=self.can_hint)
        return *buttons, play

    @property
    def graded_move(self) -> GradedMove | None:
        """The move of the game that led to the position on show, if it has been reviewed."""
        editor = self.editor
        move = None if editor.in_variation else self.reviewer.moves.get(len(editor.cursor.path))
        return None if move and self.reviewer.is_outdated(move) else move

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        self.analyser.follow(self.editor.cursor.positions if visible else ())
        if visible:
            self.reviewer.correct()
        else:
            self._previewed = ()
            self.reviewer.stop()
            if self.finder.busy:
                self.finder.clear()
            if self.hint.busy:
                self.hint.clear()

    # What the user can do

    def change(self, action: Callable[[], object]) -> None:
        """Have the editor do something, and follow it to wherever that leaves the cursor."""
        before, self._tried = self.editor.cursor, ()
        action()
        if self.editor.cursor != before or self.editor.cursor.position is not before.position:
            self.hint.clear()
            self.finder.clear()
            self._previewed = ()
        self.reviewer.follow(self.editor)
        self.set_visible(self._visible)
        self.changed.emit()

    @pyqtSlot(object)
    def go(self, path: Line) -> None:
        self.hint.clear()
        self.finder.clear()
        self.change(partial(self.editor.go, path))

    @pyqtSlot(int)
    def go_to_move(self, number: int) -> None:
        self.go(self.editor.record.moves[: max(0, number)])

    @pyqtSlot(int)
    def step(self, moves: int) -> None:
        self.change(partial(self.editor.step, moves))

    def choose(self, cell: Cell) -> None:
        """A star that stands beside a mistake is played in its place, with what would follow."""
        fault, path = self._fault, self.editor.cursor.path
        if fault and cell in fault.best:
            line = reasons.explain(fault.position, fault.analysis, cell).line
            self.change(partial(self.editor.add_line, path[:-1] + line, len(path)))
        elif twin := self.editor.twin(cell):
            self.go(twin)
            self._tried = (*path, cell)
            self.changed.emit()
        else:
            self.change(partial(self.editor.try_move, cell))

    def correct(self, document: Document) -> None:
        """With other details, another rule or another set-up."""
        dropped = self.editor.record.tree.size - document.record.tree.size
        self.change(partial(self.editor.replace_document, document))
        self.remarked.emit(library.moves_dropped(dropped))

    @pyqtSlot(object)
    def add_line(self, names: tuple[str, ...]) -> None:
        """One of the engine's, from here. The cursor goes to its first move."""
        path = self.editor.cursor.path
        self.change(partial(self.editor.add_line, (*path, *map(self._parse, names)), len(path) + 1))

    @pyqtSlot(object)
    def preview(self, names: tuple[str, ...]) -> None:
        """Show one of the engine's lines on the board. An empty one takes it away."""
        if (line := tuple(map(self._parse, names))) != self._previewed:
            self._previewed = line
            self.changed.emit()

    @pyqtSlot(str)
    def set_comment(self, comment: str) -> None:
        self.change(partial(self.editor.annotate, self.editor.cursor.path, comment=comment))

    def make_main_line(self) -> None:
        before = self.editor.document.ref
        self.change(self.editor.make_main_line)
        if self.editor.document.ref is not before:
            self.remarked.emit(
                tr("This is a new study. The library keeps the game as it was played.")
            )

    def show_on_board(self, values: bool, line: bool) -> None:
        self.values_shown, self.line_shown = values, line
        self.changed.emit()

    def review(self, deeper: bool = False) -> None:
        self._review_began_at = self.editor.cursor.path
        self.reviewer.start(deeper)

    def retry(self) -> None:
        """Begin with the mistake on show, if there is one."""
        faults = self.reviewer.faults_to_retry
        first = next((n for n, fault in enumerate(faults) if fault is self.graded_move), 0)
        if faults:
            numbers = [fault.number for fault in faults[first:] + faults[:first]]
            self.opened.emit(Practice(self._service, self.editor.document, self.reviewer, numbers))

    def play_from_here(self) -> None:
        self.playWanted.emit(self.editor.cursor.record, None)

    @property
    def can_hint(self) -> bool:
        return not self.editor.cursor.position.outcome

    def find_win(self) -> None:
        self.hint.clear()
        self.finder.ask(self.editor.cursor.position)

    def give_hint(self) -> None:
        self.finder.clear()
        self.hint.ask(self.editor.cursor.position, self.analyser.settled)

    @property
    def can_undo(self) -> bool:
        return self.editor.edits.can_undo

    @property
    def can_redo(self) -> bool:
        return self.editor.edits.can_redo

    def undo(self) -> None:
        self.change(self.editor.undo)

    def redo(self) -> None:
        self.change(self.editor.redo)

    @property
    def _fault(self) -> GradedMove | None:
        """The mistake that the board shows. It gives way to a hint."""
        move = self.graded_move
        gives_way = self.hint.reason or self.finder.attack
        return move if move and move.is_fault and not gives_way else None

    def _parse(self, name: str) -> Cell:
        return self.editor.record.variant.grid.parse(name)

    @pyqtSlot()
    def _follow_analysis(self) -> None:
        reason, analysis = self.hint.reason, self.analyser.analysis
        if reason and analysis and advice.is_outdated(reason, analysis):
            self.hint.clear()
            self.give_hint()
        self.reviewer.correct()
        self.changed.emit()

    @pyqtSlot()
    def _end_review(self) -> None:
        """Go to the turning point, unless the user has turned to another move meanwhile."""
        if not (move := self.reviewer.turning_point):
            self.remarked.emit(coaching.turning_point(None))
        elif self.editor.cursor.path == self._review_began_at:
            self.go_to_move(move.number)


def _with_tree(overlay: Overlay, node: Node) -> Overlay:
    """With the node's markup and next moves. The annotator's word on a cell comes first."""
    if overlay.expected:
        return overlay
    drawn = {each.cell for each in node.markup}
    values = overlay.values and {c: value for c, value in overlay.values.items() if c not in drawn}
    return overlay._replace(
        values=values,
        suggested=tuple(cell for cell in overlay.suggested if cell not in drawn),
        stored=tuple(child.move for child in node.children),
        markup=node.markup,
    )

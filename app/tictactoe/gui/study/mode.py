"""Studying a game or a position: any move can be tried, and the engine says what it is worth."""

import contextlib
from collections.abc import Callable, Container
from functools import partial, reduce

from PyQt6.QtCore import pyqtSignal, pyqtSlot

from tictactoe.coach import advice, reasons
from tictactoe.coach.grades import GradedMove
from tictactoe.engine import Value
from tictactoe.errors import LibraryError
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Book, Document, Editor, Study
from tictactoe.game.tree import Node
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import hints
from tictactoe.gui.coach.analyser import Analyser
from tictactoe.gui.coach.hints import Hint
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.coach.walkthrough import Walkthrough, hint_buttons, walk_button, win_buttons
from tictactoe.gui.coach.why import Explaining, can_explain
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.mode import Mode, scene_at
from tictactoe.phrases import coaching, library, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Line
from tictactoe.rules.renju_openings import opening_name
from tictactoe.storage.search import Filter

_MOST_GUESSED_MOVES = 9


class Studying(Mode):
    edited = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.editor = Editor(Study(model.game.record), self._keep)
        self.values_shown, self.line_shown = True, False
        self.search = Filter()
        """The library's, which the explorer follows."""
        self.book = Book()
        self._visible = False
        self._previewed: Line = ()
        self._study_before: int | None = None
        self._noted: object = None
        self.hint, self.analyser = Hint(model), Analyser(model)
        self.reviewer = Reviewer(model, self.editor)
        self.hint.changed.connect(self.changed)
        self.hint.given.connect(self.reviewer.correct)
        self.analyser.changed.connect(self._follow_analysis)
        self.reviewer.changed.connect(self.changed)
        self.reviewer.finished.connect(self._end_review)
        self.opened.connect(self._offer_tree)
        self._review_began_at: Line = ()
        self._news = ""
        """What a review has just found. It goes when the user moves on."""
        self._before_deeper: dict[int, GradedMove] = {}

    def open(self, document: Document, path: Line | None = None) -> None:
        """By default where it was left, or else at its end. A problem hides its answer."""
        before, record = self.editor.document, document.record
        if isinstance(before, Study) and before.ref.id not in (None, document.ref.id):
            self._study_before = before.ref.id
        if path is None and document.ref.id:
            with contextlib.suppress(LibraryError):
                path = self.model.library.left_at(document)
        if path is None:
            path = () if record.is_problem else record.moves
        self.editor = Editor(document, self._keep)
        self.go(path)

    def forget(self, game_ids: Container[int | None] | None = None) -> None:
        """These games, which are deleted, or else all, which were another person's."""
        if game_ids is None or self.editor.document.ref.id in game_ids:
            self.open(Study(GameRecord.replay(self.model.game.record.start)))
        self._study_before = None

    @property
    def last_study(self) -> int | None:
        """The id of the study that this person had open before this one."""
        last = None
        with contextlib.suppress(LibraryError):
            last = self.model.library.last_studied(self.model.person.id)
        others = (n for n in (last, self._study_before) if n != self.editor.document.ref.id)
        return next(filter(None, others), None)

    # What is shown

    def scene(self) -> Scene:
        cursor, analysis, overlay = self.editor.cursor, self.analyser.analysis, self.hint.overlay()
        if self._previewed:
            overlay = Overlay(expected=self._previewed)
        elif fault := self._fault:
            overlay = hints.of_fault(fault)._replace(suggested=fault.best)
        elif analysis:
            if self.line_shown and not overlay.expected:
                decided = analysis.value in (Value.WIN, Value.LOSS)
                line = analysis.line if decided else analysis.line[:_MOST_GUESSED_MOVES]
                overlay = overlay._replace(expected=tuple(map(self._parse, line)))
            if self.values_shown:
                overlay = hints.with_values(overlay, cursor.position, analysis)
        return scene_at(cursor, not cursor.position.outcome, _with_book(overlay, self.book))

    @property
    def node(self) -> Node:
        return self.editor.record.tree.along(self.editor.cursor.path)[-1]

    def message(self) -> str:
        record, cursor, graded = self.editor.record, self.editor.cursor, self.graded_move
        if news := self.hint.message() or self._news:
            return news
        if self.reviewer.running:
            return tr("Reviewing the game…")
        if graded and graded.chosen:
            if graded is self.reviewer.turning_point:
                return coaching.turning_point(graded)
            grade = coaching.grade_name(graded.grade)
            heading = tr("Move {number}: {grade}.", number=graded.number, grade=grade)
            return phrases.sentences(heading, coaching.comment(graded))
        where = tr("A variation.") if self.editor.in_variation else ""
        if not record.is_set_up and (name := opening_name(record.variant, cursor.path)):
            where = tr("The opening is {name}.", name=say(name))
        if outcome := record.outcome if cursor.path == record.moves else cursor.position.outcome:
            return phrases.sentences(where, phrases.ending(outcome, record.variant))
        turn = tr("{mark} to move.", mark=side(cursor.position.to_move, record.variant))
        return phrases.sentences(where, turn, "" if record.tree.size else tr("Try any move."))

    def detail(self) -> str:
        return self.reviewer.progress() if self.reviewer.running else self.book.comment

    def shown(self) -> tuple[Document, Line]:
        return self.editor.document, self.editor.cursor.path

    def buttons(self) -> tuple[Button, ...]:
        fault, record = self._fault, self.editor.record
        steps = hint_buttons(self, self.hint) or win_buttons(
            self, fault.refutation if fault else None
        )
        steps = steps or self._proof_buttons()
        if fault in self.reviewer.faults_to_retry and not self.reviewer.running:
            return Button(tr("Try again"), self.try_again, main=True), *steps
        if self.editor.cursor.path == record.moves and can_explain(record):
            return *steps, Button(tr("Why?"), self.explain, picture="why")
        return *steps, Button(tr("Play from here"), self.play_from_here, enabled=self.can_hint)

    def _proof_buttons(self) -> tuple[Button, ...]:
        analysis, position = self.analyser.analysis, self.editor.cursor.position
        if not analysis or analysis.value not in (Value.WIN, Value.LOSS):
            return ()
        winner = position.to_move if analysis.value is Value.WIN else position.to_move.other
        line = tuple(map(self._parse, analysis.line_of(analysis.best)))
        return (walk_button(self, position, line, winner),)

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
            if self.hint.busy:
                self.hint.clear()

    # What the user can do

    def change(self, action: Callable[[], object]) -> None:
        """Have the editor do something, and follow it to wherever that leaves the cursor."""
        before, self._news = self.editor.cursor, ""
        action()
        if self.editor.cursor != before or self.editor.cursor.position is not before.position:
            self.hint.clear()
            self._previewed = ()
        self.book = Book.at(self.editor.record, self.editor.cursor.path)
        self._note_place()
        self.reviewer.follow(self.editor)
        self.set_visible(self._visible)
        self.changed.emit()

    @pyqtSlot(object)
    def go(self, path: Line) -> None:
        self.hint.clear()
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
        else:
            self.change(partial(self.editor.try_move, cell))

    def correct(self, document: Document) -> None:
        """With other details, another rule or another set-up."""
        dropped = self.editor.record.tree.size - document.record.tree.size
        self.change(partial(self.editor.replace_document, document))
        self.model.remarked.emit(library.moves_dropped(dropped))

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
            self.model.remarked.emit(
                tr("This is a new study. The library keeps the game as it was played.")
            )

    @pyqtSlot(object)
    def set_search(self, search: Filter) -> None:
        self.search = search
        self.changed.emit()

    def show_on_board(self, values: bool, line: bool) -> None:
        self.values_shown, self.line_shown = values, line
        self.changed.emit()

    def review(self, deeper: bool = False) -> None:
        self._review_began_at, self._news = self.editor.cursor.path, ""
        self._before_deeper = dict(self.reviewer.moves) if deeper else {}
        self.reviewer.start(deeper)

    def explain(self) -> None:
        self.opened.emit(Explaining(self.model, self.reviewer))

    def try_again(self) -> None:
        """Begin with the mistake on show, if there is one."""
        faults = self.reviewer.faults_to_retry
        first = next((n for n, fault in enumerate(faults) if fault is self.graded_move), 0)
        self.retry(self.editor.record, faults[first:] + faults[:first])

    def play_from_here(self) -> None:
        self.playWanted.emit(self.editor.cursor.record, None)

    @property
    def can_hint(self) -> bool:
        return not self.editor.cursor.position.outcome

    def give_hint(self) -> None:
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
        return move if move and move.is_fault and not self.hint.reason else None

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
        if not self._visible:
            return
        before, move = self._before_deeper, self.reviewer.turning_point
        if move and self.editor.cursor.path == self._review_began_at:
            self.go_to_move(move.number)
        changes = coaching.changes(before, self.reviewer.moves) if before else ""
        is_told = not move or move is self.graded_move
        self._news = phrases.sentences(changes, self.reviewer.verdict() if is_told else "")
        self.changed.emit()

    @pyqtSlot(object)
    def _offer_tree(self, mode: Mode) -> None:
        if isinstance(mode, Walkthrough):
            mode.keep = self._add_lines

    def _add_lines(self, lines: list[Line]) -> None:
        editor, path = self.editor, self.editor.cursor.path
        tree = reduce(Node.with_line, (path + line for line in lines), editor.record.tree)
        self.change(partial(editor.edit, editor.document.with_tree(tree), path + lines[-1]))

    def _keep(self, document: Document) -> None:
        self.model.keep(document)
        self.edited.emit()

    def _note_place(self) -> None:
        document, path = self.editor.document, self.editor.cursor.path
        if self._noted != (document.ref.id, path):
            self._noted = document.ref.id, path
            with contextlib.suppress(LibraryError):
                self.model.library.note_studied(document, path, self.model.person.id)


def _with_book(overlay: Overlay, book: Book) -> Overlay:
    """With the tree's markup and next moves. The annotator's word on a cell comes first."""
    if overlay.expected:
        return overlay
    drawn = {each.cell for each in book.markup}
    values = overlay.values and {c: value for c, value in overlay.values.items() if c not in drawn}
    return overlay._replace(
        values=values,
        suggested=tuple(cell for cell in overlay.suggested if cell not in drawn),
        stored=tuple(book.moves),
        markup=book.markup,
    )

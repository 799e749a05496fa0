"""What stands beside the board in Study: the title, the engine's lines, the tree and the chart."""

from PyQt6.QtCore import QMimeData, QSignalBlocker, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent, QShowEvent
from PyQt6.QtWidgets import QLabel, QPlainTextEdit, QPushButton, QScrollArea, QTabWidget, QWidget

from tictactoe.coach.grades import summary
from tictactoe.game.study import shared_length
from tictactoe.gui.common import forms
from tictactoe.gui.common.forms import ElidedLabel
from tictactoe.gui.mode import Mode
from tictactoe.gui.study.candidates import CandidateList
from tictactoe.gui.study.explorer import Explorer
from tictactoe.gui.study.mode import Studying
from tictactoe.gui.study.move_tree import MoveTree
from tictactoe.gui.study.review_chart import ReviewChart
from tictactoe.phrases import coaching, library, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Line, Mark

LONGEST_COMMENT = 10_000


class CommentEdit(QPlainTextEdit):
    """Qt would take minutes to lay out a huge comment."""

    edited = pyqtSignal(str)
    refused = pyqtSignal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.textChanged.connect(lambda: self.edited.emit(self.toPlainText().strip()))

    def show_comment(self, comment: str) -> None:
        """A longer one from a file is kept whole, but only its beginning is shown."""
        too_long = len(comment) > LONGEST_COMMENT
        note = tr("This comment is too long to edit here. It begins:")
        with QSignalBlocker(self):
            self.setReadOnly(too_long)
            self.setPlainText(f"{note}\n{comment[:LONGEST_COMMENT]}…" if too_long else comment)

    def insertFromMimeData(self, source: QMimeData | None) -> None:
        kept = len(self.toPlainText()) - len(self.textCursor().selectedText())
        if source and kept + len(source.text()) > LONGEST_COMMENT:
            self.refused.emit(tr("A comment can hold {most:,} characters.", most=LONGEST_COMMENT))
        else:
            super().insertFromMimeData(source)


class StudySide(QWidget):
    titleLabel: ElidedLabel
    lastButton: QPushButton
    panel: QScrollArea
    linesLabel: ElidedLabel
    analyseButton: QPushButton
    deeperButton: QPushButton
    candidateList: CandidateList
    tabs: QTabWidget
    moveList: MoveTree
    explorer: Explorer
    commentEdit: CommentEdit
    reviewButton: QPushButton
    chart: ReviewChart
    summaryLabel: QLabel

    def __init__(self, study: Studying, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "study_side")
        self._study = study
        self._shown: object = None
        self._path: Line = ()
        self._comment = ""
        self.explorer.follow(study)
        self.tabs.currentChanged.connect(lambda: self._show_review())
        self.moveList.pathChosen.connect(study.go)
        self.candidateList.lineChosen.connect(study.add_line)
        self.candidateList.linePointedAt.connect(study.preview)
        self.analyseButton.clicked.connect(study.analyser.toggle)
        self.deeperButton.clicked.connect(lambda: study.review(deeper=True))
        self.commentEdit.edited.connect(self._store_comment)
        self.commentEdit.refused.connect(study.model.remarked)
        self.chart.moveChosen.connect(study.go_to_move)
        self.reviewButton.clicked.connect(self._start_or_stop_review)

    def refresh(self, mode: Mode) -> None:
        """While another mode has the board, it only points at that mode's move."""
        path = mode.shown()[1]
        self.panel.setEnabled(mode is self._study)
        self.titleLabel.setText(library.heading(self._study.editor.document))
        self.lastButton.setVisible(bool(self._study.last_study))
        self.explorer.refresh()
        self._show_lines()
        self._show_tree(path if self._study.editor.record.tree.at(path) else self._path)
        self._show_review()

    def hideEvent(self, event: QHideEvent | None) -> None:
        """The system hides a window that is minimised."""
        self._study.analyser.set_minimised(bool(event and event.spontaneous()))

    def showEvent(self, event: QShowEvent | None) -> None:
        self._study.analyser.set_minimised(False)

    def _show_lines(self) -> None:
        position = self._study.editor.cursor.position
        self.candidateList.show_analysis(position, self._study.analyser.analysis)
        words = tr("Best moves for {mark}", mark=side(position.to_move, position.variant))
        self.linesLabel.setText(words if self._study.can_hint else "")
        self.linesLabel.setToolTip(tr("≈ marks an estimate of the chance of winning."))
        analyser = self._study.analyser
        self.analyseButton.setText(tr("Analyse") if analyser.stopped else tr("Pause"))
        self.analyseButton.setEnabled(analyser.stopped or analyser.busy)

    def _show_tree(self, path: Line) -> None:
        document, grades = self._study.editor.document, self._study.reviewer.moves
        record = document.record
        comment = record.tree.along(path)[-1].comment
        # By identity, since comparing two big trees takes long. The list keeps the old one alive.
        shown = (
            id(record.tree),
            record.moves,
            record.start,
            len(grades),
            side(Mark.X, record.variant),
        )
        if shown != self._shown:
            self.moveList.show_record(record, getattr(document, "undone", ()), grades, path)
        elif path != self._path:
            self.moveList.show_path(path)
        if path != self._path or comment != self._comment:
            self.commentEdit.show_comment(comment)
        self._shown, self._path, self._comment = shown, path, comment
        self.commentEdit.setPlaceholderText(
            tr("Write a comment on this move") if path else tr("Write a comment on the game")
        )

    def _show_review(self) -> None:
        reviewer, moves = self._study.reviewer, self._study.editor.record.moves
        variant = self._study.editor.record.variant
        self.reviewButton.setText(tr("Stop") if reviewer.running else tr("Review"))
        self.reviewButton.setEnabled(bool(moves))
        self.deeperButton.setVisible(reviewer.can_deepen and not reviewer.running)
        self.chart.show_review(reviewer.moves, len(moves), shared_length(self._path, moves))
        summaries = [(mark, summary(reviewer.moves.values(), mark)) for mark in Mark]
        spoken = "\n".join(
            coaching.summed_up(*both, variant) for both in summaries if reviewer.complete
        )
        self.chart.setAccessibleDescription(spoken)
        self.summaryLabel.setText(spoken)
        is_exploring = self.tabs.currentWidget() is self.explorer  # It needs the room.
        self.chart.setVisible(bool(reviewer.moves) and not is_exploring)
        self.summaryLabel.setVisible(bool(spoken) and not is_exploring)

    @pyqtSlot(str)
    def _store_comment(self, comment: str) -> None:
        self._comment = comment
        self._study.set_comment(comment)

    @pyqtSlot()
    def _start_or_stop_review(self) -> None:
        if self._study.reviewer.running:
            self._study.reviewer.stop()
        else:
            self._study.review()

"""What stands beside the board in Study: the title, the engine's lines, the tree and the chart."""

from collections.abc import Sequence

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QAction, QHideEvent, QPalette, QResizeEvent, QShowEvent
from PyQt6.QtWidgets import QLabel, QScrollArea, QToolButton, QWidget

from tictactoe.coach.grades import summary
from tictactoe.game.study import Document, shared_length
from tictactoe.gui.look import forms
from tictactoe.gui.study.candidates import CandidateList
from tictactoe.gui.study.comment_edit import CommentEdit
from tictactoe.gui.study.mode import Studying
from tictactoe.gui.study.move_tree import MoveTree
from tictactoe.gui.study.review_chart import ReviewChart
from tictactoe.gui.widgets.buttons import LinkButton, QuietButton
from tictactoe.gui.widgets.sentence_label import SentenceLabel
from tictactoe.phrases import coaching, library, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Line, Mark

_ICONS = ("first", "previous", "next", "last", "promote", "delete")


class StudyBar(QWidget):
    titleLabel: QLabel
    lastButton: LinkButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "study_bar")
        forms.keep_styled(self, lambda: self.titleLabel.setFont(forms.larger(self, 1.15)))

    def show_document(self, document: Document, has_last_study: bool) -> None:
        self.lastButton.setVisible(has_last_study)
        self.titleLabel.setAccessibleName(library.heading(document))
        self.resizeEvent(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        label = self.titleLabel
        room = self.width() - (
            0 if self.lastButton.isHidden() else self.lastButton.sizeHint().width() + 6
        )
        label.setText(
            label.fontMetrics().elidedText(
                label.accessibleName(), Qt.TextElideMode.ElideRight, room
            )
        )


class StudyPanel(QScrollArea):
    refused = pyqtSignal(str)

    linesLabel: QLabel
    findButton: LinkButton
    analyseButton: LinkButton
    deeperButton: QuietButton
    candidateList: CandidateList
    moveList: MoveTree
    commentEdit: CommentEdit
    reviewButton: QuietButton
    chart: ReviewChart
    summaryLabel: SentenceLabel

    def __init__(self, study: Studying, actions: Sequence[QAction], parent: QWidget) -> None:
        """The `actions` go to the first, earlier, later and last move, promote, and delete."""
        super().__init__(parent)
        forms.load(self, "study_panel")
        self._study, self._actions = study, actions
        self._shown: object = None
        self._path: Line = ()
        self._comment = ""
        for button, action in zip(self.findChildren(QToolButton), actions, strict=True):
            button.setDefaultAction(action)
        self.linesLabel.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.moveList.addActions(actions[-2:])
        self.moveList.pathChosen.connect(study.go)
        self.candidateList.lineChosen.connect(study.add_line)
        self.candidateList.linePointedAt.connect(study.preview)
        self.findButton.clicked.connect(study.find_win)
        self.analyseButton.clicked.connect(study.analyser.toggle)
        self.deeperButton.clicked.connect(lambda: study.review(deeper=True))
        self.commentEdit.edited.connect(self._store_comment)
        self.commentEdit.refused.connect(self.refused)
        self.chart.moveChosen.connect(study.go_to_move)
        self.reviewButton.clicked.connect(self._start_or_stop_review)
        forms.keep_styled(self, self._set_icons)

    def refresh(self, path: Line, in_charge: bool) -> None:
        """While another mode has the board, it only points at that mode's move."""
        self.setEnabled(in_charge)
        self._show_lines()
        self._show_tree(path if self._study.editor.record.tree.at(path) else self._path)
        self._show_review()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        line = self.fontMetrics().height()
        self.summaryLabel.setFixedHeight(round(line * (2.2 if self.width() > 24 * line else 4.2)))
        super().resizeEvent(event)

    def hideEvent(self, event: QHideEvent | None) -> None:
        """The system hides a window that is minimised."""
        self._study.analyser.set_minimised(bool(event and event.spontaneous()))

    def showEvent(self, event: QShowEvent | None) -> None:
        self._study.analyser.set_minimised(False)

    def _show_lines(self) -> None:
        analysis, mover = self._study.analyser.analysis, self._study.editor.cursor.position.to_move
        self.candidateList.show_analysis(analysis)
        words = tr("Best moves for {mark}", mark=side(mover))
        self.linesLabel.setText(words if self._study.can_hint else "")
        self.linesLabel.setToolTip(tr("≈ marks an estimate of the chance of winning."))
        self.findButton.setVisible(self._study.editor.record.variant.five_rule is not None)
        self.findButton.setEnabled(self._study.can_hint)
        analyser = self._study.analyser
        self.analyseButton.setText(tr("Analyse") if analyser.stopped else tr("Pause"))
        self.analyseButton.setEnabled(analyser.stopped or analyser.busy)

    def _show_tree(self, path: Line) -> None:
        document, grades = self._study.editor.document, self._study.reviewer.moves
        record = document.record
        comment = record.tree.along(path)[-1].comment
        # By identity, since comparing two big trees takes long. The list keeps the old one alive.
        shown = id(record.tree), record.moves, record.start, len(grades), side(Mark.X)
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
        label = tr("Turning point") if reviewer.complete else tr("Review")
        self.reviewButton.setText(tr("Stop") if reviewer.running else label)
        self.reviewButton.setEnabled(bool(moves))
        self.deeperButton.setVisible(reviewer.can_deepen and not reviewer.running)
        self.chart.show_review(reviewer.moves, len(moves), shared_length(self._path, moves))
        summaries = [(mark, summary(reviewer.moves.values(), mark)) for mark in Mark]
        spoken = "\n".join(coaching.summed_up(*both) for both in summaries if reviewer.complete)
        self.chart.setAccessibleDescription(spoken)
        self.summaryLabel.setText(spoken)
        self.summaryLabel.setVisible(bool(spoken))

    def _set_icons(self) -> None:
        for action, name in zip(self._actions, _ICONS, strict=True):
            action.setIcon(forms.icon(name))
            action.setIconVisibleInMenu(False)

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

"""The Coach tab: advice above, the review below."""

from itertools import islice

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QCheckBox, QLabel, QProgressBar, QPushButton, QWidget

from tictactoe.gui import forms
from tictactoe.gui.panels.review_chart import ReviewChart
from tictactoe.gui.stage import Stage
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.game import sentences

_LISTED_MOVES = 5


class CoachPanel(QWidget):
    commented = pyqtSignal(str)

    hintButton: QPushButton
    valuesBox: QCheckBox
    lineBox: QCheckBox
    adviceLabel: QLabel
    reviewButton: QPushButton
    reviewBar: QProgressBar
    chart: ReviewChart
    commentLabel: QLabel
    turningPointButton: QPushButton
    tryAgainButton: QPushButton

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "coach_panel")

    def attach(self, stage: Stage) -> None:
        self._stage = stage
        stage.changed.connect(self._refresh)
        self.hintButton.clicked.connect(stage.advisor.ask_for_hint)
        self.valuesBox.clicked.connect(stage.advisor.show_values)
        self.lineBox.clicked.connect(stage.advisor.show_line)
        self.reviewButton.clicked.connect(self._start_or_stop_review)
        self.chart.moveChosen.connect(stage.model.view)
        self.turningPointButton.clicked.connect(stage.reviewer.go_to_turning_point)
        self.tryAgainButton.clicked.connect(stage.practice.advance)
        self._refresh()

    @pyqtSlot()
    def _start_or_stop_review(self) -> None:
        if self._stage.reviewer.running:
            self._stage.reviewer.stop()
        else:
            self._stage.reviewer.start()

    @pyqtSlot()
    def _refresh(self) -> None:
        stage = self._stage
        advisor, reviewer, practice = stage.advisor, stage.reviewer, stage.practice
        self.hintButton.setEnabled(advisor.available and not stage.aside)
        self.valuesBox.setChecked(advisor.shows_values)
        self.lineBox.setChecked(advisor.shows_line)
        self.adviceLabel.setText(self._advice())
        self.adviceLabel.setVisible(bool(self.adviceLabel.text()))

        total = len(stage.model.referee.match.moves)
        self.reviewButton.setText(
            tr("Stop the review") if reviewer.running else tr("Review the game")
        )
        self.reviewButton.setEnabled(reviewer.available)
        self.reviewBar.setMaximum(max(total, 1))
        self.reviewBar.setValue(len(reviewer.moves))
        self.reviewBar.setVisible(reviewer.running)
        self.chart.show_review(reviewer.moves, total, stage.model.referee.ply)
        for control in (self.chart, self.turningPointButton, self.tryAgainButton):
            control.setVisible(bool(reviewer.moves))
        self.turningPointButton.setEnabled(reviewer.turning_point is not None)
        self.tryAgainButton.setEnabled(practice.available)
        self.tryAgainButton.setText(
            tr("Finish")
            if practice.on_last
            else tr("Next mistake")
            if practice.active
            else tr("Try again")
        )
        if (comment := self._comment()) != self.commentLabel.text():
            self.commentLabel.setText(comment)
            if comment and not reviewer.running and self.isVisible():
                self.commented.emit(comment)

    def _advice(self) -> str:
        advisor, parts = self._stage.advisor, []
        if not (analysis := advisor.analysis):
            return ""
        if advisor.shows_line:
            parts.append(tr("Expected line: {moves}", moves=" ".join(analysis.line)))
        if advisor.shows_values:
            mark = self._stage.model.referee.position.to_move.name
            parts.append(tr("Values are for {mark}, and count {mark}'s own moves.", mark=mark))
            parts += [
                tr("{cell}: {value}", cell=name, value=coaching.worth(value, analysis.exact_plies))
                for name, value in islice(analysis.moves.items(), _LISTED_MOVES)
            ]
            if any(value.score is not None for value in analysis.moves.values()):
                parts.append(
                    tr(
                        "Dotted values are estimates from −1 to +1, at depth {depth}.",
                        depth=analysis.depth,
                    )
                )
        return "\n".join(parts)

    def _comment(self) -> str:
        reviewer = self._stage.reviewer
        move, turn = reviewer.shown, reviewer.turning_point
        # During a puzzle the comment would give the answer away.
        if not move or self._stage.practice.active:
            return ""
        if move is turn:
            return coaching.turning_point(turn)
        heading = tr(
            "Move {number}: {grade}.",
            number=move.position.ply + 1,
            grade=coaching.grade_name(move.grade),
        )
        flawless = coaching.turning_point(None) if reviewer.complete and not turn else ""
        return sentences(heading, coaching.comment(move), flawless)

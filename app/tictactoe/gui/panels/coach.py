"""The Coach tab: advice above, the review below."""

from itertools import islice

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QCheckBox, QLabel, QProgressBar, QPushButton, QWidget

from tictactoe.coach.summary import summary
from tictactoe.gui.look import forms
from tictactoe.gui.modes.practice import Practice
from tictactoe.gui.modes.stage import Stage
from tictactoe.gui.panels.review_chart import ReviewChart
from tictactoe.gui.widgets.buttons import InvitingButton, QuietButton
from tictactoe.gui.widgets.sentence_label import SentenceLabel
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.game import sentences
from tictactoe.phrases.sides import side
from tictactoe.play.cursor import shared_length
from tictactoe.rules import Mark

_LISTED_MOVES = 5


class CoachPanel(QWidget):
    commented = pyqtSignal(str)

    valuesBox: QCheckBox
    lineBox: QCheckBox
    adviceLabel: SentenceLabel
    reviewButton: InvitingButton
    reviewBar: QProgressBar
    chart: ReviewChart
    commentLabel: SentenceLabel
    summaryBox: QWidget
    turningPointButton: QuietButton
    tryAgainButton: InvitingButton

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "coach_panel")

    def attach(self, stage: Stage) -> None:
        self._stage = stage
        stage.changed.connect(self._refresh)
        self.valuesBox.clicked.connect(stage.advisor.show_values)
        self.lineBox.clicked.connect(stage.advisor.show_line)
        self.reviewButton.clicked.connect(self._start_or_stop_review)
        self.chart.moveChosen.connect(stage.model.go_to_move)
        self.turningPointButton.clicked.connect(stage.reviewer.go_to_turning_point)
        for label in (self.adviceLabel, self.commentLabel):
            label.cellPointed.connect(stage.cellPointed)
            label.cellChosen.connect(stage.choose)
        self.tryAgainButton.clicked.connect(lambda: stage.enter(Practice))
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
        advisor, reviewer, moves = stage.advisor, stage.reviewer, stage.model.referee.record.moves
        self.valuesBox.setChecked(advisor.shown.values)
        self.lineBox.setChecked(advisor.shown.line)
        scene = stage.scene()
        self.adviceLabel.show_sentence(self._advice(), scene)
        self.adviceLabel.setVisible(bool(self.adviceLabel.text()))

        total = len(moves)
        self.reviewButton.setText(tr("Stop") if reviewer.running else tr("Review"))
        self._offer(self.reviewButton, reviewer.running or not reviewer.complete)
        self.reviewButton.setEnabled(reviewer.available)
        self.reviewBar.setMaximum(max(total, 1))
        self.reviewBar.setValue(len(reviewer.moves))
        self.reviewBar.setVisible(reviewer.running)
        shown = shared_length(stage.mode.studied(), moves)
        self.chart.show_review(reviewer.moves, total, shown)
        self.chart.setVisible(bool(reviewer.moves))
        away = reviewer.turning_point not in (None, reviewer.shown)
        self._offer(self.turningPointButton, away and not (reviewer.running or stage.aside))
        self._offer(self.tryAgainButton, bool(reviewer.peoples_faults) and not stage.aside)
        self._sum_up()
        before, comment = self.commentLabel.text(), self._comment()
        self.commentLabel.show_sentence(comment, scene)
        if comment not in ("", before) and not reviewer.running and self.isVisible():
            self.commented.emit(comment)

    def _sum_up(self) -> None:
        reviewer, spoken = self._stage.reviewer, []
        self.summaryBox.setVisible(reviewer.complete)
        for mark in Mark if reviewer.complete else ():
            found = summary(reviewer.moves.values(), mark)
            figures = found._asdict() | {"side": side(mark), "accuracy": coaching.accuracy(found)}
            for name, figure in figures.items():
                self.findChild(QLabel, f"{name}_{mark}").setText(str(figure))
            spoken.append(coaching.summed_up(mark, found))
        self.chart.setAccessibleDescription(sentences(*spoken))

    def _offer(self, button: QPushButton, offered: bool) -> None:
        if button.hasFocus() and not offered:
            self._stage.entered.emit()
        button.setVisible(offered)

    def _advice(self) -> str:
        advisor, parts = self._stage.advisor, []
        # The analysis is of the game, and the board may be showing something else.
        if self._stage.aside or not (analysis := advisor.analysis):
            return ""
        if advisor.shown.line:
            parts.append(tr("Expected line: {moves}", moves=" ".join(analysis.line)))
        if advisor.shown.values:
            mark = side(self._stage.model.referee.study.cursor.position.to_move)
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
        if not move or isinstance(self._stage.mode, Practice):
            return ""
        if move is turn:
            return coaching.turning_point(turn)
        heading = tr(
            "Move {number}: {grade}.",
            number=move.number,
            grade=coaching.grade_name(move.grade),
        )
        flawless = coaching.turning_point(None) if reviewer.complete and not turn else ""
        return sentences(heading, coaching.comment(move), flawless)

"""The Search and Practice tabs: the search that the sidebar describes, to replay or to fill in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt6.QtCore import QSignalBlocker, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShowEvent
from PyQt6.QtWidgets import (
    QFileDialog,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QSlider,
    QToolButton,
    QWidget,
)

from tictactoe.errors import TicTacToeError
from tictactoe.gui.board.scene import scene_of
from tictactoe.gui.common import forms
from tictactoe.gui.common.forms import ElidedLabel
from tictactoe.gui.lab.cards import preview_of
from tictactoe.gui.lab.figures import overview, save_slide
from tictactoe.gui.lab.job import Counted, News, PaintThrottle, Saving, trace_search
from tictactoe.gui.lab.options import SearchOptions
from tictactoe.gui.lab.playback import Playback
from tictactoe.gui.lab.practice import PracticeBar
from tictactoe.gui.lab.view import TreeView
from tictactoe.gui.worker import Job, WorkerThread
from tictactoe.lab.experiment import Setup, Switches, TreeTooBig
from tictactoe.lab.practice import Written
from tictactoe.lab.trace import ROOT, Trace
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.searching import Narrator
from tictactoe.rules import Position
from tictactoe.text import printable

_LONGEST_CAPTION = 170
_SIDEBAR_LINES, _NARROW_LINES = 14, 46
"""The sidebar's width, and the page's width below which it folds away, in lines of text."""


class SearchPage(QWidget):
    commented = pyqtSignal(str)

    sidebar: QScrollArea
    options: SearchOptions
    tree: TreeView
    messageLabel: QLabel
    remedyButton: QPushButton
    optionsButton: QToolButton
    transport: QWidget
    previousButton: QToolButton
    playButton: QPushButton
    nextButton: QToolButton
    cutButton: QToolButton
    stepSlider: QSlider
    practice: PracticeBar
    answersButton: QPushButton
    moreButton: QToolButton
    presentButton: QToolButton
    legendLabel: ElidedLabel
    stepLabel: QLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "lab_search")
        self.trace: Trace | None = None
        self.presenting = False
        self.worker = WorkerThread(self)
        self.job = Job(self.worker)
        self._savings: dict[str, int | None] = {}
        self._fitting_depth: int | None = None
        self._folded: bool | None = None
        self._worksheets: dict[tuple[Position, Setup, bool], dict[int, Written]] = {}
        """What has been written on each, so that a change of tree or tab loses nothing."""
        self._throttle = PaintThrottle()
        self._playback = Playback(self.stepSlider, self.playButton)
        self.setFocusProxy(self.tree)
        self._connect()
        self._show_controls(is_blank=False)

    def present(self, presenting: bool) -> None:
        """For a projector: no sidebar, and a caption that the back row can read."""
        self.presenting = presenting
        self._arrange()

    def save_picture(self, path: Path) -> None:
        """The tree as it is on show. A finished search is saved with no card chosen."""
        if moment := self.tree.moment:
            if moment.narrator.entries is not None:
                moment = overview(moment.narrator)
            finished = moment.step == moment.narrator.trace.last_step
            try:
                save_slide(path, moment._replace(chosen=None) if finished else moment)
            except TicTacToeError as error:
                self._say(say(error.text))
            else:
                self._say(tr("Saved as {file}.", file=printable(path.name)))

    def showEvent(self, event: QShowEvent | None) -> None:
        if not self.trace:
            self._start_afresh()
        elif "prune" not in self._savings:
            self._start_job()  # It was hidden before the last count was done.

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.job.cancel()
        self._playback.pause()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._arrange()

    def _connect(self) -> None:
        tree, playback, keys = self.tree, self._playback, Qt.Key
        self._replay_keys: dict[int, Callable[[], None]] = {
            keys.Key_Home: playback.to_start,
            keys.Key_End: playback.to_end,
        }
        self.options.changed.connect(self._start_afresh)
        self.options.refused.connect(self._say)
        self.answersButton.clicked.connect(self._show_answers)
        self.practice.edited.connect(self._write)
        self.practice.finished.connect(tree.setFocus)
        self.practice.checkButton.clicked.connect(self._correct)
        tree.nodeActivated.connect(self.practice.start_typing)
        self.options.negamaxBox.toggled.connect(self._retell)
        self.optionsButton.toggled.connect(self.sidebar.setVisible)
        self.job.progressed.connect(self._take_news)
        self.job.failed.connect(self._fail)
        playback.stepped.connect(self._show_step)
        self.stepSlider.sliderPressed.connect(self._give_keys_to_tree)
        tree.painted.connect(self._throttle.note_painting)
        tree.nodeChosen.connect(self._describe_card)
        self.remedyButton.clicked.connect(self._remedy)
        for button, key, slot in (
            (self.previousButton, keys.Key_Comma, playback.back),
            (self.playButton, keys.Key_Space, playback.play_or_pause),
            (self.nextButton, keys.Key_Period, playback.forward),
            (self.cutButton, keys.Key_C, playback.to_next_cut),
        ):
            button.clicked.connect(slot)
            button.pressed.connect(self._give_keys_to_tree)
            self._replay_keys[key] = slot
        menu = QMenu(self)
        for label, key, slot in (
            (tr("Expand all"), keys.Key_E, self._expand_all),
            (tr("Zoom in"), keys.Key_Plus, partial(tree.zoom_by, 1)),
            (tr("Zoom out"), keys.Key_Minus, partial(tree.zoom_by, -1)),
            (tr("Fit"), keys.Key_0, tree.fit),
        ):
            menu.addAction(f"{label}\t{QKeySequence(key).toString()}", slot)
            tree.keys[key] = slot
        self._erase_action = forms.not_none(menu.addAction(tr("Erase what I wrote"), self._erase))
        menu.addAction(tr("Save as a picture…"), self._ask_to_save)
        self.moreButton.setMenu(menu)
        tree.keys[keys.Key_Equal] = partial(tree.zoom_by, 1)

    @pyqtSlot()
    def _give_keys_to_tree(self) -> None:
        """A click takes no focus, so Space would go on typing into the depth's box."""
        if self.focusWidget() is not self.sender():
            self.tree.setFocus()

    def _arrange(self) -> None:
        line = self.fontMetrics().height()
        if (folded := self.presenting or self.width() < _NARROW_LINES * line) != self._folded:
            self._folded = folded
            self.optionsButton.setChecked(not folded)
            self.sidebar.setVisible(not folded)
        width = max(_SIDEBAR_LINES * line, min(self.width() // 6, self.height() // 3))
        self.sidebar.setFixedWidth(width)
        self.options.labBoard.setFixedHeight(width - 2 * line)
        # As wide for "Run" as for "Pause", so that its neighbours keep still.
        widest = max(map(self.fontMetrics().horizontalAdvance, self._playback.labels))
        self.playButton.setMinimumWidth(round(widest * 1.15) + 28)
        self.stepLabel.setFont(forms.for_the_room(self, 32 if self.presenting else 44))
        # Room for the longest caption is kept, or the tree would jump at every step.
        metrics = self.stepLabel.fontMetrics()
        lines = _LONGEST_CAPTION * metrics.averageCharWidth() // max(1, self.width()) + 1
        self.stepLabel.setFixedHeight(max(2, lines) * (metrics.lineSpacing() + 2))

    @pyqtSlot()
    def _start_afresh(self) -> None:
        self.job.cancel()
        self.answersButton.setChecked(False)
        self._show_trace(None)
        self.options.labBoard.show_scene(scene_of(self.options.position)._replace(playable=True))
        if self.isVisible():
            self._show_message(tr("Searching…"))
            self._start_job()

    def _start_job(self) -> None:
        try:
            root = self.options.root()
        except TicTacToeError as error:
            self._show_message(say(error.text))
        else:
            self.job.start(partial(trace_search, root, self.options.setup, self._throttle))

    @pyqtSlot(object)
    def _take_news(self, news: News) -> None:
        """A job that starts again, to finish its counts, repeats its trace."""
        if isinstance(news, Saving):
            self._savings[news.switch] = news.nodes
            self._summarise()
        elif isinstance(news, TicTacToeError):
            self._fail(say(news.text), news.fitting_depth if isinstance(news, TreeTooBig) else None)
        elif self.trace:
            return
        elif isinstance(news, Counted):
            self._show_message(tr("Searching… {nodes:,} positions", nodes=news.nodes))
        else:
            self._show_trace(news)

    @pyqtSlot(str)
    def _fail(self, why: str, depth: int | None = None) -> None:
        if self.trace:
            if why:
                self._say(why)
            return
        self._fitting_depth = depth
        self._show_message(why, tr("Use depth {depth}", depth=depth) if depth else tr("Try again"))
        self.commented.emit(why)

    @pyqtSlot()
    def _remedy(self) -> None:
        self.tree.setFocus()
        with QSignalBlocker(self.options):
            self.options.depthBox.setValue(self._fitting_depth or self.options.depthBox.value())
        self._start_afresh()

    def _show_message(self, text: str, remedy: str = "") -> None:
        for widget, words in ((self.messageLabel, text), (self.remedyButton, remedy)):
            widget.setText(words)
            widget.setVisible(bool(words))

    def _show_trace(self, trace: Trace | None) -> None:
        self.trace, self._savings = trace, {}
        self._show_message("")
        self._playback.load(trace)
        for widget in (self.transport, self.practice, self.answersButton, self.moreButton):
            widget.setEnabled(bool(trace))
        self.cutButton.setEnabled(bool(trace and trace.next_cut(0)))
        self._retell()

    @pyqtSlot()
    def _retell(self) -> None:
        negamax, setup = self.options.negamaxBox.isChecked(), self.options.setup
        is_blank, narrator = setup.worksheet and not self.answersButton.isChecked(), None
        if self.trace:
            narrator = Narrator(self.trace, setup, negamax, self._entries() if is_blank else None)
        self.tree.show_search(narrator)
        self._show_controls(is_blank)
        self._summarise()
        moment = self.tree.moment
        self.stepLabel.setText(moment.caption() if moment else "")
        self.legendLabel.setText(moment.legend() if moment else "")
        if moment and is_blank:
            self.practice.show_card(moment.narrator, moment.chosen or ROOT)

    def _show_controls(self, is_blank: bool) -> None:
        """A worksheet has its own bar and keys, since a step would give its answers away."""
        (self.transport if is_blank else self.practice).hide()  # First, or the window would grow.
        (self.practice if is_blank else self.transport).show()
        self._erase_action.setVisible(is_blank)
        self.answersButton.setVisible(self.options.practising)
        self.answersButton.setText(tr("Answers") if is_blank else tr("My work"))
        for key in self._replay_keys:
            self.tree.keys.pop(key, None)
        own = {Qt.Key.Key_C: self.practice.cutBox.click, Qt.Key.Key_Space: self._correct}
        self.tree.keys.update(own.items() if is_blank else self._replay_keys.items())

    def _entries(self) -> dict[int, Written]:
        root, negamax = forms.not_none(self.trace).position, self.options.negamaxBox.isChecked()
        return self._worksheets.setdefault((root, self.options.setup.fitted_to(root), negamax), {})

    @pyqtSlot(object)
    def _write(self, entry: Written) -> None:
        self._entries()[forms.not_none(self.tree.outline).chosen] = entry
        self.tree.redraw()

    @pyqtSlot()
    def _erase(self) -> None:
        self._entries().clear()
        self._retell()

    @pyqtSlot()
    def _correct(self) -> None:
        difference, words = forms.not_none(self.tree.narrator).correction()
        self.tree.choose(difference.node if difference else ROOT)
        self.tree.setFocus()
        self._say(words)

    @pyqtSlot(bool)
    def _show_answers(self, shown: bool) -> None:
        """They open at the first step that went wrong, if one did."""
        wrong = forms.not_none(self.tree.narrator).correction()[0] if shown else None
        self._retell()
        if shown:
            self._playback.go_to(
                wrong.step if wrong and wrong.is_wrong else self.stepSlider.maximum()
            )
        else:
            self._playback.pause()
        self.tree.setFocus()

    def _summarise(self) -> None:
        if not (narrator := self.tree.narrator) or narrator.entries is not None:
            self.options.summaryLabel.clear()
            return
        known = [switch for switch in Switches._fields if switch in self._savings]
        savings = listed(narrator.saving(switch, self._savings[switch]) for switch in known)
        self.options.summaryLabel.setText(
            sentences(narrator.summary(), savings and tr("It would be {counts}.", counts=savings))
        )

    @pyqtSlot(int)
    def _show_step(self, step: int) -> None:
        self.tree.show_step(step)
        self._comment()

    @pyqtSlot()
    def _describe_card(self) -> None:
        self._playback.pause()
        self._comment()

    def _comment(self) -> None:
        if not (moment := self.tree.moment):
            return
        narrator, chosen = moment.narrator, moment.chosen or ROOT
        self.legendLabel.setText(moment.legend())
        if not narrator.numbers:
            self.options.labBoard.show_scene(preview_of(narrator, chosen))
        if narrator.entries is None:
            self._say(moment.caption())
        else:  # A correction stays in view while the student looks around.
            self.practice.show_card(narrator, chosen)
            self.commented.emit(narrator.worksheet_card(chosen))

    @pyqtSlot(str)
    def _say(self, text: str) -> None:
        self.stepLabel.setText(text)
        self.commented.emit(text)

    @pyqtSlot()
    def _expand_all(self) -> None:
        self._playback.pause()
        if not self.tree.expand_all():
            self._say(
                tr("The tree is too big to show whole. Choose a smaller depth to see all of it.")
            )

    @pyqtSlot()
    def _ask_to_save(self) -> None:
        self._playback.pause()
        names = {"svg": tr("SVG drawing"), "png": tr("PNG image"), "pdf": tr("PDF page")}
        kinds = {f"{name} (*.{ending})": ending for ending, name in names.items()}
        dialog = QFileDialog(self, tr("Save the tree as a picture"), "tree", ";;".join(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("svg")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.fileSelected.connect(lambda name: self.save_picture(Path(name)))
        forms.present(dialog)

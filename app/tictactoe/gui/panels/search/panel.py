"""The Search tab: traces the search of the position on show, and plays it back."""

from functools import partial
from pathlib import Path

from PyQt6.QtCore import QEvent, QSignalBlocker, QSize, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PyQt6.QtWidgets import (
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tictactoe.errors import TicTacToeError
from tictactoe.gui.look import forms, theme
from tictactoe.gui.panels.search.job import News, Progress, RightOfWay, Saving, trace_search
from tictactoe.gui.panels.search.options import SearchOptions, lay
from tictactoe.gui.panels.search.playback import Playback
from tictactoe.gui.panels.search.scenes import preview_of
from tictactoe.gui.panels.search.view import TreeView
from tictactoe.gui.widgets.buttons import InvitingButton
from tictactoe.gui.worker import Runner
from tictactoe.lab.experiment import Switches, TreeTooBig
from tictactoe.lab.trace import ROOT, Trace
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import listed, sentences
from tictactoe.phrases.searching import Narrator
from tictactoe.rules import Position
from tictactoe.text import printable

_LONGEST_CAPTION = 170
_CAPTION_GROWTH = 1.15
_MARGINS = 12
# Fusion's own slider cannot be seen on the darker themes.
_SLIDER = """
QSlider { min-height: 20px }
QSlider::groove { height: 4px; border-radius: 2px; background: %(grid)s }
QSlider::sub-page:enabled { border-radius: 2px; background: %(x)s }
QSlider::handle {
    width: 12px; margin: -6px 0; border: 2px solid %(x)s; border-radius: 8px; background: %(paper)s
}
QSlider::handle:focus { border-color: %(text)s; background: %(x)s }
QSlider::handle:disabled { border-color: %(grid)s }
"""


class SearchPanel(QWidget):
    previewed = pyqtSignal(object)
    """A scene for the main board, or None to give the board back."""
    commented = pyqtSignal(str)
    traced = pyqtSignal()
    noticed = pyqtSignal(str)

    scrollArea: QScrollArea
    searchLayout: QVBoxLayout
    options: SearchOptions
    summaryLabel: QLabel
    tree: TreeView
    messageLabel: QLabel
    remedyButton: QPushButton
    controlsLayout: QHBoxLayout
    firstButton: QToolButton
    previousButton: QToolButton
    playButton: InvitingButton
    nextButton: QToolButton
    cutButton: QToolButton
    stepSlider: QSlider
    optionsButton: QToolButton
    expandButton: QToolButton
    fitButton: QToolButton
    zoomOutButton: QToolButton
    zoomInButton: QToolButton
    saveButton: QToolButton
    stepLabel: QLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "search_panel")
        self.trace: Trace | None = None
        self._position: Position | None = None
        self._savings: dict[str, int | None] = {}
        self._fitting_depth: int | None = None
        self._was_shown = self._previewing = self._narrow = False
        self._way = RightOfWay()
        self._playback = Playback(self.stepSlider, self.playButton)
        self._connect()
        self._dress()

    def attach(self, runner: Runner) -> None:
        self._runner = runner
        runner.progressed.connect(self._take_news)
        runner.failed.connect(self._fail)

    @pyqtSlot(object)
    def show_position(self, position: Position | None) -> None:
        """None says that there is nothing to search now."""
        if position != self._position:
            self._position = position
            self._start_afresh()

    def save_picture(self, path: Path) -> None:
        """The tree as it is on show. A finished search is saved with no card chosen."""
        from tictactoe.gui.panels.search.slide import save_slide

        if moment := self.tree.moment:
            finished = moment.step == moment.narrator.trace.last_step
            try:
                save_slide(path, moment._replace(chosen=None) if finished else moment)
            except TicTacToeError as error:
                self.noticed.emit(say(error.text))
            else:
                self.noticed.emit(tr("Saved as {file}.", file=printable(path.name)))

    def showEvent(self, event: QShowEvent | None) -> None:
        self._was_shown = True
        if not self.trace:
            self._start_afresh()
        elif "prune" not in self._savings:
            self._start_job(self.trace.position)  # It was hidden before the last count was done.

    def hideEvent(self, event: QHideEvent | None) -> None:
        if self._was_shown:
            self._runner.cancel()
            self._playback.pause()
            self._preview(ROOT)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "trace"):
            self._dress()
            self._arrange()
        super().changeEvent(event)

    def _connect(self) -> None:
        tree, playback, keys = self.tree, self._playback, Qt.Key
        self.options.changed.connect(self._start_afresh)
        self.options.negamaxBox.toggled.connect(self._retell)
        self.optionsButton.toggled.connect(self._arrange)
        playback.stepped.connect(self._show_step)
        self.stepSlider.sliderPressed.connect(self._give_keys_to_tree)
        tree.moved.connect(self._way.claim)
        tree.nodeChosen.connect(self._describe_card)
        for button, key, slot in (
            (self.firstButton, keys.Key_Home, playback.to_start),
            (None, keys.Key_End, playback.to_end),
            (self.previousButton, keys.Key_Comma, playback.back),
            (self.playButton, keys.Key_Space, playback.play_or_pause),
            (self.nextButton, keys.Key_Period, playback.forward),
            (self.cutButton, keys.Key_C, playback.to_next_cut),
            (self.expandButton, keys.Key_E, self._expand_all),
            (self.fitButton, keys.Key_0, tree.fit),
            (self.zoomOutButton, keys.Key_Minus, tree.zoom_out),
            (self.zoomInButton, keys.Key_Plus, tree.zoom_in),
            (None, keys.Key_Equal, tree.zoom_in),
            (self.saveButton, None, self._ask_to_save),
            (self.remedyButton, None, self._remedy),
        ):
            if button:
                button.clicked.connect(slot)
                button.pressed.connect(self._give_keys_to_tree)
            if key:
                tree.keys[key] = slot

    @pyqtSlot()
    def _give_keys_to_tree(self) -> None:
        """A click takes no focus, so Space would go on typing into the depth's box."""
        if self.focusWidget() is not self.sender():
            self.tree.setFocus()

    def _dress(self) -> None:
        side = round(20 * min(1.2, forms.font_growth(self)))
        for button, name in (
            (self.firstButton, "first"),
            (self.previousButton, "previous"),
            (self.nextButton, "next"),
            (self.cutButton, "cut"),
            (self.optionsButton, "settings"),
            (self.expandButton, "expand-all"),
            (self.fitButton, "fit"),
            (self.zoomOutButton, "zoom-out"),
            (self.zoomInButton, "zoom-in"),
            (self.saveButton, "save-picture"),
        ):
            button.setIcon(forms.icon(name))
            button.setIconSize(QSize(side, side))
        colours = theme.current()._asdict()
        self.stepSlider.setStyleSheet(_SLIDER % {k: colour.name() for k, colour in colours.items()})
        # As wide for "Play" as for "Pause", so that its neighbours keep still.
        widest = max(map(self.fontMetrics().horizontalAdvance, self._playback.labels))
        self.playButton.setMinimumWidth(round(widest * 1.15) + 36)

    @pyqtSlot()
    def _arrange(self) -> None:
        """A narrow panel keeps its options behind a button, and stacks its controls."""
        bar = forms.not_none(self.scrollArea.verticalScrollBar()).sizeHint().width()
        width = self.width() - _MARGINS
        narrow = self.options.fit_to(width - bar)
        folded = narrow and not self.optionsButton.isChecked()
        self.optionsButton.setVisible(narrow)
        for index, widget in enumerate((self.options, self.summaryLabel)):
            widget.setVisible(not folded)
            if narrow != self._narrow:
                # They unfold below their button, so that it stays where it is.
                self.searchLayout.removeWidget(widget)
                place = self.searchLayout.indexOf(self.stepLabel) if narrow else index
                self.searchLayout.insertWidget(place, widget)
        self._narrow = narrow
        for button in (self.firstButton, self.cutButton, self.zoomOutButton, self.zoomInButton):
            button.setVisible(not narrow or width > 7 * self.nextButton.sizeHint().width() + 90)
        lay(self.controlsLayout, upright=narrow)
        # Room for the longest caption is kept, or the tree would jump at every step.
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * (1 if narrow else _CAPTION_GROWTH))
        self.stepLabel.setFont(font)
        metrics = self.stepLabel.fontMetrics()
        lines = _LONGEST_CAPTION * metrics.averageCharWidth() // max(1, width) + 1
        self.stepLabel.setMinimumHeight(max(2, lines) * metrics.lineSpacing() + 2)
        self.tree.setMinimumHeight(max(160, self.height() * 2 // 5))

    @pyqtSlot()
    def _start_afresh(self) -> None:
        if not self._was_shown:
            return
        self._runner.cancel()
        self._preview(ROOT)
        self._show_trace(None)
        if not self._position:
            self._show_message(tr("The tree appears when it is a person's turn to move."))
        elif self.isVisible():
            self._show_message(tr("Searching…"))
            self._start_job(self._position)

    def _start_job(self, position: Position) -> None:
        self._runner.start(partial(trace_search, position, self.options.setup, self._way))

    @pyqtSlot(object)
    def _take_news(self, news: News) -> None:
        """A job that had to wait for another starts again, and repeats itself."""
        if isinstance(news, Saving):
            self._savings[news.switch] = news.nodes
            self._summarise()
        elif isinstance(news, TicTacToeError):
            self._fail(say(news.text), news.fitting_depth if isinstance(news, TreeTooBig) else None)
        elif self.trace:
            return
        elif isinstance(news, Progress):
            self._show_message(tr("Searching… {nodes:,} positions", nodes=news.nodes))
        else:
            self._show_trace(news)
            self.traced.emit()

    @pyqtSlot(str)
    def _fail(self, why: str, depth: int | None = None) -> None:
        if self.trace:
            if why:
                self.noticed.emit(why)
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
        for control in (*self.findChildren(QToolButton), self.playButton, self.stepSlider):
            control.setEnabled(bool(trace) or control is self.optionsButton)
        self.cutButton.setEnabled(bool(trace and trace.next_cut(0)))
        self._retell()

    @pyqtSlot()
    def _retell(self) -> None:
        negamax, setup = self.options.negamaxBox.isChecked(), self.options.setup
        self.tree.show_search(Narrator(self.trace, setup, negamax) if self.trace else None)
        self._summarise()
        moment = self.tree.moment
        self.stepLabel.setText(moment.caption() if moment else "")

    def _summarise(self) -> None:
        if not (narrator := self.tree.narrator):
            self.summaryLabel.clear()
            return
        known = [switch for switch in Switches._fields if switch in self._savings]
        savings = listed(narrator.saving(switch, self._savings[switch]) for switch in known)
        self.summaryLabel.setText(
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
        if moment := self.tree.moment:
            self._preview(moment.chosen or ROOT)
            self.stepLabel.setText(moment.caption())
            self.commented.emit(self.stepLabel.text())

    def _preview(self, number: int) -> None:
        """A cut was never searched, so the board shows the position where it happened."""
        narrator = self.tree.narrator
        if narrator and narrator.trace.node(number).source is None:
            number = narrator.trace.node(number).parent
        if narrator and number != ROOT:
            self.previewed.emit(preview_of(narrator, number))
        elif self._previewing:
            self.previewed.emit(None)
        self._previewing = number != ROOT

    @pyqtSlot()
    def _expand_all(self) -> None:
        self._playback.pause()
        if not self.tree.expand_all():
            self.noticed.emit(
                tr("The tree is too big to show whole. Choose a smaller depth to see all of it.")
            )

    @pyqtSlot()
    def _ask_to_save(self) -> None:
        self._playback.pause()
        kinds = {tr("SVG drawing") + " (*.svg)": "svg", tr("PNG image") + " (*.png)": "png"}
        dialog = QFileDialog(self, tr("Save the tree as a picture"), "tree", ";;".join(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("svg")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.fileSelected.connect(lambda name: self.save_picture(Path(name)))
        forms.present(dialog)

"""The Bots tab and its dialog: choose a bot, check it, play against it, and read what it prints."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QFontDatabase, QResizeEvent
from PyQt6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QWidget,
)

from tictactoe import paths, players
from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.gui.board.scene import scene_of
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.common import forms
from tictactoe.gui.lab.cards import overlay_of
from tictactoe.gui.worker import Job, WorkerThread
from tictactoe.lab.check import Report, check, questions
from tictactoe.phrases import marking, say, tr
from tictactoe.phrases.game import bot_name
from tictactoe.players.base import Handling
from tictactoe.players.series import enter
from tictactoe.rules import PRESETS, Variant
from tictactoe.storage import settings_file
from tictactoe.text import printable

_PATH = Qt.ItemDataRole.UserRole


def choose_bot(parent: QWidget) -> str | None:
    """The path of the bot that the user picks, which joins the recent ones. Nothing is run."""
    dialog = BotDialog(parent, settings_file.recent_files(settings_file.BOTS))
    forms.fit_on_screen(dialog, forms.font_growth(dialog))
    dialog.exec()
    dialog.deleteLater()
    if dialog.bot:
        settings_file.add_recent_file(dialog.bot, settings_file.BOTS)
    return dialog.bot


class BotDialog(QDialog):
    botList: QListWidget
    openButton: QPushButton
    newButton: QPushButton
    minimaxButton: QPushButton
    noteLabel: QLabel
    buttonBox: QDialogButtonBox

    def __init__(self, parent: QWidget, recent: Sequence[str]) -> None:
        super().__init__(parent)
        forms.load(self, "bot_dialog")
        self.bot: str | None = None
        examples = {
            paths.bundled("resources", f"bots/{name}.py"): about
            for name, about in (
                ("win_or_block", tr("Example: wins or blocks, or else plays at random")),
                ("lines", tr("Example: an evaluation that counts open lines")),
            )
        }
        own = [file for file in map(Path, recent) if file not in examples and file.exists()]
        self._folder = own[0].parent if own else Path.home()
        for file, about in ({f: printable(str(f.parent)) for f in own} | examples).items():
            item = QListWidgetItem(f"{bot_name(str(file))}\n{about}", self.botList)
            item.setData(_PATH, str(file))
        self.botList.setCurrentRow(0)
        self.botList.itemDoubleClicked.connect(self._take_row)
        self.buttonBox.accepted.connect(self._take_row)
        self.buttonBox.rejected.connect(self.reject)
        self.openButton.clicked.connect(self._open)
        self.newButton.clicked.connect(lambda: self._write("my_bot.py", "template"))
        self.minimaxButton.clicked.connect(lambda: self._write("my_minimax.py", "skeleton"))

    @pyqtSlot()
    def _take_row(self) -> None:
        self._take(forms.not_none(self.botList.currentItem()).data(_PATH))

    @pyqtSlot()
    def _open(self) -> None:
        kinds = f"{tr('Python bots')} (*.py *.ipynb);;{tr('Gomocup programs')} (*)"
        if name := QFileDialog.getOpenFileName(self, tr("Choose a bot"), str(self._folder), kinds)[
            0
        ]:
            self._take(name)

    def _write(self, suggestion: str, template: str) -> None:
        path, kind = str(self._folder / suggestion), f"{tr('Python bots')} (*.py)"
        if name := QFileDialog.getSaveFileName(self, tr("New bot"), path, kind)[0]:
            self._take(name, template)

    def _take(self, name: str, template: str = "") -> None:
        file = Path(f"{name.removesuffix('.py')}.py" if template else name)
        try:
            if template:
                # The file dialog has asked about overwriting only the name that it was given.
                players.write_template(file, name.endswith(".py"), template)
            self.bot = players.find_seat(file).bot
        except TicTacToeError as error:
            self.noteLabel.setText(say(error.text))
        else:
            self.accept()


_BAR_STEPS = 100


def _run_check(
    bot: str, variant: Variant, limit: Limit, report: Callable[[object], None]
) -> Report:
    """The worker's job. It reports each step of the progress bar."""

    def progress() -> None:
        if (done := next(counter)) % (len(asked) // _BAR_STEPS or 1) == 0:
            report(_BAR_STEPS * done // len(asked))

    entrant = enter(bot, None, variant.start(), Handling(is_checked=True))
    asked, counter = questions(variant, 0, limit), itertools.count(1)
    return check(entrant, asked, limit, progress)


class BotsPage(QWidget):
    botChosen = pyqtSignal(str, object)
    treeWanted = pyqtSignal(object)
    """That of a position which the bot gets wrong."""
    commented = pyqtSignal(str)

    chooseButton: QPushButton
    gameBox: QComboBox
    checkButton: QPushButton
    playButton: QPushButton
    progressBar: QProgressBar
    example: QWidget
    exampleBoard: BoardWidget
    treeButton: QPushButton
    reportView: QPlainTextEdit
    outputView: QPlainTextEdit

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "lab_bots")
        self._bot = ""
        self.worker = WorkerThread(self)
        self.job = Job(self.worker)
        self.setFocusProxy(self.chooseButton)
        self.outputView.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.exampleBoard.animated = False
        forms.not_none(self.reportView.document()).setDocumentMargin(12)
        self.gameBox.addItems(say(variant.title) for variant in PRESETS)
        self.gameBox.currentIndexChanged.connect(self._introduce)
        self.chooseButton.clicked.connect(self._choose)
        self.checkButton.clicked.connect(self._check_or_stop)
        self.playButton.clicked.connect(
            lambda: self.botChosen.emit(self._bot, PRESETS[self.gameBox.currentIndex()])
        )
        self.treeButton.clicked.connect(
            lambda: self.treeWanted.emit(self.exampleBoard.scene.position)
        )
        self.job.progressed.connect(self._show_progress)
        self.job.finished.connect(self._show_report)
        self.job.failed.connect(self._tell)
        self._introduce()

    def use_bot(self, bot: str) -> None:
        self._bot = bot
        self.chooseButton.setText(bot_name(bot).replace("&", "&&"))
        self._introduce()
        self.checkButton.setFocus()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.example.setFixedWidth(min(self.width() // 3, self.height() * 3 // 5))
        self.reportView.setFont(forms.for_the_room(self, 40))

    @pyqtSlot()
    def _choose(self) -> None:
        if bot := choose_bot(self):
            self.use_bot(bot)

    @pyqtSlot()
    def _introduce(self) -> None:
        self.job.cancel()
        self._tell(
            tr(
                "A bot is a file of code that plays. Check tries it in positions whose values "
                "are proven, and shows the smallest one that it gets wrong."
            ),
            tr("Edit {file} in any editor, save it, and check it again.", file=printable(self._bot))
            if self._bot.lower().endswith(".py")
            else tr(
                "A bot is a program, and runs with your rights. Choose only files that you trust."
            ),
        )

    @pyqtSlot()
    def _check_or_stop(self) -> None:
        if self.job.busy:
            self._introduce()
            return
        self.progressBar.setRange(0, 0)
        self.outputView.clear()
        self._tell(tr("Checking {name}…", name=bot_name(self._bot)), busy=True)
        self.job.start(partial(_run_check, self._bot, PRESETS[self.gameBox.currentIndex()]))

    @pyqtSlot(object)
    def _show_progress(self, step: int) -> None:
        self.progressBar.setRange(0, _BAR_STEPS)
        self.progressBar.setValue(step)

    @pyqtSlot(object)
    def _show_report(self, report: Report) -> None:
        example, variant = report.example, PRESETS[self.gameBox.currentIndex()]
        self._tell(
            marking.headline(report, variant),
            marking.explanation(example) if example else "",
            marking.as_call(example) if example else "",
            *marking.remarks(report),
        )
        self.outputView.setPlainText("\n".join(report.telling_lines))
        if example:
            scene = scene_of(example.position)._replace(overlay=overlay_of(example))
            self.exampleBoard.show_scene(scene)
            self.example.show()

    def _tell(self, *paragraphs: str, busy: bool = False) -> None:
        self.reportView.setPlainText(text := "\n\n".join(filter(None, paragraphs)))
        self.example.hide()
        self.progressBar.setVisible(busy)
        self.checkButton.setText(tr("Stop") if busy else tr("Check"))
        for button in (self.checkButton, self.playButton):
            button.setEnabled(bool(self._bot))
        if self.isVisible():
            self.commented.emit(text)

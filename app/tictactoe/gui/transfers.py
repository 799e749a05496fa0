"""Games in and out of the window: files, the clipboard, and drag and drop."""

from collections.abc import Callable
from pathlib import Path

from PyQt6.QtCore import QMimeData, QObject, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QAction, QGuiApplication
from PyQt6.QtWidgets import QFileDialog, QMenu, QWidget

from tictactoe.errors import RecordError, TicTacToeError
from tictactoe.gui import settings_store
from tictactoe.gui.board.painter import picture
from tictactoe.gui.forms import surely
from tictactoe.gui.stage import Stage
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.text import Text, printable

_PICTURE_PIXELS = 900


class Transfers(QObject):
    """The readers and writers are imported on first use, to keep the launch quick."""

    reported = pyqtSignal(str)

    def __init__(self, window: QWidget, stage: Stage, recent_menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._stage, self._model = window, stage, stage.model
        self._recent_menu = recent_menu
        recent_menu.aboutToShow.connect(self._list_recent_files)
        recent_menu.triggered.connect(self._open_recent_file)

    @pyqtSlot()
    def ask_to_open(self) -> None:
        kinds = f"{tr('Saved games')} (*.ttt *.sgf *.psq *.txt);;{tr('All files')} (*)"
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open a game"), self._folder(), kinds
        )
        if name:
            self.open_file(name)

    @pyqtSlot()
    def ask_to_save(self) -> None:
        from tictactoe.records import sgf

        match = self._model.referee.match
        kinds = f"{tr('Game text')} (*.ttt)" + (
            ";;SGF (*.sgf)" if sgf.can_write(match.game) else ""
        )
        suggestion = str(Path(self._folder(), match.game.name))
        name, kind = QFileDialog.getSaveFileName(
            self._window, tr("Save the game"), suggestion, kinds
        )
        if not name:
            return
        path = Path(name)
        if not path.suffix:
            path = _unused(path, ".sgf" if "sgf" in kind else ".ttt")
        self.save_file(path)

    def open_file(self, name: str) -> None:
        from tictactoe.records import files

        def work() -> tuple[Text, ...]:
            path = Path(name).absolute()
            if _is_special(path):
                # Reading a pipe or a device could block the window for ever.
                raise RecordError(Text("{file} is not an ordinary file.", file=printable(name)))
            match, notes, _ = files.read_file(str(path), self._model.referee.match.game)
            self._model.open(match)
            settings_store.add_recent_file(str(path))
            return notes

        self._report(work)

    def save_file(self, path: Path) -> None:
        from tictactoe.records import files

        def work() -> tuple[Text, ...]:
            notes = files.save_file(path, self._model.referee.match)
            settings_store.add_recent_file(str(path.absolute()))
            return Text("Saved as {file}.", file=printable(path.name)), *notes

        self._report(work)

    @pyqtSlot()
    def copy_game(self) -> None:
        from tictactoe.records import game_text

        surely(QGuiApplication.clipboard()).setText(game_text.write(self._model.referee.match))

    @pyqtSlot()
    def copy_picture(self) -> None:
        drawn = picture(self._stage.scene(), _PICTURE_PIXELS, labels=True)
        surely(QGuiApplication.clipboard()).setImage(drawn.toImage())

    @pyqtSlot()
    def paste_game(self) -> None:
        self.take(surely(QGuiApplication.clipboard()).mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """Open what was pasted or dropped: a file, or a game as text."""
        from tictactoe.records import files

        names = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
        if len(names) > 1:
            self.reported.emit(tr("Open one file at a time."))
        elif names:
            self.open_file(names[0])
        else:

            def work() -> tuple[Text, ...]:
                try:
                    match, notes, _ = files.read_text(data.text(), self._model.referee.match.game)
                except TicTacToeError as error:
                    raise error.reworded(Text("Cannot paste: {cause}", cause=error.text)) from None
                self._model.open(match)
                return notes

            self._report(work)

    def _report(self, work: Callable[[], tuple[Text, ...]]) -> None:
        try:
            notes = work()
        except TicTacToeError as error:
            notes = (error.text,)
        self.reported.emit(sentences(*map(say, notes)))

    def _folder(self) -> str:
        recent = settings_store.recent_files()
        return str(Path(recent[0]).parent if recent else Path.home())

    @pyqtSlot()
    def _list_recent_files(self) -> None:
        self._recent_menu.clear()
        for name in settings_store.recent_files():
            label = printable(Path(name).name).replace("&", "&&")
            surely(self._recent_menu.addAction(label)).setData(name)
        if self._recent_menu.isEmpty():
            surely(self._recent_menu.addAction(tr("No files yet"))).setEnabled(False)

    @pyqtSlot(QAction)
    def _open_recent_file(self, action: QAction) -> None:
        self.open_file(action.data())


def _is_special(path: Path) -> bool:
    try:
        return path.exists() and not (path.is_file() or path.is_dir())
    except OSError:
        return False  # Reading it will name the cause.


def _unused(path: Path, suffix: str) -> Path:
    """The dialog has not asked about overwriting a name that we complete ourselves."""
    candidate, number = path.with_suffix(suffix), 1
    while candidate.exists():
        number += 1
        candidate = path.with_name(f"{path.name}-{number}{suffix}")
    return candidate

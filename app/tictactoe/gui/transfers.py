"""Games in and out of the window: files, the clipboard, and drag and drop."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt6.QtCore import QMimeData, QObject, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QAction, QGuiApplication
from PyQt6.QtWidgets import QFileDialog, QInputDialog, QMenu, QWidget

from tictactoe.errors import LibraryError, RecordError, TicTacToeError
from tictactoe.formats import files
from tictactoe.formats.files import Collection
from tictactoe.formats.parsed import Reading
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Study
from tictactoe.gui import pictures
from tictactoe.gui.board.painter import picture
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.look import forms
from tictactoe.gui.look.forms import not_none
from tictactoe.gui.places import Places
from tictactoe.gui.study.collection import CollectionDialog
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Variant
from tictactoe.storage import settings_file
from tictactoe.storage.origins import study_of
from tictactoe.text import Text, printable

_PICTURE_PIXELS = 900
_PICTURES = (".png", ".svg")


class Transfers(QObject):
    reported = pyqtSignal(str)

    def __init__(
        self, window: QWidget, places: Places, storage: Storage, recent_menu: QMenu
    ) -> None:
        super().__init__(window)
        self._window, self._places, self._storage = window, places, storage
        self._recent_menu = recent_menu
        recent_menu.aboutToShow.connect(self._list_recent_files)
        recent_menu.triggered.connect(self._open_recent_file)

    @pyqtSlot()
    def ask_to_open(self) -> None:
        if name := self._ask_for_file(tr("Open a game")):
            self.open_file(name)

    @pyqtSlot()
    def ask_for_problems(self) -> None:
        def work() -> tuple[Text, ...]:
            self._places.solve_file(Collection.of_file(str(_ordinary_file(name))))
            return (Text("Working out the next problem…"),)

        if name := self._ask_for_file(tr("Open a file of problems")):
            self._report(work)

    def _ask_for_file(self, title: str) -> str:
        kinds = f"{tr('Saved games')} (*.ttt *.sgf *.psq *.lib *.txt);;{tr('All files')} (*)"
        return QFileDialog.getOpenFileName(self._window, title, self._folder(), kinds)[0]

    @pyqtSlot()
    def ask_to_save(self) -> None:
        record = GameRecord.replay(self._variant.start())
        with contextlib.suppress(TicTacToeError):  # Saving it will say what is wrong.
            record = self._record()
        names = {".ttt": tr("Game text"), ".sgf": "SGF", ".psq": "Piskvork"}
        endings = [ending for ending in files.formats_for(record) if ending in names]
        kinds = {f"{names[ending]} (*{ending})": ending for ending in endings}
        kinds |= {f"{tr('Picture')} (*{ending})": ending for ending in _PICTURES}
        suggestion = str(Path(self._folder(), record.variant.name))
        name, kind = QFileDialog.getSaveFileName(
            self._window, tr("Save the game"), suggestion, ";;".join(kinds)
        )
        if name:
            path = Path(name)
            self.save_file(path if path.suffix else _unused(path, kinds.get(kind, ".ttt")))

    def open_file(self, name: str) -> None:
        def work() -> tuple[Text, ...]:
            path = _ordinary_file(name)
            notes = self._open(Collection.of_file(str(path)))
            settings_file.add_recent_file(str(path))
            return notes

        self._report(work)

    def save_file(self, path: Path) -> None:
        def work() -> tuple[Text, ...]:
            saved = Text("Saved as {file}.", file=printable(path.name))
            if path.suffix.lower() in _PICTURES:
                pictures.save_board(path, self._places.scene())
                return saved, Text(
                    "A picture holds only the board, and cannot be opened as a game."
                )
            notes = files.save_file(path, self._record())
            settings_file.add_recent_file(str(path.absolute()))
            if isinstance(saved_study := self._places.mode.shown()[0], Study):
                with contextlib.suppress(LibraryError):
                    self._storage.library.note_saved(saved_study)
            return saved, *notes

        self._report(work)

    @pyqtSlot()
    def copy_game(self) -> None:
        def work() -> tuple[Text, ...]:
            not_none(QGuiApplication.clipboard()).setText(files.as_text(self._record()))
            return ()

        self._report(work)

    @pyqtSlot()
    def copy_picture(self) -> None:
        drawn = picture(self._places.scene(), _PICTURE_PIXELS, labels=True)
        not_none(QGuiApplication.clipboard()).setImage(drawn.toImage())

    @pyqtSlot()
    def paste_game(self) -> None:
        self.take(not_none(QGuiApplication.clipboard()).mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        """Open what was pasted or dropped: a file, or a game as text."""
        names = [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
        if len(names) > 1:
            self.reported.emit(tr("Open one file at a time."))
        elif names:
            self.open_file(names[0])
        else:

            def work() -> tuple[Text, ...]:
                try:
                    return self._open(Collection.of_text(data.text()))
                except TicTacToeError as error:
                    raise error.reworded(Text("Cannot paste: {cause}", cause=error.text)) from None

            self._report(work)

    def list_games(self, collection: Collection) -> None:
        dialog = CollectionDialog(collection, self._variant, self._storage, self._window)
        dialog.chosen.connect(lambda n: self._report(partial(self._open, collection, n)))
        forms.present(dialog)

    def _open(self, collection: Collection, number: int | None = None) -> tuple[Text, ...]:
        """The user says which game is meant, and which variant where several fit."""
        if number is None and len(collection.games) > 1:
            self.list_games(collection)
            return ()

        def show(reading: Reading) -> tuple[Text, ...]:
            self._places.open_file(study_of(reading.record, collection.title))
            return reading.notes

        read = partial(collection.read, number=number)
        reading = read(self._variant)
        if len(reading.games) < 2:
            return show(reading)
        games = {
            say(variant.title): variant for variant in (reading.record.variant, *reading.games)
        }
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(tr("Open a game"))
        dialog.setLabelText(tr("The game is not named, and several fit. Which is it?"))
        dialog.setComboBoxItems(games)
        dialog.textValueSelected.connect(
            lambda title: self._report(lambda: show(read(games[title])))
        )
        forms.present(dialog)
        return ()

    @property
    def _variant(self) -> Variant:
        return self._places.scene().position.variant

    def _record(self) -> GameRecord:
        return self._places.mode.shown()[0].written

    def _report(self, work: Callable[[], tuple[Text, ...]]) -> None:
        try:
            notes = work()
        except TicTacToeError as error:
            notes = (error.text,)
        self.reported.emit(sentences(*map(say, notes)))

    def _folder(self) -> str:
        recent = settings_file.recent_files()
        return str(Path(recent[0]).parent if recent else Path.home())

    @pyqtSlot()
    def _list_recent_files(self) -> None:
        self._recent_menu.clear()
        for name in settings_file.recent_files():
            label = printable(Path(name).name).replace("&", "&&")
            not_none(self._recent_menu.addAction(label)).setData(name)
        if self._recent_menu.isEmpty():
            not_none(self._recent_menu.addAction(tr("No files yet"))).setEnabled(False)

    @pyqtSlot(QAction)
    def _open_recent_file(self, action: QAction) -> None:
        self.open_file(action.data())


def _ordinary_file(name: str) -> Path:
    """Reading a pipe or a device could block the window for ever."""
    if _is_special(path := Path(name).absolute()):
        raise RecordError(Text("{file} is not an ordinary file.", file=printable(name)))
    return path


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

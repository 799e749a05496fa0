"""Games in and out of the window: files, the clipboard, and drag and drop."""

import contextlib
import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PyQt6.QtCore import QMimeData, QObject, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QAction, QGuiApplication
from PyQt6.QtWidgets import QFileDialog, QMenu, QWidget

from tictactoe.engine import Limit
from tictactoe.errors import LibraryError, RecordError, TicTacToeError
from tictactoe.formats import saving
from tictactoe.formats.files import Collection
from tictactoe.formats.parsed import ListedGame, Reading
from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.study import Document, Study
from tictactoe.gui.board import pictures
from tictactoe.gui.board.painter import picture
from tictactoe.gui.common import forms
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.places import Places
from tictactoe.gui.study.collection import CollectionDialog
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Variant
from tictactoe.storage import settings_file
from tictactoe.storage.origins import fingerprint, study_of
from tictactoe.text import Text, printable

_PICTURE_PIXELS = 900
_PICTURES = (".png", ".svg")
_MOST_COMPARED = 2000
_LISTED_AT_ONCE = 1 << 20
"""A file of more bytes is listed in the worker thread."""


class Transfers(QObject):
    reported = pyqtSignal(str, list)
    """With the `Button`s that go with it."""

    def __init__(
        self, window: QWidget, places: Places, model: GameModel, recent_menu: QMenu
    ) -> None:
        super().__init__(window)
        self._window, self._places, self._model = window, places, model
        self._listing = Job(model.library_worker)
        self._listing.finished.connect(self._show_listed)
        self._listing.failed.connect(model.remarked)
        # The library's worker may be in a long import.
        self._comparing = Job(model.worker, Priority.SAVING)
        self._comparing.finished.connect(self._ask_how_to_save)
        self._files: dict[StoredGameRef, Path] = {}
        """Where each game was opened from or saved to, which Save suggests."""
        self._recent_menu = recent_menu
        recent_menu.aboutToShow.connect(self._list_recent_files)
        recent_menu.triggered.connect(self._open_recent_file)

    @pyqtSlot()
    def ask_to_open(self) -> None:
        if name := self._ask_for_file(tr("Open a game")):
            self.open_file(name)

    @pyqtSlot()
    def ask_for_problems(self) -> None:
        if name := self._ask_for_file(tr("Open a file of problems")):
            with self._reporting():
                self._places.solve_file(Collection.to_list(str(_ordinary_file(name))))

    def _ask_for_file(self, title: str) -> str:
        kinds = f"{tr('Saved games')} (*.ttt *.sgf *.psq *.lib *.rif *.txt);;{tr('All files')} (*)"
        return QFileDialog.getOpenFileName(self._window, title, self._folder(), kinds)[0]

    @pyqtSlot()
    def ask_to_save(self) -> None:
        record, file = GameRecord.replay(self._places.scene().position.variant.start()), None
        with contextlib.suppress(TicTacToeError):  # Saving it will say what is wrong.
            record, file = self._record(), self._files.get(self._places.mode.shown()[0].ref)
        names = {".ttt": tr("Game text"), ".sgf": "SGF", ".psq": "Piskvork"}
        endings = [ending for ending in saving.formats_for(record) if ending in names]
        kinds = {f"{names[ending]} (*{ending})": ending for ending in endings}
        kinds |= {f"{tr('Picture')} (*{ending})": ending for ending in _PICTURES}
        if not file or file.suffix not in endings:
            file = Path(self._folder(), record.variant.name)
        own_kind = next((kind for kind, ending in kinds.items() if ending == file.suffix), "")
        name, kind = QFileDialog.getSaveFileName(
            self._window, tr("Save the game"), str(file), ";;".join(kinds), own_kind
        )
        if name:
            path = Path(name)
            self.save_file(path if path.suffix else _unused(path, kinds.get(kind, ".ttt")))

    def open_file(self, name: str) -> None:
        with self._reporting():
            path = _ordinary_file(name)
            if os.path.isfile(path) and path.stat().st_size > _LISTED_AT_ONCE:  # noqa: PTH113
                self._tell(Text("Reading {file}…", file=printable(path.name)))
                self._listing.start(lambda *_: Collection.to_list(str(path)))
            else:
                self._show_listed(Collection.of_file(str(path)))

    def save_file(self, path: Path) -> None:
        """Over other games only as the user says."""
        with self._reporting():
            if path.suffix.lower() in _PICTURES:
                pictures.save_board(path, self._places.scene())
                note = Text("A picture holds only the board, and cannot be opened as a game.")
                self._tell(Text("Saved as {file}.", file=printable(path.name)), note)
                return
            document = self._places.mode.shown()[0]
            if len(games := saving.games_at(path)) <= 1:
                self._save(path, [], document, [])
            elif saving.can_keep(games, path):
                self._compare(path, games, document)
            else:
                self._ask_how_to_save((path, games, document, None))

    def _compare(self, path: Path, games: list[ListedGame], document: Document) -> None:
        """Look for the game among them, as it is, or as it was when opened or last saved."""
        known = {document.ref.origin, fingerprint(document.written)}
        with contextlib.suppress(LibraryError):
            known |= self._model.library.fingerprints(document)
        self._comparing.start(
            lambda limit, _: (path, games, document, _index_among(games, document, known, limit))
        )

    @pyqtSlot(object)
    def _ask_how_to_save(self, found: tuple[Path, list[ListedGame], Document, int | None]) -> None:
        path, games, document, index = found
        answers, save = dict[str, Callable[[], None]](), partial(self._save, path)
        if saving.can_keep(games, path):
            if index is not None:
                label = tr("Replace game {number}", number=index + 1)
                answers[label] = partial(save, games[:index], document, games[index + 1 :])
            answers[tr("Add to the file")] = partial(save, games, document, [])
        answers[tr("Replace all {count:,}", count=len(games))] = partial(save, [], document, [])
        holds = tr("{file} holds {count:,} games.", file=printable(path.name), count=len(games))
        forms.ask(self._window, holds, tr("What should happen to them?"), answers)

    def _save(
        self, path: Path, before: list[ListedGame], document: Document, after: list[ListedGame]
    ) -> None:
        with self._reporting():
            notes = saving.save(path, [*before, document.written, *after])
            settings_file.add_recent_file(str(path.absolute()))
            self._files[document.ref] = path
            if isinstance(document, Study):
                with contextlib.suppress(LibraryError):
                    self._model.library.note_saved(document)
            self._tell(Text("Saved as {file}.", file=printable(path.name)), *notes)

    @pyqtSlot()
    def copy_game(self) -> None:
        with self._reporting():
            not_none(QGuiApplication.clipboard()).setText(saving.as_text(self._record()))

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
            self._tell(Text("Open one file at a time."))
        elif names:
            self.open_file(names[0])
        else:
            try:
                self.show(Collection.of_text(data.text()))
            except TicTacToeError as error:
                self._tell(Text("Cannot paste: {cause}", cause=error.text))

    def show(self, collection: Collection) -> None:
        """Its one game, or a list to choose from."""
        if len(collection.games) == 1:
            self.show_game(collection, 1, collection.read())
            return
        self._tell()
        dialog = CollectionDialog(collection, self._model, self._window)
        dialog.chosen.connect(lambda n: self.show_game(collection, n, collection.read(number=n)))
        forms.present(dialog)

    def show_game(self, collection: Collection, number: int, reading: Reading) -> None:
        """As the file has it. Any changed study of it, and any other rule, is one click away."""
        study, changed = self._model.open_file(study_of(reading.record, collection.title))
        if collection.file:
            self._files[study.ref] = Path(collection.file)
        self._places.open_in_study(study)

        def read_as(variant: Variant) -> None:
            with self._reporting():
                record = collection.read(variant, number).record
                self._places.study.correct(replace(study, record=record, listed=True))
                self._places.study.go(() if record.is_problem else record.moves)

        notes = reading.notes
        buttons = [Button(say(game.title), partial(read_as, game)) for game in reading.games]
        if changed:
            notes = (
                *notes,
                Text("This is the file as it is. The library has a changed study of it."),
            )
            buttons.insert(
                0, Button(tr("Open my study"), partial(self._places.study_stored, changed))
            )
        self.reported.emit(sentences(*map(say, notes)), buttons)

    @pyqtSlot(object)
    def _show_listed(self, collection: Collection) -> None:
        with self._reporting():
            self.show(collection)
            settings_file.add_recent_file(str(collection.file))

    def _record(self) -> GameRecord:
        return self._places.mode.shown()[0].written

    def _tell(self, *notes: Text) -> None:
        self.reported.emit(sentences(*map(say, notes)), [])

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except TicTacToeError as error:
            self._tell(error.text)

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


def _index_among(
    games: list[ListedGame], document: Document, known: set[int | None], limit: Limit
) -> int | None:
    """Reading is slow, so the same players come first. An added copy stands after its original."""
    others = [not set(document.written.names) <= set(game.tags.values()) for game in games]
    likeliest = sorted(range(len(games)), key=lambda index: (others[index], -index))
    for index in likeliest[:_MOST_COMPARED]:
        limit.stop.check()
        with contextlib.suppress(TicTacToeError):
            if fingerprint(games[index].read(None).record) in known:
                return index
    return None

"""The chip that says who is playing, and the dialogs that add, rename and remove people."""

from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QRectF, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QColor, QIcon, QPainter, QPixmap
from PyQt6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QToolButton,
    QWidget,
)

from tictactoe.errors import TicTacToeError
from tictactoe.game.seats import LONGEST_NAME, Person
from tictactoe.gui.look import forms, theme
from tictactoe.gui.look.pen import fill, write
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import person_name
from tictactoe.storage.people import People

_CHIP_IN_LINES = 6


def _icon(person: Person) -> QIcon:
    """Their initial on their colour, for those who cannot read the name."""
    pixmap = QPixmap(66, 66)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(pixmap.rect())
        fill(painter, box, theme.person_colour(person.colour), 33)
        write(painter, box, person_name(person)[0].upper(), QColor("white"), 38, bold=True)
    return QIcon(pixmap)


class PersonChip(QToolButton):
    chosen = pyqtSignal(object)
    dialogWanted = pyqtSignal()

    def __init__(self, people: People, parent: QWidget) -> None:
        super().__init__(parent)
        self._people, self._menu = people, QMenu(self)
        self._shown: Person | None = None
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoRaise(True)
        self.setToolTip(tr("Who is playing?"))
        self.clicked.connect(self._offer_people)

    def show_person(self, person: Person) -> None:
        if person != self._shown:
            self._shown, name, metrics = person, person_name(person), self.fontMetrics()
            short = metrics.elidedText(
                name, Qt.TextElideMode.ElideRight, _CHIP_IN_LINES * metrics.height()
            )
            self.setText(f" {short.replace('&', '&&')} ▾")
            self.setIcon(_icon(person))
            self.setAccessibleName(tr("Who is playing: {name}", name=name))

    @pyqtSlot()
    def _offer_people(self) -> None:
        self._people.refresh()
        self._menu.clear()
        for person in self._people.all:
            label = person_name(person).replace("&", "&&")
            action = forms.not_none(self._menu.addAction(_icon(person), label))
            action.setIconVisibleInMenu(True)
            if self._shown and person.id == self._shown.id:
                self._menu.setDefaultAction(action)
            action.triggered.connect(lambda _, person=person: self.chosen.emit(person))
        self._menu.addSeparator()
        forms.not_none(self._menu.addAction(tr("People…"))).triggered.connect(self.dialogWanted)
        self._menu.popup(self.mapToGlobal(self.rect().bottomLeft()))


class NameDialog(QDialog):
    """It stays open, and says why, while `take` refuses the name."""

    nameEdit: QLineEdit
    problemLabel: QLabel

    def __init__(self, parent: QWidget, name: str, take: Callable[[str], object]) -> None:
        super().__init__(parent)
        forms.load(self, "name_dialog")
        self._take = take
        self.nameEdit.setMaxLength(LONGEST_NAME)
        self.nameEdit.setText(name)
        self.nameEdit.selectAll()

    def accept(self) -> None:
        try:
            self._take(self.nameEdit.text())
        except TicTacToeError as error:
            self.problemLabel.setText(say(error.text))
        else:
            super().accept()


def ask_for_name(parent: QWidget, name: str, take: Callable[[str], object]) -> None:
    forms.present(NameDialog(parent, name, take))


class PeopleDialog(QDialog):
    changed = pyqtSignal()

    peopleList: QListWidget
    addButton: QPushButton
    renameButton: QPushButton
    removeButton: QPushButton

    def __init__(self, people: People, playing: Person, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "people_dialog")
        self._people = people
        people.refresh()
        self.addButton.clicked.connect(
            lambda: ask_for_name(self, "", partial(self._do, people.add))
        )
        self.renameButton.clicked.connect(self._ask_to_rename)
        self.peopleList.itemDoubleClicked.connect(self._ask_to_rename)
        self.removeButton.clicked.connect(self._ask_to_remove)
        self._list()
        ids = [person.id for person in self._listed]
        self.peopleList.setCurrentRow(ids.index(playing.id) if playing.id in ids else 0)

    @property
    def _selected(self) -> Person:
        return self._listed[self.peopleList.currentRow()]

    def _list(self) -> None:
        self._listed, row = self._people.all, max(0, self.peopleList.currentRow())
        self.peopleList.clear()
        for person in self._listed:
            QListWidgetItem(_icon(person), person_name(person), self.peopleList)
        self.peopleList.setCurrentRow(min(row, len(self._listed) - 1))
        self.removeButton.setEnabled(len(self._listed) > 1)

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self._list()
        self.changed.emit()

    @pyqtSlot()
    def _ask_to_rename(self) -> None:
        person = self._selected
        ask_for_name(self, person.name, partial(self._do, self._people.rename, person))

    @pyqtSlot()
    def _ask_to_remove(self) -> None:
        forms.confirm(
            self,
            tr("Remove {name}?", name=person_name(self._selected)),
            tr("Their games stay in the library, under their name. Their puzzles and scores go."),
            tr("Remove"),
            partial(self._do, self._people.remove, self._selected),
        )

"""Who is playing: the menu that hands over, and the dialogs that add, change and remove people."""

from functools import partial

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QWidget,
)

from tictactoe.errors import TicTacToeError
from tictactoe.game.seats import LONGEST_NAME, Person
from tictactoe.gui.common import faces, forms
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.tables import TileList
from tictactoe.gui.game_model import GameModel
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import person_name


def offer_people(model: GameModel, under: QWidget) -> None:
    menu, window = QMenu(under), not_none(under.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    model.people.refresh()
    for person in model.people.all:
        icon, label = QIcon(faces.of_person(person)), person_name(person).replace("&", "&&")
        action = not_none(menu.addAction(icon, label, partial(model.choose_person, person)))
        action.setIconVisibleInMenu(True)
        if person.id == model.person.id:
            menu.setDefaultAction(action)
    menu.addSeparator()
    menu.addAction(tr("My name and picture…"), lambda: edit_person(model, model.person, window))
    menu.addAction(
        tr("Someone new…"),
        lambda: edit_person(model, None, window).saved.connect(model.choose_person),
    )
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def edit_person(model: GameModel, person: Person | None, parent: QWidget) -> "PersonDialog":
    forms.present(dialog := PersonDialog(model, person, parent))
    return dialog


class PersonDialog(QDialog):
    """For someone new, or someone's name and picture. It stays open while the name is refused."""

    saved = pyqtSignal(object)

    nameEdit: QLineEdit
    pictureList: TileList
    problemLabel: QLabel

    def __init__(self, model: GameModel, person: Person | None, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "person_dialog")
        self._model, self._person = model, person
        self.nameEdit.setMaxLength(LONGEST_NAME)
        self.nameEdit.setText(person.name if person else "")
        self.nameEdit.selectAll()
        for picture, name in faces.PICTURES.items():
            self.pictureList.add(forms.drawing(f"pictures/{picture}"), say(name))
        if person and person.picture in faces.PICTURES:
            self.pictureList.setCurrentRow(list(faces.PICTURES).index(person.picture))

    def accept(self) -> None:
        people, person, name = self._model.people, self._person, self.nameEdit.text()
        try:
            if not person:
                person = people.add(name)
            elif name != person.name:
                person = people.rename(person, name)
        except TicTacToeError as error:
            self.problemLabel.setText(say(error.text))
            return
        for item in self.pictureList.selectedItems():
            person = people.set_picture(person, list(faces.PICTURES)[self.pictureList.row(item)])
        self._model.follow_people()
        super().accept()
        self.saved.emit(person)


class PeopleDialog(QDialog):
    peopleList: QListWidget
    addButton: QPushButton
    renameButton: QPushButton
    removeButton: QPushButton

    def __init__(self, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "people_dialog")
        self._model = model
        model.people.refresh()
        self.addButton.clicked.connect(lambda: self._edit(None))
        self.renameButton.clicked.connect(lambda: self._edit(self._selected))
        self.peopleList.itemDoubleClicked.connect(self.renameButton.click)
        self.removeButton.clicked.connect(self._ask_to_remove)
        self._list(model.person)

    @property
    def _selected(self) -> Person:
        return self._listed[self.peopleList.currentRow()]

    def _list(self, chosen: Person) -> None:
        self._listed = self._model.people.all
        self.peopleList.clear()
        for person in self._listed:
            item = QListWidgetItem(
                QIcon(faces.of_person(person)), person_name(person), self.peopleList
            )
            if person.id in (chosen.id, self._listed[0].id):
                self.peopleList.setCurrentItem(item)
        self.removeButton.setEnabled(len(self._listed) > 1)

    def _edit(self, person: Person | None) -> None:
        edit_person(self._model, person, self).saved.connect(self._list)

    @pyqtSlot()
    def _ask_to_remove(self) -> None:
        forms.ask(
            self,
            tr("Remove {name}?", name=person_name(self._selected)),
            tr("Their games stay in the library, under their name. Their puzzles and scores go."),
            {tr("Remove"): self._remove},
        )

    def _remove(self) -> None:
        self._model.people.remove(self._selected)
        self._model.follow_people()
        self._list(self._model.person)

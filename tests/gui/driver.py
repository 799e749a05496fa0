"""Uses the window as a person would, and reads it as a screen reader would."""

from dataclasses import replace

from PyQt6.QtCore import Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QAbstractButton, QApplication

from tests.playing import play
from tests.running import PATIENCE
from tictactoe.rules import PRESETS


class App:
    def __init__(self, desktop, referee, sounds, qtbot):
        self.desktop, self.model, self.referee = desktop, desktop.model, referee
        self.places, self.study = desktop.places, desktop.places.study
        self.sounds, self.qtbot = sounds, qtbot

    @property
    def place(self):
        return self.places.place.name.title()

    @property
    def notice(self):
        return self.window.notices.noticeLabel.text()

    @property
    def overlay(self):
        return self.window.board.scene.overlay

    @property
    def window(self):
        return self.desktop.window

    @property
    def status(self):
        return self.window.status.statusLabel.text()

    @property
    def marks(self):
        names = (b.accessibleName() for b in self.window.board.findChildren(QAbstractButton))
        facts = (name.split(", ") for name in names)
        return {cell: content for cell, content, *_ in facts if content != "empty"}

    @property
    def moves(self):
        """The main line of whatever is on the board."""
        record = self.places.mode.shown()[0].record
        return " ".join(record.variant.grid.names(record.moves))

    @property
    def path(self):
        return " ".join(self.window.board.grid.names(self.places.mode.shown()[1]))

    @property
    def buttons(self):
        return {button.text(): button for button in self.window.status.buttonRows.buttons}

    def hand_over(self, label):
        """Click your own card, and then this entry of its menu."""
        self.window.playSide.cards[self.model.game.your_side].click()
        self.pick(label)

    def take_offer(self, label):
        offers = self.window.notices.buttonRows.buttons
        next(button for button in offers if button.text() == label).click()

    def answer(self, label):
        self.wait(QApplication.activeModalWidget)
        box = QApplication.activeModalWidget()
        next(button for button in box.buttons() if button.text() == label).click()

    def library(self, **filters):
        dialog = self.dialog("Library")
        self.filter(dialog, **filters)
        return dialog

    def filter(self, dialog, text=None, **filters):
        for name, value in filters.items():
            box = getattr(dialog, f"{name}Filter")
            box.setCurrentIndex(box.findData(value))
        if text is not None:
            dialog.textFilter.setText(text)
        self.wait(lambda: not self.model.library_worker.busy)

    def pick(self, label):
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text() == label)
        menu.hide()
        action.trigger()
        menu.close()

    def type_name(self, name):
        dialog = QApplication.activeModalWidget()
        dialog.nameEdit.setText(name)
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    def cell(self, name):
        return self.window.board.findChild(QAbstractButton, name)

    def click(self, *names):
        for name in names:
            spot = self.cell(name).geometry().center()
            QTest.mouseClick(self.window.board, Qt.MouseButton.LeftButton, pos=spot)

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.window.focusWidget(), getattr(Qt.Key, f"Key_{key}"), modifier)

    def do(self, name):
        getattr(self.window, f"action{name}").trigger()

    def dialog(self, name):
        self.do(name)
        return QApplication.activeModalWidget()

    def settings(self, accept=True, **choices):
        self._fill_in(self.dialog("Settings"), accept, choices)

    def choose_game(self, game=None, accept=True, opponent=None, **choices):
        sheet = self.dialog("ChooseGame")
        if opponent is not None:
            keys = [seat.key for seat in sheet._opponents]
            sheet.opponentList.setCurrentRow(keys.index(opponent))
        if game:
            sheet.variantList.setCurrentRow([variant.name for variant in PRESETS].index(game))
        self._fill_in(sheet, accept, choices)

    def _fill_in(self, dialog, accept, choices):
        for name, value in choices.items():
            box = getattr(dialog, f"{name}Box")
            if isinstance(value, str):
                box.setCurrentIndex(box.findData(value))
            else:
                box.setValue(value)
        QTest.keyClick(dialog, Qt.Key.Key_Return if accept else Qt.Key.Key_Escape)
        QApplication.processEvents()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.do("PasteGame")

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=1000 * PATIENCE)

    def wait_for_reply(self):
        self.wait(lambda: not self.model.thinking)

    def review(self):
        self.do("Review")
        self.wait(lambda: not self.study.reviewer.running)

    def replay(self, moves):
        """These moves in the game in play, the computer's too."""
        game = self.referee.game
        start = replace(game, record=game.record if game.listed else game.record.up_to(0))
        with self.model._changing():
            self.referee.game = start
            play(self.referee, moves)


def rows(view):
    model = view.model()
    columns = range(model.columnCount())
    return [
        [model.index(row, column).data() for column in columns] for row in range(model.rowCount())
    ]

"""Uses the window as a person would, and reads it as a screen reader would."""

from PyQt6.QtCore import Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QAbstractButton, QApplication

from tests.running import PATIENCE


class App:
    def __init__(self, desktop, qtbot):
        self.desktop, self.model, self.referee = desktop, desktop.model, desktop.model.referee
        self.qtbot = qtbot

    @property
    def window(self):
        return self.desktop.window

    @property
    def status(self):
        return self.window.statusLine.statusLabel.text()

    @property
    def marks(self):
        names = (b.accessibleName() for b in self.window.board.findChildren(QAbstractButton))
        facts = (name.split(", ") for name in names)
        return {cell: content for cell, content, *_ in facts if content != "empty"}

    @property
    def moves(self):
        return " ".join(self.referee.record.variant.grid.names(self.referee.record.moves))

    @property
    def path(self):
        return " ".join(self.referee.record.variant.grid.names(self.referee.study.cursor.path))

    @property
    def buttons(self):
        return {button.text(): button for button in self.window.statusLine.buttons}

    def seat(self, mark, *labels):
        """Click a player's card, and then these entries of its menu."""
        self.window.scoreboard.cards[mark].click()
        top = menu = QApplication.activePopupWidget()
        for label in labels:
            action = next(action for action in menu.actions() if action.text() == label)
            menu = action.menu()
        top.hide()
        action.trigger()
        top.close()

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
        dialog = self.dialog("Settings")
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

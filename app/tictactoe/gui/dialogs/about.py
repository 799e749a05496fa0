"""The About box."""

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QMessageBox, QWidget

from tictactoe.phrases import tr
from tictactoe.version import __version__


def about_box(window: QWidget) -> QMessageBox:
    box = QMessageBox(window)
    box.setWindowTitle(tr("About Tic-tac-toe"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIconPixmap(window.windowIcon().pixmap(64, 64))
    box.setText(tr("Tic-tac-toe {version}", version=__version__))
    box.setInformativeText(
        tr("Made with Python, Qt and Numba. PyQt6 is under the GNU GPL, version 3.")
    )
    return box

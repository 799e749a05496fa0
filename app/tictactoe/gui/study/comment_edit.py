"""The box for a move's comment. Qt would take minutes to lay out a huge one."""

from PyQt6.QtCore import QMimeData, QSignalBlocker, pyqtSignal
from PyQt6.QtWidgets import QPlainTextEdit, QWidget

from tictactoe.phrases import tr

LONGEST_COMMENT = 10_000


class CommentEdit(QPlainTextEdit):
    edited = pyqtSignal(str)
    refused = pyqtSignal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.textChanged.connect(lambda: self.edited.emit(self.toPlainText().strip()))

    def show_comment(self, comment: str) -> None:
        """A longer one from a file is kept whole, but only its beginning is shown."""
        too_long = len(comment) > LONGEST_COMMENT
        note = tr("This comment is too long to edit here. It begins:")
        with QSignalBlocker(self):
            self.setReadOnly(too_long)
            self.setPlainText(f"{note}\n{comment[:LONGEST_COMMENT]}…" if too_long else comment)

    def insertFromMimeData(self, source: QMimeData | None) -> None:
        kept = len(self.toPlainText()) - len(self.textCursor().selectedText())
        if source and kept + len(source.text()) > LONGEST_COMMENT:
            self.refused.emit(tr("A comment can hold {most:,} characters.", most=LONGEST_COMMENT))
        else:
            super().insertFromMimeData(source)

"""The lesson, which is a page of the docs, as a column of text."""

from typing import Any

from PyQt6.QtCore import Qt, QUrl, pyqtSlot
from PyQt6.QtGui import (
    QColor,
    QImage,
    QResizeEvent,
    QShowEvent,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)
from PyQt6.QtWidgets import QTextBrowser, QWidget

from tictactoe import paths
from tictactoe.gui.common import forms
from tictactoe.phrases import tr

_LONGEST_LINE, _PARAGRAPH_GAP = 105, 8
_CODE_SHADE = QColor(128, 128, 128, 36)
"""Translucent, so that it suits every theme."""


class LessonView(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._lay_out)
        forms.not_none(self.document()).setDocumentMargin(14)

    def start(self) -> None:
        # The catalogue names the page in its own language.
        self._follow(QUrl(tr("minimax.md")))

    def showEvent(self, event: QShowEvent | None) -> None:
        if self.source().isEmpty():
            self.start()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.setFont(forms.for_the_room(forms.not_none(self.parentWidget()), 46))
        spare = self.width() - _LONGEST_LINE * self.fontMetrics().averageCharWidth()
        self.setViewportMargins(max(8, spare // 2), 0, max(8, spare // 2), 0)
        super().resizeEvent(event)

    def loadResource(self, type: int, name: QUrl) -> Any:
        if type != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(type, name)
        ratio, image = self.devicePixelRatioF(), QImage(str(paths.bundled("docs", name.path())))
        width = min(self.width(), _LONGEST_LINE * self.fontMetrics().averageCharWidth()) - 50
        image = image.scaledToWidth(
            round(width * ratio), Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(ratio)
        return image

    @pyqtSlot()
    def _lay_out(self) -> None:
        """Qt's Markdown sets code apart by its font alone, and paragraphs by nothing."""
        block = forms.not_none(self.document()).begin()
        while block.isValid():
            if (style := block.blockFormat()).hasProperty(QTextFormat.Property.BlockCodeFence):
                style.setBackground(_CODE_SHADE)
                style.setTopMargin(0)
                style.setBottomMargin(0)
            elif not QTextCursor(block).currentTable():
                style.setTopMargin(_PARAGRAPH_GAP)
                style.setBottomMargin(_PARAGRAPH_GAP)
            QTextCursor(block).setBlockFormat(style)
            block = block.next()

    @pyqtSlot(QUrl)
    def _follow(self, link: QUrl) -> None:
        if (page := paths.bundled("docs", link.path())).suffix == ".md" and page.exists():
            self.setSource(QUrl.fromLocalFile(str(page)))

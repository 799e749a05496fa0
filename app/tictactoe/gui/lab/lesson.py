"""The lesson, which is a page of the docs, as a column of text."""

from typing import Any

from PyQt6.QtCore import Qt, QUrl, pyqtSlot
from PyQt6.QtGui import QImage, QResizeEvent, QShowEvent, QTextDocument
from PyQt6.QtWidgets import QTextBrowser, QWidget

from tictactoe import paths
from tictactoe.phrases import tr

_LONGEST_LINE = 105


class LessonView(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.anchorClicked.connect(self._follow)

    def start(self) -> None:
        # The catalogue names the page in its own language.
        self._follow(QUrl(tr("minimax.md")))

    def showEvent(self, event: QShowEvent | None) -> None:
        if self.source().isEmpty():
            self.start()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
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

    @pyqtSlot(QUrl)
    def _follow(self, link: QUrl) -> None:
        if (page := paths.bundled("docs", link.path())).suffix == ".md" and page.exists():
            self.setSource(QUrl.fromLocalFile(str(page)))

"""Pictures saved as PNG, SVG or PDF, with or without a window."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from PyQt6.QtCore import QBuffer, QIODevice, QPoint, QRect, QRectF, QSaveFile, QSize, Qt
from PyQt6.QtGui import QGuiApplication, QImage, QPageLayout, QPainter, QPdfWriter
from PyQt6.QtSvg import QSvgGenerator

from tictactoe import paths
from tictactoe.errors import RecordError
from tictactoe.gui.board.painter import paint_board
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.desktop import display
from tictactoe.text import Text, printable

Paint = Callable[[QPainter], object]

_BOARD_PIXELS = 900
# QPainter's coordinates stop at 32,767, and a quarter of a gigabyte is enough to ask for.
_LONGEST_SIDE, _MOST_PIXELS = 32_000, 64_000_000
_WIDEST_ON_A_PAGE = 4500
_FONT = re.compile(rb'font-family="([^"]*)"')

_application: QGuiApplication | None = None


def headless() -> None:
    """Make sure that there is an application, which fonts need. A new one has the light theme."""
    global _application
    if not QGuiApplication.instance():
        # Windows and macOS always have a display, and only their own platform finds their fonts.
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        display.allow_for_wine()
        _application = QGuiApplication([paths.APP_NAME, *platform])


def save_picture(path: Path, size: QSize, paint: Paint) -> None:
    """Write what `paint` draws, whole or not at all, in the format that the ending names."""
    encode = _ENCODERS.get(path.suffix.lower())
    try:
        if not encode:
            raise RecordError(Text("A picture's name must end in .png, .svg or .pdf."))
        headless()
        _write(path, encode(size, paint))
    except RecordError as error:
        raise error.reworded(
            Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=error.text)
        ) from None


def save_board(path: Path, scene: Scene) -> None:
    save_picture(path, *board_picture(scene, _BOARD_PIXELS))


def board_picture(scene: Scene, pixels: int) -> tuple[QSize, Paint]:
    """The board with its row and column labels."""
    grid = scene.position.variant.grid
    margin = pixels / 6
    cell = (pixels - margin) / max(grid)
    size = QSize(*(round(count * cell + margin) for count in grid))
    area = QRectF(0, 0, size.width(), size.height())
    return size, lambda painter: paint_board(painter, area, scene, labels=True)


def _png(size: QSize, paint: Paint) -> bytes:
    width, height = size.width(), size.height()
    if max(width, height) > _LONGEST_SIDE or width * height > _MOST_PIXELS:
        raise RecordError(
            Text(
                "At {width}×{height} it is too big for PNG. Save it as SVG.",
                width=width,
                height=height,
            )
        )
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return buffer.data().data()


def svg(size: QSize, paint: Paint) -> bytes:
    headless()
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setSize(size)
    drawing.setViewBox(QRect(0, 0, size.width(), size.height()))
    drawing.setResolution(96)  # That of CSS, so that a browser shows it at its size in pixels.
    with QPainter(drawing) as painter:
        paint(painter)
    # The reader may lack our font, and "Sans Serif" is a name that only Qt knows.
    return _FONT.sub(rb'''font-family="'\1', sans-serif"''', buffer.data().data())


def _pdf(size: QSize, paint: Paint) -> bytes:
    """One page of A4, on its side."""
    if size.width() > _WIDEST_ON_A_PAGE:
        raise RecordError(Text("It is too wide to be read on a page. Save it as SVG."))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(96)
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    with QPainter(writer) as painter:
        page = painter.viewport()
        fitted = QRect(QPoint(), size.scaled(page.size(), Qt.AspectRatioMode.KeepAspectRatio))
        fitted.moveCenter(page.center())
        painter.setViewport(fitted)
        painter.setWindow(QRect(QPoint(), size))
        paint(painter)
    return buffer.data().data()


_ENCODERS = {".png": _png, ".svg": svg, ".pdf": _pdf}


def _write(path: Path, data: bytes) -> None:
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) and file.commit()):
        raise RecordError(Text("The system says: {message}.", message=file.errorString()))

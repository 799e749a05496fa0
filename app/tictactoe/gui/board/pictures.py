"""Small pictures of boards and marks, and pictures saved as PNG, SVG or PDF."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from PyQt6.QtCore import QBuffer, QIODevice, QPoint, QRect, QRectF, QSize, Qt
from PyQt6.QtGui import QImage, QPageLayout, QPainter, QPdfWriter, QPixmap
from PyQt6.QtSvg import QSvgGenerator
from PyQt6.QtWidgets import QApplication

from tictactoe import paths
from tictactoe.errors import RecordError
from tictactoe.formats import disk
from tictactoe.gui.board.painter import paint_board
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.board.style import Layout
from tictactoe.gui.board.wood import GAP, draw_stone
from tictactoe.gui.common import display, theme
from tictactoe.gui.common.pen import draw_mark, inset, outline, painting
from tictactoe.phrases.sides import shows_stones
from tictactoe.rules import Mark, Variant, cells_in
from tictactoe.text import Text

Paint = Callable[[QPainter], object]

_BOARD_PIXELS = 900
# QPainter's coordinates stop at 32,767, and a quarter of a gigabyte is enough to ask for.
_LONGEST_SIDE, _MOST_PIXELS = 32_000, 64_000_000
_WIDEST_ON_A_PAGE = 4500
_LARGEST_WHOLE, _EXCERPT = 9, 7
_THUMBNAIL_UNITS = 90
"""A board keeps to whole units, so a small one is drawn larger and shrunk."""
_FONT = re.compile(rb'font-family="([^"]*)"')

_application: QApplication | None = None


def headless() -> None:
    """Fonts and scenes need an application. A new one has the light theme."""
    global _application
    if not QApplication.instance():
        # Windows and macOS always have a display, and only their own platform finds their fonts.
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        display.allow_for_wine()
        _application = QApplication([paths.APP_NAME, *platform])


def save_picture(path: Path, size: QSize, paint: Paint) -> None:
    """Write what `paint` draws, whole or not at all, in the format that the ending names."""
    encode = _ENCODERS.get(path.suffix.lower())
    try:
        if not encode:
            raise RecordError(Text("A picture's name must end in .png, .svg or .pdf."))
        headless()
        data = encode(size, paint)
    except RecordError as error:
        raise disk.cannot_save(path, error.text) from None
    disk.write(path, data)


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


def side_picture(mark: Mark, variant: Variant) -> QPixmap:
    """A mark or a stone, by itself."""
    with painting(pixmap := QPixmap(96, 96)) as (painter, box):
        if shows_stones(variant):
            cell = inset(box, box.width() * 0.16)
            draw_stone(painter, cell, mark)
            # Off the wood, a black stone would be lost in a dark theme.
            outline(painter, inset(cell, cell.width() * GAP), theme.current().muted, 2, 48)
        else:
            draw_mark(painter, box, mark, theme.current().of(mark))
    return pixmap


def thumbnail(scene: Scene, side: int = 192) -> QPixmap:
    with painting(pixmap := QPixmap(side, side)) as (painter, box):
        paint_thumbnail(painter, box, scene)
    return pixmap


def paint_thumbnail(painter: QPainter, box: QRectF, scene: Scene) -> None:
    """Of a big board, only the part where the play is."""
    grid, units = scene.position.variant.grid, _THUMBNAIL_UNITS
    area = QRectF(0, 0, units, units)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / units, box.height() / units)
    if max(grid) > _LARGEST_WHOLE:
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        area = QRectF(0, 0, units * grid.width / _EXCERPT, units * grid.height / _EXCERPT)
        excerpt = Layout(grid, area).box(grid.cell(_first(scene, 0), _first(scene, 1)))
        painter.translate(-excerpt.topLeft())
    paint_board(painter, area, scene)
    painter.restore()


def _first(scene: Scene, axis: int) -> int:
    """The excerpt's first column or row: around the marks, but never without the last move."""
    position, grid = scene.position, scene.position.variant.grid
    marks = [grid.locate(cell)[axis] for cell in cells_in(position.crosses | position.noughts)]
    first = round(fmean(marks or [grid[axis] // 2])) - _EXCERPT // 2
    if scene.last_move is not None:
        last = grid.locate(scene.last_move)[axis]
        first = max(last - _EXCERPT + 1, min(last, first))
    return max(0, min(grid[axis] - _EXCERPT, first))

import ast
import re
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from PyQt6.QtCore import QEvent, QRect, Qt
from PyQt6.QtGui import QAction
from PyQt6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QWidget,
)

import tictactoe
from tests.isolation import ROOT
from tictactoe.coach.training.course import Exercise
from tictactoe.coach.training.path import PATH
from tictactoe.engine import MoveValue, Value
from tictactoe.game.game import First
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.board.style import FADED
from tictactoe.gui.common import theme
from tictactoe.gui.common.forms import ElidedLabel
from tictactoe.storage.settings import Language, Theme

DIALOGS = ("Settings", "ChooseGame", "Library", "Rules", "Shortcuts", "People")
LOST = "a1 b2 c3 a3 c1 a2 b1"
SMALLEST = 620, 480
PADDING = 8
"""Of a button, which it may lose before any of its words."""


def contrast(ink, ground, opacity=1.0):
    def luminance(channels):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.05 + sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    behind = ground.getRgbF()[:3]
    mixed = [opacity * a + (1 - opacity) * b for a, b in zip(ink.getRgbF(), behind, strict=False)]
    darker, lighter = sorted((luminance(mixed), luminance(behind)))
    return lighter / darker


def every_surface(app):
    """The window in each place, and then each dialog."""
    yield app.window
    app.do("TryAgain")
    app.wait(lambda: app.overlay.fault)
    yield app.window
    app.do("Back")
    app.review()
    yield app.window
    app.window.study_side().tabs.setCurrentIndex(1)
    yield app.window
    for name in ("SetUp", "Back", "Learn"):
        app.do(name)
        yield app.window
    for button in (app.window.learn_page().puzzlesButton, app.window.learn_page().progressButton):
        button.click()
        yield (dialog := QApplication.activeModalWidget())
        dialog.close()
    app.places.solve(Exercise.of(PATH[7]))
    yield app.window
    app.do("Play")
    for name in DIALOGS:
        dialog = app.dialog(name)
        yield dialog
        dialog.close()


@pytest.mark.parametrize("name", theme.COLOURS)
def test_contrast(name):
    colours = theme.COLOURS[name]
    for ground in (colours.window, colours.paper, colours.glow, colours.lit):
        for ink in (colours.text, colours.muted, colours.good, colours.bad):
            assert contrast(ink, ground) >= 4.5
        for mark in (colours.x, colours.o):
            assert contrast(mark, ground) >= 3
    for mark in (colours.x, colours.o):
        assert contrast(mark, colours.paper) >= 4.5  # Also the colour of labels and selections.
        assert contrast(mark, colours.paper, FADED) >= 3
    assert contrast(colours.grid, colours.paper) >= 3


def test_the_theme_follows_the_system_until_one_is_chosen(launch):
    app = launch()
    switch = QApplication.styleHints().colorSchemeChanged.emit
    switch(Qt.ColorScheme.Dark)
    assert QApplication.palette().window().color() == theme.COLOURS[Theme.DARK].window
    app.settings(theme="contrast")
    switch(Qt.ColorScheme.Light)
    assert theme.current() is theme.COLOURS[Theme.CONTRAST]


def test_every_state_of_a_cell_differs_even_without_colour(qapp):
    theme.apply(Theme.LIGHT, Qt.ColorScheme.Unknown)
    start, x, o = (tictactoe.position("classic", moves) for moves in ("", "a3", "c1 a3"))
    values = MoveValue(Value.WIN, 3), MoveValue(Value.LOSS, 4), MoveValue(Value.DRAW)
    scenes = [Scene(start), Scene(x), Scene(o), Scene(x, 0), Scene(start, overlay=Overlay((0,)))]
    scenes += [Scene(start, overlay=Overlay(values={0: value})) for value in values]
    scenes.append(Scene(start, overlay=Overlay(danger=(0,))))
    scenes.append(Scene(tictactoe.position("vanishing", "a3 c1 b1 c2 a2")))
    cells = [picture(scene, 300).toImage().copy(8, 8, 88, 88) for scene in scenes]
    inked = [
        {
            spot
            for spot in product(range(88), repeat=2)
            if cell.pixelColor(*spot).lightnessF() < 0.65
        }
        for cell in cells
    ]
    assert all(len(one ^ other) > 40 for one, other in combinations(inked, 2))


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.CHINESE])
@pytest.mark.parametrize("points", [9, 16])
def test_nothing_is_clipped_in_a_small_window(points, language, launch, request):
    usual, large = QApplication.font(), QApplication.font()
    request.addfinalizer(lambda: QApplication.setFont(usual))
    large.setPointSize(points)
    QApplication.setFont(large)
    app = launch(language=language, first=First.COMPUTER)
    app.replay(LOST)
    for surface in every_surface(app):
        surface.resize(*SMALLEST)
        app.qtbot.wait(20)
        for _ in range(3):  # Each asks the layout above it.
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        assert (surface.width(), surface.height()) == SMALLEST
        for widget in surface.findChildren((QLabel, QAbstractButton)):
            if widget.isVisible() and widget.text():
                room = widget.parentWidget().rect()
                if widget.parentWidget().objectName() == "qt_scrollarea_viewport":
                    room.setTop(widget.y())
                    room.setHeight(widget.height())
                    lines = widget.parentWidget().height() / widget.fontMetrics().height()
                    assert lines >= 2, widget.text()
                assert room.contains(widget.geometry()), widget.text()
                assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()
                if not isinstance(widget, ElidedLabel) and (
                    isinstance(widget, QLabel | QPushButton)
                ):
                    needed = widget.minimumSizeHint()
                    assert widget.width() >= needed.width() - PADDING, widget.text()
                    assert widget.height() >= needed.height() - PADDING, widget.text()


def test_in_the_smallest_window_a_gomoku_stone_can_be_hit(launch):
    app = launch(two_players=True, game="gomoku")
    app.window.resize(1, 1)
    app.qtbot.wait(20)
    assert ((app.window.width(), app.window.height()), app.cell("h8").width() >= 20) == (
        SMALLEST,
        True,
    )


@pytest.mark.parametrize("size", [SMALLEST, (1300, 500), (620, 790)])
def test_cells_stay_square_and_on_the_board(size, launch):
    app = launch(two_players=True, game="20x7k5")
    app.window.resize(*size)
    app.qtbot.wait(20)
    boxes = [button.geometry() for button in app.window.board.findChildren(QAbstractButton)]
    (side,) = {side for box in boxes for side in (box.width(), box.height())}
    assert side >= 15
    assert all(QRect(app.window.board.rect()).contains(box) for box in boxes)


@pytest.mark.parametrize("name", theme.COLOURS)
def test_play_again_is_painted_in_the_colours_whose_contrast_is_checked(name, launch):
    app = launch(two_players=True)
    app.click("a1", "b1", "a2", "b2", "a3")
    app.settings(theme=name.value)
    drawn = app.buttons["Play again"].grab().toImage()
    assert drawn.pixelColor(drawn.width() // 2, 4) == theme.COLOURS[name].x


def test_the_size_is_remembered(launch):
    first = launch()
    first.window.resize(700, 555)
    first.window.close()
    assert launch().window.size() == first.window.size()


def test_a_change_of_language_keeps_the_game(launch):
    app = launch(two_players=True)
    app.click("b2")
    app.settings(language="zh_CN")
    assert (app.window.actionUndo.text(), app.status) == ("悔棋(&U)", "X 下了 b2。轮到 O 了。")
    buttons = app.dialog("Settings").buttonBox
    assert buttons.button(QDialogButtonBox.StandardButton.Cancel).text() == "取消"
    buttons.window().close()
    app.settings(language="en")
    app.click("a1")
    assert app.marks == {"b2": "X", "a1": "O"}


def test_every_control_has_a_name_and_no_label_takes_rich_text(launch):
    app = launch(first=First.COMPUTER)
    app.replay(LOST)
    for surface in every_surface(app):
        labels = surface.findChildren(QLabel)
        assert {label.textFormat() for label in labels} <= {Qt.TextFormat.PlainText}
        for widget in surface.findChildren(QWidget):
            ours = widget.objectName() and not widget.objectName().startswith("qt_")
            if ours and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible():
                has_text = isinstance(widget, QAbstractButton) and widget.text()
                has_label = widget in [label.buddy() for label in labels]
                assert widget.accessibleName() or has_text or has_label, widget.objectName()


def test_tab_runs_from_the_board_down_the_side_and_on_to_the_places(launch):
    app = launch(two_players=True, game="4x3k3")
    app.replay("a1 b1 a2 b2 a3")
    visited = []
    for _ in range(9):
        widget = app.window.focusWidget()
        visited.append(widget.objectName() or widget.accessibleName() or widget.text())
        app.press("Tab")
    bar = ["variantButton", "rulesButton", "xCard", "oCard"]
    assert visited == ["c2", *bar, "Play again", "Why?", "playTool", "learnTool"]


def test_every_key_of_the_menus_works_in_every_place_and_none_is_used_twice(launch):
    window = launch().window
    actions = [action for action in window.findChildren(QAction) if action.objectName()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert (set(actions), len(keys)) == (set(window.actions()), len(set(keys)))


def test_each_class_declares_only_widgets_that_its_form_has():
    checked = 0
    for source in (ROOT / "app").rglob("*.py"):
        for kind in ast.parse(source.read_text("utf-8")).body:
            if loaded := re.search(r"forms\.load\(self, '(\w+)'", ast.unparse(kind)):
                form = ElementTree.parse(ROOT / "ui" / f"{loaded[1]}.ui")
                found = {
                    w.get("name"): w.get("class", "QAction")
                    for w in form.iter()
                    if w.tag in ("widget", "layout", "action")
                }
                for field in kind.body:
                    if isinstance(field, ast.AnnAssign):
                        assert found[field.target.id] == field.annotation.id
                checked += 1
    assert checked == len(list((ROOT / "ui").glob("*.ui")))


def test_a_layouts_alignment_is_spelt_as_the_oldest_pyqt_reads_it():
    for form in (ROOT / "ui").glob("*.ui"):
        for item in ElementTree.parse(form).iter("item"):
            assert "AlignmentFlag" not in item.get("alignment", ""), form.name

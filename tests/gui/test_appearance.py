import ast
import re
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from PyQt6.QtCore import QRect, Qt
from PyQt6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialogButtonBox,
    QLabel,
    QWidget,
)

import tictactoe
from tests.isolation import ROOT
from tests.running import run
from tictactoe.engine import MoveValue, Value
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.board.style import FADED
from tictactoe.gui.look import theme
from tictactoe.settings import Language, Theme

DIALOGS = ("Settings", "ChooseGame", "Games", "Rules", "Shortcuts", "Progress")


def contrast(ink, ground, opacity=1.0):
    def luminance(channels):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.05 + sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    behind = ground.getRgbF()[:3]
    mixed = [opacity * a + (1 - opacity) * b for a, b in zip(ink.getRgbF(), behind, strict=False)]
    darker, lighter = sorted((luminance(mixed), luminance(behind)))
    return lighter / darker


def every_surface(app):
    """The window with each tab of its panel, and then each dialog."""
    for tab in ("Moves", "Review"):
        app.do(tab)
        app.wait(lambda: not app.window.stage.reviewer.running)
        yield app.window
    app.do("SetUp")
    yield app.window
    app.do("Puzzles")
    yield app.window
    app.do("Back")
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
    app = launch(language=language)
    app.paste("a1 b2 c3 a3 c1 a2 b1")
    for surface in every_surface(app):
        surface.resize(480, 480)
        app.qtbot.wait(20)
        assert (surface.width(), surface.height()) == (480, 480)
        for widget in surface.findChildren((QLabel, QAbstractButton)):
            if widget.isVisible() and widget.text():
                wraps = isinstance(widget, QLabel) and widget.wordWrap()
                needed = widget.minimumSizeHint().width()
                if wraps:
                    words = re.findall(r"[!-~]+", widget.text())
                    needed = max(map(widget.fontMetrics().horizontalAdvance, words), default=0)
                assert widget.width() >= needed, widget.text()
                assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()
                assert widget.parentWidget().rect().contains(widget.geometry()), widget.text()


@pytest.mark.parametrize("size", [(480, 480), (1300, 500), (500, 790)])
def test_cells_stay_square_and_on_the_board(size, launch):
    app = launch(two_players=True, game="20x7k5")
    app.window.resize(*size)
    app.qtbot.wait(20)
    boxes = [button.geometry() for button in app.window.board.findChildren(QAbstractButton)]
    (side,) = {side for box in boxes for side in (box.width(), box.height())}
    assert side >= 15
    assert all(QRect(app.window.board.rect()).contains(box) for box in boxes)


def test_a_shrinking_window_takes_room_from_the_panel_too(launch):
    app = launch()
    app.window.resize(1200, 600)
    app.do("Moves")
    app.qtbot.wait(20)
    app.window.resize(640, 600)
    app.wait(lambda: app.window.width() == 640)
    app.qtbot.wait(20)
    assert app.window.panelDock.width() <= 320


@pytest.mark.parametrize("name", theme.COLOURS)
def test_play_again_is_painted_in_the_colours_whose_contrast_is_checked(name, launch):
    app = launch(two_players=True)
    app.click("a1", "b1", "a2", "b2", "a3")
    app.settings(theme=name.value)
    drawn = app.buttons["Play again"].grab().toImage()
    assert drawn.pixelColor(drawn.width() // 2, 6) == theme.COLOURS[name].x


def test_size_and_panel_are_remembered(launch):
    first = launch()
    first.do("Moves")
    first.window.resize(700, 555)
    first.window.close()
    second = launch()
    assert (second.window.width(), second.window.height()) == (700, 555)
    assert second.window.panel.contents.movesPanel.isVisible()
    assert second.window.actionPanel.isChecked()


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
    app = launch(two_players=True)
    app.click("b2")
    for surface in every_surface(app):
        labels = surface.findChildren(QLabel)
        assert {label.textFormat() for label in labels} <= {Qt.TextFormat.PlainText}
        for widget in surface.findChildren(QWidget):
            ours = widget.objectName() and not widget.objectName().startswith("qt_")
            if ours and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible():
                has_text = isinstance(widget, QAbstractButton) and widget.text()
                has_label = widget in [label.buddy() for label in labels]
                assert widget.accessibleName() or has_text or has_label, widget.objectName()


def test_tab_runs_from_the_board_to_its_button_to_the_panel_and_back(launch):
    app = launch(two_players=True)
    app.do("Moves")
    app.paste('[Game "4x3k3"] a1 b1 a2 b2 a3')
    app.window.board.setFocus()
    visited = []
    for _ in range(12):
        widget = app.window.focusWidget()
        visited.append(widget.objectName() or widget.text())
        app.press("Tab")
    assert visited == [
        "c2",
        "Play again",
        "Review",
        "qt_tabwidget_tabbar",
        "moveList",
        "firstButton",
        "backButton",
        "commentEdit",
        "xCard",
        "oCard",
        "c2",
        "Play again",
    ]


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


def test_a_launch_leaves_the_searches_the_coach_and_the_form_compiler_unloaded(tmp_path):
    script = """
import sys
from PyQt6.QtWidgets import QApplication
from tictactoe.cli.main import main
QApplication.exec = staticmethod(lambda: print(*sys.modules))
main([])
"""
    caching = {"PYTHONPYCACHEPREFIX": str(tmp_path / "bytecode"), "PYTHONDONTWRITEBYTECODE": None}
    first, second = (run(python=script, **caching).stdout.split() for _ in range(2))
    assert "PyQt6.uic" in first
    late = ("PyQt6.uic", "tictactoe.coach.", "tictactoe.engine.alphabeta", "tictactoe.api")
    assert not [name for name in second if name.startswith(late)]

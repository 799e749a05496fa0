from itertools import combinations

from PyQt6.QtCore import QPointF, Qt
from PyQt6.QtTest import QTest


def test_the_search_view_by_keyboard(launch):
    app = launch(two_players=True)
    app.do("Search")
    panel = app.window.panel.contents.searchPanel
    app.wait(panel.pruneLabel.text)
    assert len(panel.tree.tree.boxes) == 10
    app.press("Right", "Down", "Right", "Down")
    assert (len(panel.tree.tree.boxes), len(app.marks), app.moves) == (18, 2, "")
    assert panel.stepLabel.text().startswith("Cut ")
    app.press("Left", "Left", "Plus")
    assert (len(panel.tree.tree.boxes), panel.tree.zoom > 1) == (10, True)
    before = QPointF(panel.tree.origin)
    app.press("Down", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert panel.tree.origin.y() < before.y()
    app.press("Period", "Period", "Period", "Comma")
    assert panel.stepLabel.text().startswith("X tries b2")
    app.do("Back")
    assert app.marks == {}


def test_the_search_view_by_mouse_and_its_switches(launch):
    app = launch(two_players=True)
    app.click("a1", "b2")
    app.do("Search")
    panel = app.window.panel.contents.searchPanel
    app.wait(lambda: panel.trace)
    pruned = panel.trace.nodes
    child = panel.tree.tree.children(0)[0]
    spot = panel.tree.tree.boxes[child].center() + panel.tree.origin
    QTest.mouseClick(panel.tree, Qt.MouseButton.LeftButton, pos=spot.toPoint())
    assert len(app.marks) == 3
    panel.pruneBox.click()
    app.wait(panel.pruneLabel.text)
    assert (panel.pruneLabel.text(), panel.trace.nodes > pruned) == (f"{pruned} with it", True)


def test_a_narrow_search_tree_is_indented_so_that_children_show(launch):
    app = launch()
    app.do("Search")
    tree = app.window.panel.contents.searchPanel.tree
    app.wait(lambda: tree.tree)
    for width in (600, 260):
        tree.setFixedWidth(width)
        assert len(tree.tree.boxes) == 10
        assert tree.tree.bounds.right() < width
        assert not any(a.intersects(b) for a, b in combinations(tree.tree.boxes.values(), 2))

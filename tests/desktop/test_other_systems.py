"""What differs on Windows and macOS, as far as it can be tried anywhere."""

from types import SimpleNamespace

from PyQt6.QtGui import QAction

from tictactoe.gui.common import announcer


def test_where_qt_forwards_only_names_the_news_is_put_in_front_of_one(launch, monkeypatch):
    monkeypatch.setattr(announcer, "BY_NAME", True)
    app = launch()
    app.press("Return")
    app.wait_for_reply()
    spoken = app.cell("b2").accessibleName()
    assert spoken.startswith("Momo played")
    assert spoken.endswith("b2, X")
    app.press("Left")
    assert app.cell("b2").accessibleName() == "b2, X"


def test_macos_keeps_its_own_keys_and_moves_only_the_right_entries(launch, monkeypatch):
    monkeypatch.setattr("tictactoe.gui.actions.sys", SimpleNamespace(platform="darwin"))
    actions = [a for a in launch().window.findChildren(QAction) if a.objectName()]
    keys = [keys.toString() for action in actions for keys in action.shortcuts()]
    assert not {"Ctrl+H", "Ctrl+M"} & set(keys)
    assert len(keys) == len(set(keys))
    roles = {a.objectName(): a.menuRole().name for a in actions if a.menuRole().name != "NoRole"}
    assert roles == {
        "actionAbout": "AboutRole",
        "actionQuit": "QuitRole",
        "actionSettings": "PreferencesRole",
    }

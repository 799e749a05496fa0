import pytest
from PyQt6.QtCore import QMimeData, QPointF, Qt, QUrl
from PyQt6.QtGui import QDropEvent
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QFileDialog

import tictactoe
from tictactoe import paths
from tictactoe.level import Level
from tictactoe.storage import settings_file
from tictactoe.storage.settings import Settings


def test_cancel_changes_nothing(launch):
    app = launch()
    app.replay("b2 a1")
    app.settings(accept=False, level="best", theme="dark")
    app.choose_game("gomoku", accept=False)
    assert (app.moves, settings_file.load()) == ("b2 a1", Settings())


def test_choices_apply_and_persist_but_flags_do_not(launch):
    app = launch(level=Level.EASY)
    app.choose_game(width=7, height=4, length=4, first="computer")
    app.wait_for_reply()
    assert (list(app.marks.values()), app.cell("g4") is not None) == (["X"], True)
    assert settings_file.load() == Settings(game="7x4k4", first="computer")
    app.do("Undo")
    assert (app.referee.game.record.variant.name, settings_file.load()) == ("classic", Settings())


def test_an_impossible_size_cannot_be_chosen(launch):
    app = launch(two_players=True)
    app.choose_game(width=9, length=8, height=4)
    app.choose_game(width=3)
    assert app.referee.game.record.variant.name == "3x4k4"


@pytest.mark.parametrize(
    ("options", "shown", "best"),
    [
        ({"level": Level.BEST}, "level first look", "Unbeatable"),
        ({"level": Level.BEST, "game": "ultimate"}, "level first seconds", "Strongest"),
        ({"two_players": True, "game": "vanishing"}, "first", "Strongest"),
    ],
)
def test_the_settings_show_only_what_applies(options, shown, best, launch):
    dialog = launch(**options).dialog("Settings")
    boxes = {name: getattr(dialog, f"{name}Box") for name in ("level", "first", "seconds", "look")}
    assert [name for name, box in boxes.items() if box.isVisible()] == shown.split()
    assert dialog.levelBox.itemText(dialog.levelBox.findData("best")) == best


@pytest.mark.parametrize(
    "damage",
    [
        b"level=god\ngame=99x1k0\nseconds=nan\nanimation=maybe\nopponent=a, b",
        b"level=@Variant(\\0\\0\\0\\x7f)\n[window]\ngeometry=7\npanels=@ByteArray(junk)",
        b"\xff\xfe\x00garbage",
    ],
)
@pytest.mark.qt_log_ignore("QVariant", extend=True)
def test_a_damaged_setting_falls_back_and_spoils_no_other(damage, launch):
    paths.settings_file().parent.mkdir(parents=True)
    paths.settings_file().write_bytes(b"[General]\ntheme=dark\n" + damage)
    assert launch().referee.settings == Settings(theme="dark")


def test_the_sheet_and_the_rules_by_keyboard(launch):
    app = launch()
    sheet = app.dialog("ChooseGame")
    QTest.keyClick(sheet.variantList, Qt.Key.Key_End)
    QTest.keyClick(sheet.variantList, Qt.Key.Key_Return)
    assert app.referee.game.record.variant.name == "misere"
    assert "line of three loses" in app.dialog("Rules").card.ruleLabel.text()


def test_about_and_shortcuts(launch):
    app = launch()
    about = app.dialog("About")
    assert tictactoe.__version__ in about.text()
    assert "GPL" in about.informativeText()
    about.close()
    keys = app.dialog("Shortcuts").shortcutList
    assert keys.findItems("Ctrl+H", Qt.MatchFlag.MatchExactly)[0].text(1) == "Hint"


def test_games_are_listed_reopened_and_deleted(launch):
    app = launch()
    for cell in ("a1", "b2"):
        app.click(cell)
        app.do("Resign")
        app.do("New")
    games = app.library()
    table = games.gameList.model()
    row = [table.index(0, column).data() for column in (1, 2, 3, 5)]
    assert (table.rowCount(), row) == (2, ["Classic", "You", "Computer (Medium)", "Resigned"])
    games.deleteButton.click()
    app.answer("Delete")
    app.wait(lambda: table.rowCount() == 1)
    games.openButton.click()
    assert app.marks == {"a1": "X"}


def test_save_open_recent_and_drop(launch, tmp_path, monkeypatch):
    app = launch(two_players=True, game="gomoku")
    app.click("h8", "i9")
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a&b"), "SGF (*.sgf)")
    )
    app.do("Save")
    saved = tmp_path / "a&b.sgf"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(saved), ""))

    def from_recent():
        app.window.recentMenu.aboutToShow.emit()
        (action,) = app.window.recentMenu.actions()
        action.trigger()

    def by_dropping():
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(saved))])
        buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))

    for way in (lambda: app.do("Open"), from_recent, by_dropping):
        app.do("New")
        assert app.moves == ""
        way()
        assert app.moves == "h8 i9"


def test_copy_and_paste(launch):
    app = launch()
    app.paste('[X "<b>Ann</b>"]\n[Mood "fine"]\nB2, A1; C3')
    assert (app.marks, app.model.thinking) == ({"b2": "X", "a1": "O", "c3": "X"}, False)
    app.do("CopyGame")
    assert '[Mood "fine"]\n\n1. b2 a1 2. c3' in QApplication.clipboard().text()
    app.do("CopyPicture")
    assert QApplication.clipboard().image().width() == 900
    app.paste("b2 <i>zz</i>")
    assert app.moves == "b2 a1 c3"
    assert '"<i>zz</i>" is not a cell' in app.notice

"""Names, levels and bots, chosen on a player's card."""

import psutil
from PyQt6.QtCore import Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QFileDialog, QMessageBox

from tests.playing import X_WINS, stored
from tictactoe.gui import model
from tictactoe.gui.desktop import settings_store


def name(app, mark, text):
    app.seat(mark, "Change the name…")
    dialog = QApplication.activeModalWidget()
    dialog.setTextValue(text)
    QTest.keyClick(dialog, Qt.Key.Key_Return)


def bots():
    return [child for child in psutil.Process().children() if child.status() != "zombie"]


def test_a_new_level_is_two_clicks_away(launch):
    app = launch()
    app.seat("o", "Computer (Hard)")
    assert (app.referee.record.seats.o.level, settings_store.load().level) == ("hard", "hard")


def test_names_are_shown_remembered_filtered_and_written(launch):
    app = launch()
    app.seat("o", "A person")
    name(app, "x", "Ann")
    name(app, "o", "Ölaf, <b>")
    with app.qtbot.waitSignal(app.model.personWon):
        app.click(*X_WINS.split())
    assert app.status == "Ann wins!"
    app.do("CopyGame")
    assert '[X "Ann"]\n[O "Ölaf, <b>"]' in QApplication.clipboard().text()
    games = app.dialog("Games")
    assert not games.previewLabel.pixmap().isNull()
    for typed, count in (("öl", 1), ("Bob", 0)):
        games.nameFilter.setText(typed)
        assert games.gameList.model().rowCount() == count
    games.close()
    assert settings_store.load().their_name == "Ölaf, <b>"


def test_two_computers_are_watched_paused_and_stepped(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 600_000)
    app.seat("x", "Computer (Easy)")
    app.buttons["Pause"].click()
    for moves in (1, 2):
        app.buttons["Step"].click()
        app.wait_for_reply()
        assert (len(app.marks), app.model.thinking) == (moves, False)
    app.seat("o", "Computer (Hard)")
    assert not app.model.thinking
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 0)
    app.buttons["Go on"].click()
    app.wait(lambda: app.referee.record.result)
    assert (stored(app.referee), settings_store.load().stand_in) == ([], "")


def test_a_new_bot_plays_is_edited_prints_forfeits_and_ends_with_the_window(
    launch, tmp_path, monkeypatch
):
    app, bot, before = launch(), tmp_path / "mine.py", bots()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(bot), ""))
    app.seat("o", "Bots", "New bot…")
    assert "your rights" in app.window.noticeLabel.text()
    app.click("b2")
    app.wait_for_reply()
    assert app.status.startswith("mine.py played")
    app.seat("o", "Bots", "Copy the command for a match")
    command = QApplication.clipboard().text().replace("'", "").replace('"', "")
    assert command == f"tictactoe match {bot} medium --game classic"
    bot.write_text("def choose_move(position):\n    print('thinking')\n    return 1 / 0\n")
    app.do("New")
    app.click("b2")
    app.wait_for_reply()
    assert (app.status, "line 3" in app.window.noticeLabel.text()) == (
        "O forfeited. You win!",
        True,
    )
    assert "mine.py —\nthinking" in app.window.panel.contents.outputView.toPlainText()
    bot.write_text("def choose_move(position):\n    print('stuck')\n    while True: pass\n")
    app.do("New")
    app.click("b2")
    app.wait(lambda: "stuck" in "".join(app.model.output.lines))
    app.window.close()
    assert bots() == before


def test_a_chosen_bot_is_run_only_once_the_user_has_agreed(launch, tmp_path, monkeypatch):
    app, bot = launch(), tmp_path / "theirs.py"
    bot.write_text("def choose_move(position):\n    return position.legal_moves[0]\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(bot), ""))
    for answer, seated in (("Cancel", ""), ("Yes", str(bot))):
        app.seat("o", "Bots", "Choose a bot…")
        box = QApplication.activeModalWidget()
        assert "your rights" in box.informativeText()
        box.button(QMessageBox.StandardButton[answer]).click()
        assert app.referee.record.seats.o.bot == seated


def test_the_picker_has_one_tile_for_five_in_a_row(launch):
    app = launch()
    picker = app.dialog("ChooseGame")
    assert (picker.gameList.count(), picker.ruleRow.isVisible()) == (8, False)
    picker.gameList.setCurrentRow(4)
    picker.ruleBox.setCurrentIndex(picker.ruleBox.findData("renju"))
    picker.accept()
    assert app.referee.record.variant.name == "renju"


def test_a_game_can_begin_from_a_level_opening(launch):
    app = launch(game="gomoku", opening=True)
    app.wait(lambda: app.marks and not app.model.thinking)
    assert (len(app.marks) >= 3, stored(app.referee)) == (True, [])
    assert app.status.endswith("Your turn.")

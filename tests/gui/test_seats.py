"""People, levels and bots: on a player's card, the chip and the People dialog."""

import psutil
from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication, QFileDialog, QMessageBox

from tests.playing import X_WINS, stored
from tictactoe.gui import game_model
from tictactoe.storage import settings_file


def bots():
    return [child for child in psutil.Process().children() if child.status() != "zombie"]


def test_a_new_level_is_two_clicks_away(launch):
    app = launch()
    app.seat("o", "Computer (Hard)")
    assert (app.referee.game.seats.o.level, settings_file.load().level) == ("hard", "hard")


def test_two_computers_are_watched_paused_and_stepped(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 600_000)
    app.seat("x", "Computer (Easy)")
    app.buttons["Pause"].click()
    for moves in (1, 2):
        app.buttons["Step"].click()
        app.wait_for_reply()
        assert (len(app.marks), app.model.thinking) == (moves, False)
    app.seat("o", "Computer (Hard)")
    assert not app.model.thinking
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 0)
    app.buttons["Go on"].click()
    app.wait(lambda: app.referee.game.record.result)
    assert (stored(app.referee), settings_file.load().opponent) == ([], "computer")


def test_a_new_bot_plays_is_edited_prints_forfeits_and_ends_with_the_window(
    launch, tmp_path, monkeypatch
):
    app, bot, before = launch(), tmp_path / "mine.py", bots()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(bot), ""))
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().newButton.click())
    app.seat("o", "Choose a bot…")
    app.click("b2")
    app.wait_for_reply()
    assert app.status.startswith("mine.py played")
    app.seat("o", "Copy the command for a match")
    command = QApplication.clipboard().text().replace("'", "").replace('"', "")
    assert command == f"tictactoe match {bot} medium --game classic"
    bot.write_text("def choose_move(position):\n    print('thinking')\n    return 1 / 0\n")
    app.do("New")
    app.click("b2")
    app.wait_for_reply()
    assert (app.status, "line 3" in app.notice) == (
        "O forfeited. You win!",
        True,
    )
    assert "mine.py —\nthinking" in app.window.lab_page().bots.outputView.toPlainText()
    bot.write_text("def choose_move(position):\n    print('stuck')\n    while True: pass\n")
    app.do("New")
    app.click("b2")
    app.wait(lambda: "stuck" in "".join(app.model.output.lines))
    app.window.close()
    assert bots() == before


def test_a_game_can_begin_from_a_balanced_opening(launch):
    app = launch(game="gomoku", opening=True)
    app.wait(lambda: app.marks and not app.model.thinking)
    assert (len(app.marks) >= 3, stored(app.referee)) == (True, [])
    assert app.status.endswith("Your turn.")


def with_two_people(app):
    app.seat("x", "Change the name…")
    app.type_name("Mia")
    people = app.dialog("People")
    people.addButton.click()
    app.type_name("Ölaf, <b>")
    people.close()
    return app


def test_names_are_shown_remembered_found_and_written(launch):
    app = with_two_people(launch())
    app.seat("o", "Ölaf, <b>")
    app.click(*X_WINS.split())
    assert app.status == "Mia wins!"
    app.do("CopyGame")
    assert '[X "Mia"]\n[O "Ölaf, <b>"]' in QApplication.clipboard().text()
    games = app.library()
    assert not games.previewLabel.pixmap().isNull()
    for typed, count in (("öl", 1), ("Bob", 0)):
        games.textFilter.setText(typed)
        assert games.gameList.model().rowCount() == count
    games.close()
    app.do("New")
    app.window.close()
    cards = launch().window.playSide.cards.values()
    assert [(card.facts.name, card.facts.wins) for card in cards] == [("Ölaf, <b>", 0), ("Mia", 1)]


def test_the_chip_appears_with_a_second_person_and_hands_over_in_two_clicks(launch):
    app = launch()
    chip = app.window.header.chip
    assert not chip.isVisible()
    with_two_people(app).replay("a1 b1")
    app.seat("o", "Computer (Easy)")
    app.do("Learn")
    app.window.learn_page().todayList.tileChosen.emit(0)
    app.click("c3")
    for name, steps, moves, level in (("Ölaf, <b>", 0, "", "medium"), ("Mia", 1, "a1 b1", "easy")):
        app.do("Learn")
        chip.click()
        app.pick(name)
        assert app.window.learn_page().pathLabel.text() == f"First steps: {steps} of 20"
        app.do("Play")
        assert (app.moves, app.referee.game.seats.o.level) == (moves, level)
        app.wait(chip.isVisible)


def test_a_name_that_is_taken_is_refused_where_it_was_typed(launch):
    app = with_two_people(launch())
    app.seat("o", "Someone new…")
    app.type_name(" mia ")
    dialog = QApplication.activeModalWidget()
    assert dialog.problemLabel.text() == "There is already someone called mia."
    dialog.close()


def test_removing_a_person_asks_first_and_leaves_their_games_under_their_name(launch):
    app = with_two_people(launch())
    app.replay(X_WINS)
    people = app.dialog("People")
    for answer, left in (("Cancel", 2), ("Yes", 1)):
        people.removeButton.click()
        QApplication.activeModalWidget().button(QMessageBox.StandardButton[answer]).click()
        assert people.peopleList.count() == left
    people.close()
    assert (app.referee.person.name, app.marks) == ("Ölaf, <b>", {})
    table = app.library().gameList.model()
    assert [table.index(0, column).data() for column in (2, 4)] == ["Mia", "Mia won"]

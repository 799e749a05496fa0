"""People, levels and bots: on the players' cards, the sheet and the People dialog."""

import psutil
from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication, QFileDialog

from tests.gui.driver import rows
from tests.playing import X_WINS, stored
from tictactoe.gui import game_model
from tictactoe.storage import settings_file


def bots():
    return [child for child in psutil.Process().children() if child.status() != "zombie"]


def test_the_opponents_card_changes_the_level_at_once_and_any_other_player_begins_a_game(launch):
    app = launch()
    app.replay("b2 a1")
    for row, moves in ((3, "b2 a1"), (5, "")):
        app.window.oCard.click()
        sheet = QApplication.activeModalWidget()
        sheet.opponentList.setCurrentRow(row)
        sheet.accept()
        assert (app.moves, settings_file.load().level) == (moves, "hard")
    assert stored(app.referee) == ["b2 a1"]


def test_a_name_and_a_picture_are_offered_once_after_the_first_finished_game(launch):
    app = launch(two_players=True)
    app.click(*X_WINS.split()[:-1])
    assert app.notice == ""
    app.click("a3")
    app.take_offer("Yes, please")
    QApplication.activeModalWidget().pictureList.setCurrentRow(1)
    app.type_name("Mia")
    app.do("New")
    app.click(*X_WINS.split())
    assert app.notice == ""
    app.window.close()
    assert launch().model.person[1::3] == ("Mia", "panda")


def test_two_computers_are_watched_paused_and_stepped(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 600_000)
    app.choose_game(you="easy")
    app.buttons["Pause"].click()
    for moves in (1, 2):
        app.buttons["Step"].click()
        app.wait_for_reply()
        assert (len(app.marks), app.model.thinking) == (moves, False)
    app.settings(level="hard")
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
    sheet = app.dialog("ChooseGame")
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().newButton.click())
    sheet.botButton.click()
    sheet.accept()
    app.click("b2")
    app.wait_for_reply()
    assert app.status.startswith("mine.py played")
    bot.write_text("def choose_move(position):\n    print('thinking')\n    return 1 / 0\n")
    app.do("New")
    app.click("b2")
    app.wait_for_reply()
    assert (app.status, "line 3" in app.notice) == (
        "O forfeited. You win!",
        True,
    )
    assert "mine.py: thinking" in app.window.lab_page().bots.outputView.toPlainText()
    bot.write_text("def choose_move(position):\n    print('stuck')\n    while True: pass\n")
    app.do("New")
    app.click("b2")
    app.wait(lambda: "stuck" in "".join(app.model.bot_lines))
    app.window.close()
    assert bots() == before


def test_a_game_can_begin_from_a_balanced_opening(launch):
    app = launch(game="gomoku", opening=True)
    app.wait(lambda: app.marks and not app.model.thinking)
    assert (len(app.marks) >= 3, stored(app.referee)) == (True, [])
    assert app.status.endswith("Your turn.")


def with_two_people(app):
    app.hand_over("My name and picture…")
    app.type_name("Mia")
    people = app.dialog("People")
    people.addButton.click()
    app.type_name("Ölaf, <b>")
    people.close()
    return app


def test_names_are_shown_remembered_found_and_written(launch):
    app = with_two_people(launch())
    app.choose_game(opponent=app.model.people.all[1].seat.key)
    app.click(*X_WINS.split())
    assert app.status.startswith("Mia wins!")
    app.do("CopyGame")
    assert '[X "Mia"]\n[O "Ölaf, <b>"]' in QApplication.clipboard().text()
    games = app.library()
    assert not games.previewLabel.pixmap().isNull()
    for typed, count in (("öl", 1), ("Bob", 0)):
        app.filter(games, text=typed)
        assert games.gameList.model().rowCount() == count
    games.close()
    app.do("New")
    app.window.close()
    cards = launch().window.playSide.cards.values()
    assert [(card.nameLabel.text(), card.winsLabel.text()) for card in cards] == [
        ("Ölaf, <b>", "0"),
        ("Mia", "1"),
    ]


def test_each_person_has_their_own_game_level_path_and_library(launch):
    app = with_two_people(launch())
    app.replay("a1 b1")
    app.choose_game(opponent="easy")
    app.do("Learn")
    app.press("Return")
    app.click("c3")
    for name, steps, moves, level in (("Ölaf, <b>", 0, "", "medium"), ("Mia", 1, "a1 b1", "easy")):
        app.do("Learn")
        app.window.learn_page().personButton.click()
        app.pick(name)
        assert app.window.learn_page().stepsLabel.text() == f"{steps} of 35 steps"
        app.do("Play")
        assert (app.moves, app.referee.game.seats.o.level) == (moves, level)
        library = app.library()
        assert len(rows(library.gameList)) == steps
        library.close()
    app.hand_over("Someone new…")
    app.type_name("Bo")
    assert (app.model.person.name, app.moves) == ("Bo", "")


def test_a_name_that_is_taken_is_refused_where_it_was_typed(launch):
    app = with_two_people(launch())
    app.hand_over("Someone new…")
    app.type_name(" mia ")
    dialog = QApplication.activeModalWidget()
    assert dialog.problemLabel.text() == "There is already someone called mia."
    dialog.close()


def test_removing_a_person_asks_first_and_leaves_their_games_under_their_name(launch):
    app = with_two_people(launch())
    app.replay(X_WINS)
    people = app.dialog("People")
    for answer, left in (("Cancel", 2), ("Remove", 1)):
        people.removeButton.click()
        app.answer(answer)
        assert people.peopleList.count() == left
    people.close()
    assert (app.referee.person.name, app.marks) == ("Ölaf, <b>", {})
    table = app.library(whose="EVERYONES").gameList.model()
    assert [table.index(0, column).data() for column in (2, 5)] == ["Mia", "Mia won"]

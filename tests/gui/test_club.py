"""Opening rules, clocks, files of many games and opening books, in the window."""

import pytest
from PyQt6.QtCore import QPoint
from PyQt6.QtGui import QContextMenuEvent
from PyQt6.QtWidgets import QApplication

from tests.cases import DATA
from tests.formats.reading import outline
from tests.gui.driver import rows
from tictactoe import referee
from tictactoe.game.clock import Clock
from tictactoe.level import Level
from tictactoe.rules import Mark
from tictactoe.storage.search import Filter


def test_their_controls_are_folded_away(launch):
    app = launch()
    sheet = app.dialog("ChooseGame")
    assert not (sheet.ruleBox.isVisible() or sheet.minutesBox.isVisible())
    sheet.moreButton.click()
    assert (sheet.ruleBox.isVisible(), sheet.minutesBox.isVisible()) == (False, True)
    sheet.reject()
    assert app.window.xCard.detailLabel.text() == "to move"


def test_two_people_play_soosyrv_by_clicks_and_buttons(launch):
    app = launch(two_players=True)
    app.choose_game("renju", first="human", rule="soosyrv-8")
    assert "first stone on h8" in app.status
    app.click("h8", "a1")
    assert "too far from the centre" in app.status
    assert len(app.overlay.regions[0]) == 8
    app.click("h9", "h6")
    assert ("Zuisei" in app.status, list(app.buttons)) == (True, ["Black", "White"])
    app.buttons["Black"].click()
    app.click("h5")
    app.buttons["2"].click()
    app.buttons["Black"].click()
    app.click("g7", "i7")
    assert "mirror image" in app.status
    app.click("g8")
    assert "on offer" in app.cell("g8").accessibleName()
    app.click("g7", "a1")
    assert (app.moves, app.model.game.your_side) == ("h8 h9 h6 h5 g7 a1", "o")


def test_the_computer_chooses_a_colour_and_the_sentence_says_which_is_yours(launch):
    app = launch(game="gomoku", level=Level.EASY)
    app.choose_game(rule="swap2")
    app.click("h8", "a1", "h9")
    app.wait_for_reply()
    assert "you are White" in app.status


def test_a_clock_shows_on_the_cards_stops_in_study_and_ends_the_game(launch, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(referee, "awake_seconds", lambda: now[0])
    app = launch(two_players=True)
    app.choose_game(first="human", minutes=1, increment=2)
    assert app.model.game.options.clock == Clock(60, 2)
    cards = app.window.playSide.cards
    app.click("b2")
    now[0] += 15
    app.wait(lambda: cards[Mark.O].accessibleDescription() == "0:45 left")
    app.do("Study")
    now[0] += 500
    app.do("Play")
    assert [card.accessibleDescription() for card in cards.values()] == ["1:02 left", "0:45 left"]
    now[0] += 45
    app.wait(lambda: "O ran out of time." in app.status)
    assert app.referee.score.wins == 1


@pytest.mark.parametrize(
    "go_on", [lambda app: app.buttons["Go on"].click(), lambda a: a.click("a1")]
)
def test_a_resumed_clock_waits_for_the_user(launch, go_on):
    first = launch(two_players=True, clock=Clock(600))
    first.click("b2")
    first.window.close()
    app = launch()
    assert "The clock is stopped." in app.status
    go_on(app)
    assert "stopped" not in app.status


def stored(app):
    return [app.model.library.open(game_id) for game_id in app.model.library.find(Filter())]


def test_a_file_of_many_games_opens_as_a_list(launch):
    app = launch()
    app.window.transfers.open_file(str(DATA / "files" / "collection.sgf"))
    dialog = QApplication.activeModalWidget()
    assert dialog.fileGameList.model().rowCount() == 3
    dialog.textFilter.setText("game 2")
    dialog.openButton.click()
    assert (app.place, app.moves, len(stored(app))) == ("Study", "h8 h7", 1)


def test_all_games_go_into_the_library_and_are_found_there(launch):
    app = launch()
    games = [f"(;GM[4]RU[Renju]GN[Game {n}];B[hh]C[{'rare' * (n < 2)}])" for n in range(9)]
    app.paste("".join([*games, "(;GM[4];B[zz])"]))
    dialog = QApplication.activeModalWidget()
    dialog.fileGameList.setCurrentIndex(dialog.fileGameList.model().index(9, 0))
    dialog.openButton.click()
    assert dialog.messageLabel.text().startswith("Game 10: ")
    dialog.importButton.click()
    app.wait(dialog.importButton.isEnabled)
    assert "library: 9. There already: 0. Damaged, and left out: 1." in dialog.messageLabel.text()
    dialog.reject()
    library = app.library(text="rare")
    assert library.messageLabel.text().endswith("Imported games are under All games.")
    app.filter(library, whose="EVERYONES")
    assert [row[4] for row in rows(library.gameList)] == ["Game 1", "Game 0"]
    assert library.openButton.isEnabled()


def test_labels_and_next_moves_are_shown_edited_and_kept(launch):
    app = launch()
    app.paste("(;GM[4]RU[Renju];B[hh]LB[hg:A](;W[hg])(;W[ig]))")
    app.do("Earlier")
    assert app.cell("h9").accessibleName().endswith("a stored move, A")
    assert app.window.board.grid.names(app.overlay.stored) == ("h9", "i9")

    def menu(cell, entry):
        spot = app.cell(cell).geometry().center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, QPoint())
        QApplication.sendEvent(app.window.board, event)
        app.pick(entry)

    menu("h9", "Clear")
    menu("h8", "Triangle")
    menu("i9", "Label…")
    QApplication.activeModalWidget().setTextValue("必")
    QApplication.activeModalWidget().accept()
    (study,) = stored(app)
    assert study.record.tree.children[0].markup == ((98, "label", "必"), (112, "triangle", ""))
    app.click("i9")
    assert (app.path, stored(app)[0].record.tree.size) == ("h8 i9", 3)


@pytest.mark.parametrize(("tried", "books_move"), [("h8 h9 f6", "e5"), ("j6 h9 h8", "k5")])
def test_stones_stay_where_they_are_put_and_the_book_follows_them(launch, tried, books_move):
    app = launch()
    app.paste("(;GM[4]RU[Renju];B[hh];W[hg];B[jj]LB[kk:A]C[Sharp];W[kk])")
    app.do("First")
    app.click(*tried.split())
    assert (app.path, app.status.endswith("Sharp")) == (tried, True)
    assert app.cell(books_move).accessibleName().endswith("a stored move, A")


def test_details_and_the_rule_can_be_corrected(launch):
    app = launch()
    app.paste("(;GM[4];B[ao];W[ag];B[bo];W[cg];B[co];W[eg];B[eo];W[gg];B[fo];W[ig];B[do])")
    assert "read as gomoku" in app.notice
    dialog = app.dialog("Details")
    dialog.titleEdit.setText("Six")
    dialog.xEdit.setText("Ann")
    dialog.ruleBox.setCurrentIndex(dialog.ruleBox.findData("renju"))
    dialog.accept()
    (study,) = stored(app)
    assert (study.title, study.record.names[0], study.record.variant.name) == (
        "Six",
        "Ann",
        "renju",
    )
    assert (len(study.record.moves), "dropped: 1." in app.notice) == (10, True)
    app.do("Undo")
    assert (len(stored(app)[0].record.moves), stored(app)[0].title) == (11, "")


def test_a_played_game_gets_a_title_and_keeps_its_players(launch):
    app = launch(two_players=True)
    app.click("b2")
    app.do("Study")
    dialog = app.dialog("Details")
    assert not (dialog.xEdit.isVisible() or dialog.resultBox.isVisible())
    dialog.titleEdit.setText("Final")
    dialog.accept()
    app.do("Play")
    app.click("a1")
    (entry,) = app.model.library.entries(app.model.library.find(Filter()))
    assert (entry.title, entry.moves) == ("Final", "b2 a1")


def test_a_problem_opens_at_its_start_and_its_set_up_can_be_corrected(launch):
    app = launch()
    app.window.transfers.open_file(str(DATA / "files" / "problem.sgf"))
    before = app.study.editor.record
    assert app.path == ""
    for cell in ("c2", "k12"):
        app.do("SetUp")
        app.click(cell)
        app.buttons["Study it"].click()
        (study,) = stored(app)
        assert (study.record.start.at(cell), study.record.start.to_move) == ("x", "x")
        assert (study.record.tree == before.tree) == (cell == "c2")
    assert study.record.tree.comment == "Black to play and win"
    assert outline(study.record).endswith("l8{Wrong}(k8)")

"""The explorer beside the board, and the library as a database."""

import pytest
from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QApplication

from tests.gui.driver import rows
from tests.playing import stored
from tictactoe.storage.search import Filter

GAMES = """
(;GM[4]RU[Renju]PB[Ann Lee]PW[Bob]RE[B+R]DT[2011-04-02]EV[Spring Cup]
;B[hh];W[hg];B[ig]C[Kagetsu trap];W[gi])
(;GM[4]RU[Renju]PB[Bob]PW[Ann Lee]RE[W+R]DT[2009-01-05]EV[Winter Cup];B[hh];W[gh];B[gg];W[aa])
(;GM[4]RU[Renju]PB[Cy]PW[Bob]RE[0]DT[2015-07-07]EV[Open];B[hh];W[ig])
"""


@pytest.fixture
def app(launch, tmp_path):
    app = launch(game="renju")
    (file := tmp_path / "club.sgf").write_text(GAMES)
    app.window.transfers.open_file(str(file))
    dialog = QApplication.activeModalWidget()
    dialog.importButton.click()
    app.wait(dialog.importButton.isEnabled)
    dialog.reject()
    return app


def explore(app, *moves):
    app.do("Study")
    app.window.study_side().tabs.setCurrentIndex(1)
    app.click(*moves)
    app.wait(lambda: not app.model.library_worker.busy)
    return app.window.study_side().explorer


def test_moves_are_counted_in_any_mirror_and_shown_as_the_board_lies(app):
    explorer = explore(app, "h8")
    assert rows(explorer.nextMoves) == [
        ["h9", "2", "", "Black won 1, drawn 0, White won 1"],
        ["i9", "1", "", "Black won 0, drawn 1, White won 0"],
    ]
    explore(app, "h7")
    assert ([row[:2] for row in rows(explorer.nextMoves)], len(rows(explorer.positionGames))) == (
        [["i7", "2"]],
        2,
    )
    explorer.nextMoves.itemClicked.emit(explorer.nextMoves.topLevelItem(0), 0)
    assert app.path == "h8 h7 i7"


def test_what_is_only_being_tried_is_not_counted_as_a_game(app):
    explorer = explore(app, "h8", "h7")
    app.do("Earlier")
    explore(app)
    assert rows(explorer.nextMoves)[0][:3] == ["h7", "2", "in the tree"]
    assert len(rows(explorer.positionGames)) == 3


def test_a_game_opens_at_this_position_turned_to_fit_and_there_is_a_way_back(app):
    explorer = explore(app, "h8", "h7", "g7")
    explorer.positionGames.selectRow(1)
    explorer.positionGames.activated.emit(explorer.positionGames.currentIndex())
    assert (app.path, app.moves, "turned" in app.notice) == ("h8 h7 g7", "h8 h7 g7 i9", True)
    assert app.study.node.comment == "Kagetsu trap"
    app.window.study_side().lastButton.click()
    assert (app.moves, len(stored(app.referee))) == ("h8 h7 g7", 4)


def test_the_explorer_follows_the_librarys_search(app):
    app.library(text="lee ann", result="AS_O").close()
    explorer = explore(app, "h8")
    assert [row[:2] for row in rows(explorer.nextMoves)] == [["h9", "1"]]
    assert explorer.textFilter.text() == "lee ann"


@pytest.mark.parametrize(("text", "found"), [("An Le", 2), ('"An Le"', 0), ('"ann lee" cup', 2)])
def test_a_phrase_in_quotation_marks_is_whole_words(text, found, app):
    assert len(rows(app.library(text=text, whose="EVERYONES").gameList)) == found


def test_notes_on_a_turned_copy_do_not_count_its_game_twice(app):
    explorer = explore(app, "h8", "h7", "g7")
    explorer.positionGames.selectRow(1)
    explorer.positionGames.activated.emit(explorer.positionGames.currentIndex())
    app.study.set_comment("Remember this.")
    following = app.referee.library.continuations(app.study.editor.cursor.position, Filter())
    assert [each.games for each in following] == [1, 1]


def test_the_library_sorts_by_any_column_and_opens_a_comment_at_its_move(app):
    library = app.library(whose="EVERYONES")
    for column in range(7):
        library.gameList.header.setSortIndicator(column, Qt.SortOrder.AscendingOrder)
        app.filter(library)
        shown = [row[column] for row in rows(library.gameList)]
        assert len(shown) == 3 and (shown == sorted(shown) or column == 5)
    app.filter(library, text="trap cup")
    library.openButton.click()
    assert app.path == "h8 h9 i9"


@pytest.mark.parametrize("at_once", [1, 1000])
def test_imported_games_are_removed_together_and_ones_own_stay(at_once, app, monkeypatch):
    monkeypatch.setattr("tictactoe.gui.study.library._DELETED_AT_ONCE", at_once)
    app.replay("a1 b1")
    library = app.library()
    assert len(rows(library.gameList)) == 1
    app.filter(library, whose="IMPORTED club.sgf")
    library.removeButton.click()
    app.answer("Delete")
    app.wait(lambda: len(rows(library.gameList)) == 1)
    assert stored(app.referee) == ["a1 b1"]


def test_the_opening_rule_of_a_study_keeps_its_stones_from_being_graded(launch):
    app = launch()
    app.paste('[Game "renju"] h8 h9 h6 a1 o15 g7')
    dialog = app.dialog("Details")
    dialog.openingBox.setCurrentText("soosyrv-8")
    dialog.accept()
    app.review()
    assert [n for n, move in app.study.reviewer.moves.items() if move.chosen] == [6]

"""Open shows the file, and Save keeps the rest."""

import shutil
from pathlib import Path

import pytest
from PyQt6.QtWidgets import QApplication

from tests.cases import DATA
from tests.playing import stored
from tictactoe.formats.files import Collection


@pytest.fixture
def three(tmp_path):
    return Path(shutil.copyfile(DATA / "files" / "three-games.sgf", tmp_path / "three.sgf"))


def open_second_and_edit(app, file):
    app.window.transfers.open_file(str(file))
    dialog = QApplication.activeModalWidget()
    dialog.fileGameList.selectRow(1)
    dialog.openButton.click()
    app.click("a1")
    return app.moves


def games_in(file):
    records = (game.read(None).record for game in Collection.of_file(str(file)).games)
    return [" ".join(record.variant.grid.names(record.tree.mainline())) for record in records]


@pytest.mark.parametrize("answer", ["Replace game 2", "Add to the file", "Replace all 3", "Cancel"])
def test_saving_over_several_games_asks(answer, launch, three):
    app, (first, second, third) = launch(), games_in(three)
    open_second_and_edit(app, three)
    edited = f"{second} a1"
    app.window.transfers.save_file(three)
    app.answer(answer)
    assert (
        games_in(three)
        == {
            "Replace game 2": [first, edited, third],
            "Add to the file": [first, second, third, edited],
            "Replace all 3": [edited],
            "Cancel": [first, second, third],
        }[answer]
    )


def test_the_game_is_found_again_in_its_file_until_someone_else_changes_it(launch, three):
    app = launch()
    open_second_and_edit(app, three)
    for cell in ("b1", "c1"):
        app.click(cell)
        app.window.transfers.save_file(three)
        app.answer("Replace game 2")
    assert [moves.endswith("a1 b1 c1") for moves in games_in(three)] == [False, True, False]
    shutil.copyfile(DATA / "files" / "collection.sgf", three)
    app.window.transfers.save_file(three)
    app.wait(QApplication.activeModalWidget)
    labels = {button.text() for button in QApplication.activeModalWidget().buttons()}
    assert labels == {"Add to the file", "Replace all 3", "Cancel"}


def test_what_is_saved_is_the_game_that_was_on_show_when_save_was_chosen(launch, three):
    app, (first, second, third) = launch(), games_in(three)
    open_second_and_edit(app, three)
    app.window.transfers.save_file(three)
    app.window.transfers.show(Collection.of_text("b2"))
    app.answer("Replace game 2")
    assert games_in(three) == [first, f"{second} a1", third]


def test_the_game_is_found_again_in_its_file_after_a_restart(launch, three):
    app = launch()
    open_second_and_edit(app, three)
    app.window.transfers.save_file(three)
    app.answer("Add to the file")
    app.window.close()
    app = launch()
    app.places.study_stored(app.study.last_study)
    app.click("b1")
    app.window.transfers.save_file(three)
    app.answer("Replace game 4")
    assert [moves.endswith("a1 b1") for moves in games_in(three)] == [False, False, False, True]


def test_a_backup_opens_as_it_is_with_the_changed_study_one_click_away(launch, tmp_path):
    (file := tmp_path / "book.ttt").write_text("b2 a1 c3")
    app = launch()
    app.window.transfers.open_file(str(file))
    app.do("DeleteVariation")
    app.window.transfers.open_file(str(file))
    assert (app.moves, "changed study" in app.notice) == ("b2 a1 c3", True)
    app.take_offer("Open my study")
    assert (app.moves, stored(app.referee)) == ("b2 a1", ["b2 a1"])


@pytest.mark.parametrize("game", ["classic", "renju"])
def test_the_file_alone_decides_its_rule_and_the_others_are_offered(game, launch):
    app, book = launch(game=game), "(;GM[4];B[hh];W[hg])"
    app.paste(book)
    assert app.study.editor.record.variant.name == "gomoku"
    app.take_offer("Renju")
    app.click("a1")
    app.paste(book)
    app.take_offer("Open my study")
    assert (app.study.editor.record.variant.name, stored(app.referee)) == ("renju", ["h8 h9 a1"])


def test_a_position_that_is_set_up_to_study_is_kept_and_the_app_opens_where_it_was_left(launch):
    app = launch()
    app.do("SetUp")
    app.click("a1", "b3")
    app.buttons["Study it"].click()
    assert len(stored(app.referee)) == 1
    app.click("b2", "c3")
    app.do("Earlier")
    app.window.close()
    again = launch()
    again.desktop.resume()
    assert (again.place, again.path, len(again.marks)) == ("Study", "b2", 3)

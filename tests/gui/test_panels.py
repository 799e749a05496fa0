from PyQt6.QtCore import QPoint, Qt
from PyQt6.QtTest import QTest

import tictactoe
from tictactoe import engine
from tictactoe.gui import model
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach import advisor, overlays

BLUNDER_GAME = "a1 b2 c3 a3 c1 a2 b1"
FOUR_THREE = "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15"


def overlay(app):
    return app.window.board.scene.overlay


def names(app, cells):
    return sorted(app.referee.record.variant.grid.names(cells))


def test_a_hint_is_marked_explained_noted_and_then_cleared(launch):
    app = launch(two_players=True)
    assert app.window.panelDock.isHidden()
    app.click("a1", "b2", "a2")
    app.do("Hint")
    app.wait(lambda: overlay(app).suggested)
    assert app.status == "a3 blocks a line that X is about to finish."
    assert (names(app, *overlay(app).lines), app.referee.record.assisted) == (
        ["a1", "a2", "a3"],
        True,
    )
    app.click("a3")
    assert not overlay(app).suggested


def test_values_and_the_expected_line_follow_the_game(launch):
    app = launch(two_players=True)
    app.do("Values")
    app.do("Line")
    app.click("b2", "b1")
    app.wait(lambda: overlay(app).values)
    assert (len(overlay(app).values), len(overlay(app).expected)) == (7, 5)
    assert app.cell("a1").accessibleName() == "a1, empty, win in 3"
    app.do("Values")
    assert overlay(app).values is None


def test_on_a_big_board_a_few_estimates_show_and_never_while_the_computer_thinks(
    launch, monkeypatch
):
    app = launch(game="gomoku")
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 600_000)
    app.do("Values")
    app.wait(lambda: overlay(app).values)
    assert [value.value for value in overlay(app).values.values()] == ["unproven"] * 5
    assert app.status.endswith(", from −1 (lost) to +1 (won).")
    app.click("h8")
    assert not app.window.stage.advisor._analysing.busy
    assert not app.window.actionHint.isEnabled()


def test_review_goes_to_the_turning_point_and_try_again_leaves_the_game_alone(launch):
    app = launch()
    app.paste(BLUNDER_GAME)
    app.do("Review")
    app.wait(lambda: overlay(app).fault)
    coach = app.window.panel.contents.coachPanel
    assert (len(app.path.split()), names(app, overlay(app).suggested)) == (
        4,
        ["a2", "b1", "b3", "c2"],
    )
    assert coach.commentLabel.text().startswith("The game turned at move 4.")
    coach.tryAgainButton.click()
    assert (len(app.marks), coach.commentLabel.text()) == (3, "")
    app.click("c1")
    app.wait(lambda: "X's reply a3" in app.status)
    app.do("Hint")
    (hinted,) = names(app, overlay(app).suggested)
    assert hinted in app.status
    app.click(hinted)
    app.wait(lambda: app.status.startswith("Well done!"))
    app.buttons["Finish"].click()
    assert (app.moves, app.window.stage.aside) == (BLUNDER_GAME, False)


def test_a_mended_mistake_can_be_played_on_as_a_new_game(launch):
    app = launch()
    app.paste(BLUNDER_GAME)
    app.do("Review")
    app.wait(lambda: overlay(app).fault)
    app.window.panel.contents.coachPanel.tryAgainButton.click()
    app.click("a2")
    app.wait(lambda: app.status.startswith("Well done!"))
    app.buttons["Play from here"].click()
    app.wait_for_reply()
    assert app.moves.split()[:4] == [*BLUNDER_GAME.split()[:3], "a2"]
    assert (app.referee.record.seats.you, len(app.moves.split())) == ("o", 5)


def test_the_panels_follow_the_mistake_that_is_being_tried_again(launch):
    app = launch()
    app.paste(BLUNDER_GAME)
    app.do("Review")
    app.wait(lambda: overlay(app).fault)
    app.do("First")
    app.do("Values")
    coach = app.window.panel.contents.coachPanel
    app.wait(coach.adviceLabel.text)
    coach.tryAgainButton.click()
    assert coach.adviceLabel.text() == ""
    app.do("Moves")
    assert app.window.panel.contents.movesPanel.moveList.currentItem().ply == 4


def test_a_long_review_shows_progress_and_can_be_stopped(launch):
    app = launch()
    app.paste('[Game "gomoku"] h8 h9 i9 g7 g8 i8 j7 h7 a1 o1 a15 o15')
    app.do("Review")
    coach = app.window.panel.contents.coachPanel
    app.wait(lambda: coach.reviewBar.value() > 0)
    coach.reviewButton.click()
    reviewer = app.window.stage.reviewer
    assert (reviewer.running, reviewer.complete, coach.reviewBar.isVisible()) == (
        False,
        False,
        False,
    )


def spot_of(label, app, name):
    cell = app.window.board.grid.parse(name)
    return next(box for named, box in label.names() if named == cell).center().toPoint()


def test_on_a_big_board_a_hint_gives_the_idea_then_the_move_and_then_the_whole_win(launch):
    app = launch(two_players=True)
    app.paste(f'[Game "gomoku"] {FOUR_THREE}')
    app.do("Hint")
    app.wait(lambda: "Show the move" in app.buttons)
    assert app.status == "Black can make a four and an open three at once."
    assert overlay(app) == Overlay()
    app.do("Hint")
    assert app.status.startswith("h8 makes a four-three")
    assert (len(overlay(app).expected), len(overlay(app).lines)) == (5, 2)
    app.buttons["Step through"].click()
    app.press("Return")
    assert app.status == "Step 2 of 5. White's i8 blocks Black's four."
    assert (len(overlay(app).played), len(overlay(app).expected)) == (2, 3)
    app.press(*["Return"] * 4)
    assert app.window.board.scene.position.result == "x"
    app.do("Undo")
    assert "Step 4 of 5" in app.status
    app.do("Back")
    assert (app.moves, names(app, overlay(app).suggested)) == (FOUR_THREE, ["h8"])


def test_a_name_in_a_sentence_lights_its_cell_and_a_starred_one_plays(launch):
    app = launch(two_players=True, animation=False)
    app.click("a1", "b2", "a2")
    app.do("Hint")
    app.wait(lambda: overlay(app).suggested)
    label, before = app.window.statusLine.statusLabel, app.window.board.grab().toImage()
    QTest.mouseMove(label, spot_of(label, app, "a3"))
    assert app.window.board.grab().toImage() != before
    QTest.mouseMove(label, QPoint(1, 1))
    assert app.window.board.grab().toImage() == before
    QTest.mouseClick(label, Qt.MouseButton.LeftButton, pos=spot_of(label, app, "a3"))
    assert app.moves == "a1 b2 a2 a3"


def test_a_review_sums_up_and_its_better_move_plays_out_as_a_variation(launch):
    app = launch()
    app.paste("a1 b1 c1 b2 b3")
    app.do("Review")
    app.wait(lambda: app.window.stage.reviewer.complete and not app.window.stage.reviewer.running)
    coach = app.window.panel.contents.coachPanel
    assert (coach.accuracy_x.text(), coach.missed_wins_x.text()) == ("67%", "1")
    assert "O: accuracy 50%" in coach.chart.accessibleDescription()
    app.model.go_to_move(3)
    label, better = coach.commentLabel, app.window.stage.reviewer.shown.best_reason
    name = app.window.board.grid.name(better.move)
    QTest.mouseClick(label, Qt.MouseButton.LeftButton, pos=spot_of(label, app, name))
    assert app.path == f"a1 b1 {name}"
    while app.buttons["Next move"].isEnabled():
        app.buttons["Next move"].click()
    assert (app.window.board.scene.position.result, app.moves) == ("x", "a1 b1 c1 b2 b3")


def test_a_blunder_that_ends_the_game_shows_its_stars_too(launch):
    app = launch()
    app.paste('[Game "misere"] b2 a1 c3 a2 c2 b1 c1')
    app.do("Review")
    app.wait(lambda: app.window.stage.reviewer.complete and not app.window.stage.reviewer.running)
    app.model.go_to_move(7)
    better = names(app, overlay(app).suggested)[0]
    app.click(better)
    assert app.path == f"b2 a1 c3 a2 c2 b1 {better}"


def test_a_hint_stars_the_best_of_the_values_on_show(launch, monkeypatch):
    monkeypatch.setattr(advisor, "ANALYSIS_SECONDS", 0.1)
    monkeypatch.setattr("tictactoe.coach.advice.HINT_SECONDS", 0.1)
    app = launch(two_players=True, game="ultimate")
    app.click("e5", "d6")
    app.do("Values")
    app.wait(lambda: overlay(app).values and not app.model.analysis.lane.busy)
    app.do("Hint")
    app.wait(lambda: "Show the move" in app.buttons)
    app.buttons["Show the move"].click()
    assert overlay(app).suggested == (next(iter(overlay(app).values)),)


def test_facing_an_open_three_no_far_cell_gets_a_value():
    position = tictactoe.position("gomoku", "h8 g9 i8 h9 c3 i9")
    analysis = engine.analyze(position, engine.Limit(depth=2))
    values = overlays.with_values(Overlay(), position, analysis).values
    assert sorted(position.variant.grid.names(values)) == ["f9", "j9"]

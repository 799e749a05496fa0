from tictactoe.gui import model

BLUNDER_GAME = "a1 b2 c3 a3 c1 a2 b1"


def overlay(app):
    return app.window.board.scene.overlay


def names(app, cells):
    return sorted(app.referee.match.game.grid.names(cells))


def test_a_hint_is_marked_explained_noted_and_then_cleared(launch):
    app = launch(two_players=True)
    assert app.window.panelDock.isHidden()
    app.click("a1", "b2", "a2")
    app.do("Hint")
    app.wait(lambda: overlay(app).suggested)
    assert app.status == "a3 blocks a line that X is about to finish."
    assert (names(app, *overlay(app).lines), app.referee.match.assisted) == (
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
    app.click("c2")
    app.wait(lambda: app.status.startswith("Well done!"))
    app.buttons["Finish"].click()
    assert (app.moves, app.window.stage.aside) == (BLUNDER_GAME, False)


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

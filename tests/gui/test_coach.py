import re

import pytest

import tictactoe
from tests.cases import DATA
from tests.gui.driver import rows
from tictactoe import engine
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach import analyser, hints
from tictactoe.level import Level

BLUNDER_GAME = "a1 b2 c3 a3 c1 a2 b1"
FOUR_THREE = "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15"


def names(app, cells):
    return sorted(app.window.board.grid.names(cells))


def hint(app):
    """Both steps. Returns the first."""
    app.do("Hint")
    app.wait(lambda: "Looking" not in app.status)
    idea, overlay = app.status, app.overlay
    app.do("Hint")
    assert overlay.suggested == () != app.overlay.suggested
    return idea


def test_a_hint_is_explained_marked_noted_and_then_cleared(launch):
    app = launch(two_players=True)
    app.click("a1", "b2", "a2")
    assert hint(app) == "X is about to finish a line."
    assert app.status == "a3 blocks a line that X is about to finish."
    assert (names(app, *app.overlay.lines), app.referee.game.assisted) == (["a1", "a2", "a3"], True)
    app.click("a3")
    assert app.overlay == Overlay()


def test_values_and_the_expected_line_are_shown_in_study_and_stay_there(launch):
    app = launch(two_players=True)
    app.click("b2")
    app.do("Line")
    app.click("b1")
    app.wait(lambda: app.overlay.values)
    assert (app.place, len(app.overlay.values), len(app.overlay.expected)) == ("Study", 7, 5)
    assert app.cell("a1").accessibleName() == "a1, empty, win in 3"
    app.do("Play")
    assert app.overlay == Overlay()
    assert app.referee.game.assisted
    app.do("Values")
    app.wait(lambda: app.overlay.values)
    app.do("Values")
    assert app.overlay.values is None


def test_on_a_big_board_a_few_estimates_show_and_a_click_adds_a_line(launch):
    app = launch(game="gomoku")
    app.do("Values")
    app.wait(lambda: app.study.analyser.settled)
    assert [value.value for value in app.overlay.values.values()] == ["unproven"] * 5
    panel, analysis = app.window.study_side(), app.study.analyser.analysis
    line = analysis.line_of(analysis.best)
    first = panel.candidateList.topLevelItem(0)
    assert re.fullmatch(r"≈\d+% depth \d+", f"{first.text(1)} {first.text(2)}")
    panel.candidateList.itemEntered.emit(first, 0)
    assert app.window.board.grid.names(app.overlay.expected) == line
    panel.candidateList.itemClicked.emit(panel.candidateList.topLevelItem(0), 0)
    assert (app.path, app.moves) == (line[0], " ".join(line))


def test_why_points_at_the_plain_fault_and_retries_that_very_move(launch):
    app = launch(level=Level.EASY)
    app.replay("a2 c1 b1 c3 a3 c2")
    app.buttons["Why?"].click()
    assert app.status == "Here Bo needed just one more, and you did not block it."
    assert (names(app, app.overlay.danger), app.path) == (["c2"], "a2 c1 b1 c3 a3")
    assert (app.place, app.overlay.suggested) == ("Play", ())
    app.press("Return")
    assert (app.status, len(app.marks)) == ("Can you block the line?", 4)
    app.click("a1")
    assert app.status == "Not that one. Try another move."
    app.click("c2")
    assert app.status == "Well done!"
    app.buttons["Play from here"].click()
    app.wait_for_reply()
    assert app.moves.split()[:5] == ["a2", "c1", "b1", "c3", "c2"]
    assert (app.referee.game.seats.you, len(app.moves.split())) == ("x", 6)


def test_the_deeper_cause_and_the_step_that_teaches_it_are_one_click_away(launch):
    app = launch()
    app.replay("a2 c1 b1 c3 a3 c2")
    app.do("TryAgain")
    app.buttons["Tell me more"].click()
    app.wait(lambda: app.overlay.fault)
    assert app.status.startswith("The trouble began earlier. After b1")
    app.buttons["Review"].click()
    assert (app.place, app.path, app.study.reviewer.complete) == ("Study", "a2 c1 b1", True)
    app.do("Play")
    app.do("TryAgain")
    app.buttons["Learn this"].click()
    assert (app.place, app.window.puzzle_side().titleLabel.text()) == ("Learn", "Block")


def test_the_wait_for_the_deeper_cause_can_be_cancelled(launch, monkeypatch):
    monkeypatch.setattr("tictactoe.gui.coach.reviewer.Reviewer.start", lambda _: None)
    app = launch()
    app.replay("a2 c1 b1 c3 a3 c2")
    app.do("TryAgain")
    app.buttons["Tell me more"].click()
    assert list(app.buttons) == ["Cancel"]
    app.buttons["Cancel"].click()
    assert app.places.mode is app.places.play


def test_why_works_for_a_file_and_needs_no_review(launch):
    app = launch()
    app.window.transfers.open_file(str(DATA / "files" / "ignored-three.ttt"))
    app.buttons["Why?"].click()
    assert "had an open three, and" in app.status
    assert (app.study.reviewer.complete, len(app.overlay.threats)) == (False, 1)


def test_review_goes_to_the_turning_point_and_try_again_leaves_the_game_alone(launch):
    app = launch()
    app.paste(BLUNDER_GAME)
    app.review()
    assert (app.path, names(app, app.overlay.suggested)) == (
        "a1 b2 c3 a3",
        ["a2", "b1", "b3", "c2"],
    )
    assert app.status.startswith("The game turned at move 4.")
    app.buttons["Try again"].click()
    assert (len(app.marks), app.window.study_side().isVisible()) == (3, False)
    app.click("c1")
    app.wait(lambda: "After c1, X's a3" in app.status)
    hint(app)
    (hinted,) = names(app, app.overlay.suggested)
    assert hinted in app.status
    app.click(hinted)
    app.wait(lambda: app.status.startswith("Well done!"))
    app.buttons["Done"].click()
    assert (app.moves, app.places.mode) == (BLUNDER_GAME, app.study)


@pytest.mark.slow
def test_a_long_review_can_be_stopped(launch):
    app = launch()
    app.paste('[Game "gomoku"] h8 h9 i9 g7 g8 i8 j7 h7 a1 o1 a15 o15')
    app.do("Review")
    app.wait(lambda: app.study.reviewer.moves)
    app.window.study_side().reviewButton.click()
    assert (app.study.reviewer.running, app.study.reviewer.complete) == (False, False)


def test_on_a_big_board_a_hint_gives_the_idea_then_the_move_and_then_the_whole_win(launch):
    app = launch(two_players=True, game="gomoku")
    app.replay(FOUR_THREE)
    app.do("Hint")
    app.wait(lambda: "Show the move" in app.buttons)
    assert app.status == "Black can make a four and an open three at once."
    assert app.overlay == Overlay()
    app.do("Hint")
    assert app.status.startswith("h8 makes a four-three")
    assert (len(app.overlay.expected), len(app.overlay.lines)) == (5, 2)
    app.buttons["Step through"].click()
    app.press("Return")
    assert app.status == "Step 2 of 5. White's i8 blocks Black's four."
    assert (len(app.overlay.played), len(app.overlay.expected)) == (2, 0)
    app.press("Return")
    app.click(app.window.board.grid.name(app.places.mode.shown()[0].record.moves[3]))
    assert app.window.board.scene.position.result == "x"
    app.do("Undo")
    assert "Step 4 of 5" in app.status
    app.do("Back")
    assert (app.moves, names(app, app.overlay.suggested)) == (FOUR_THREE, ["h8"])


def test_a_review_sums_up_and_its_better_move_plays_out_as_a_variation(launch):
    app = launch()
    app.paste("a1 b1 c1 b2 b3")
    app.review()
    coach = app.window.study_side()
    assert "X: accuracy 18%" in coach.summaryLabel.text()
    assert "O: accuracy 18%" in coach.chart.accessibleDescription()
    app.study.go_to_move(3)
    name = app.window.board.grid.name(app.study.graded_move.best_reason.move)
    app.click(name)
    assert app.path == f"a1 b1 {name}"
    app.do("Last")
    assert (app.window.board.scene.position.result, app.moves) == ("x", "a1 b1 c1 b2 b3")


def test_a_blunder_that_ends_the_game_shows_its_stars_too(launch):
    app = launch()
    app.paste('[Game "misere"] b2 a1 c3 a2 c2 b1 c1')
    app.review()
    app.study.go_to_move(7)
    better = names(app, app.overlay.suggested)[0]
    app.click(better)
    assert app.path == f"b2 a1 c3 a2 c2 b1 {better}"


def test_a_hint_stars_the_best_of_the_values_on_show(launch, monkeypatch):
    monkeypatch.setattr("tictactoe.coach.advice.HINT_SECONDS", 0.1)
    app = launch(two_players=True, game="ultimate")
    app.click("e5", "d6")
    app.do("Values")
    app.wait(lambda: app.overlay.values and not app.model.worker.busy)
    app.do("Hint")
    app.wait(lambda: "Show the move" in app.buttons)
    app.buttons["Show the move"].click()
    assert app.overlay.suggested == (next(iter(app.overlay.values)),)


def test_facing_an_open_three_no_far_cell_gets_a_value():
    position = tictactoe.position("gomoku", "h8 g9 i8 h9 c3 i9")
    analysis = engine.analyze(position, engine.Limit(depth=2))
    values = hints.with_values(Overlay(), position, analysis).values
    assert sorted(position.variant.grid.names(values)) == ["f9", "j9"]


def test_analysis_runs_on_until_it_is_paused_and_only_while_study_is_on_show(launch, monkeypatch):
    monkeypatch.setattr(analyser, "FIRST_SECONDS", 0.05)
    monkeypatch.setattr(analyser, "LATER_SECONDS", 1e9)
    app = launch(two_players=True, game="ultimate")
    app.do("Values")
    running, worker = app.study.analyser, app.model.worker
    app.wait(lambda: running.settled)
    depth, button = running.analysis.depth, app.window.study_side().analyseButton
    app.wait(lambda: running.analysis.depth > depth)
    button.click()
    app.wait(lambda: not worker.busy)
    assert (running.analysis.depth > depth, button.text()) == (True, "Analyse")
    button.click()
    assert worker.busy
    app.window.showMinimized()
    app.wait(lambda: not worker.busy)
    app.window.showNormal()
    app.wait(lambda: worker.busy)
    app.do("Play")
    assert not running.busy


def test_a_proof_corrects_the_stored_review(launch):
    app = launch()
    app.paste("a1 b2 c3 a3 {[%review blunder l4 c1:+0.100 c1:w3]} c1 a2 b1")
    app.study.go_to_move(4)
    assert names(app, app.overlay.suggested) == ["c1"]
    app.buttons["Try again"].click()
    app.click("c1")
    app.wait(lambda: "After c1" in app.status)
    hint(app)
    assert names(app, app.overlay.suggested)[0] in ("a2", "b1", "b3", "c2")
    app.do("Back")
    app.wait(lambda: "c1:+0.100" not in app.study.node.review)


def test_a_review_can_be_run_again_deeper(launch, monkeypatch):
    monkeypatch.setattr("tictactoe.coach.review.NODES_PER_MOVE", 300)
    app = launch()
    app.paste('[Game "ultimate"] e5 d6 b8')
    panel = app.window.study_side()
    assert (panel.deeperButton.isHidden(), panel.chart.isHidden()) == (True, True)
    app.review()
    panel.deeperButton.click()
    assert app.status.endswith("Reviewed: 0 of 3 moves.")
    app.wait(lambda: not app.study.reviewer.running)
    assert [move.effort for move in app.study.reviewer.moves.values()] == [4, 4, 4]
    assert "deeper review" in app.status


@pytest.mark.parametrize("moves", [FOUR_THREE, "f8 a1 g8 o1 h9 a15 h10 o15"])
def test_the_analysis_finds_a_win_by_threats_which_can_be_stepped_through(moves, launch):
    app = launch()
    app.paste(f'[Game "gomoku"] {moves}')
    app.wait(lambda: "Step through" in app.buttons)
    app.buttons["Step through"].click()
    while not app.window.board.scene.position.result:
        app.wait(lambda: app.places.mode.can_redo)
        app.do("Redo")
    assert app.window.board.scene.position.result == "x"


def test_your_own_defence_is_played_and_beaten_and_can_be_kept(launch):
    app = launch()
    app.paste(f'[Game "gomoku"] {FOUR_THREE}')
    app.wait(lambda: "Step through" in app.buttons)
    app.buttons["Step through"].click()
    app.click("b2")
    assert app.marks["b2"] == "White"
    app.wait(lambda: app.window.board.scene.position.result == "x")
    app.buttons["Keep"].click()
    assert (app.moves, app.places.mode) == (f"{FOUR_THREE} h8 b2 i8", app.study)


def test_the_first_defence_can_be_your_own_and_back_returns_to_the_proof(launch):
    app = launch()
    app.paste(f'[Game "gomoku"] {FOUR_THREE} h8')
    app.wait(lambda: "Step through" in app.buttons)
    app.buttons["Step through"].click()
    assert app.status.startswith("White to move.")
    app.click("b2")
    app.wait(lambda: app.window.board.scene.position.result == "x")
    app.buttons["Back"].click()
    app.buttons["Back"].click()
    app.buttons["Next move"].click()
    assert "b2" not in app.marks


def test_a_walk_that_leaves_the_proof_claims_no_win(launch):
    app = launch()
    app.paste("b2 b1")
    app.wait(lambda: "Step through" in app.buttons)
    app.buttons["Step through"].click()
    app.press("Return")
    position = app.window.board.scene.position
    moves = tictactoe.analyze(position).moves
    app.click(next(name for name, value in moves.items() if value.value != "win"))
    app.wait(lambda: "has not found a win for X" in app.status)
    assert not app.buttons["Next move"].isEnabled()


def test_mirror_images_share_a_row_and_a_click_on_a_row_that_is_gone_does_nothing(launch):
    app = launch()
    app.paste('[Game "gomoku"] h8 h9 h10')
    app.wait(lambda: app.study.analyser.settled)
    candidates = app.window.study_side().candidateList
    listed = [row[0] for row in rows(candidates)]
    assert (len(listed), {"g9 = i9", "i9 = g9"} & {*listed} != set()) == (5, True)
    last = candidates.visualItemRect(candidates.topLevelItem(4))
    assert candidates.viewport().rect().contains(last.bottomLeft())
    second = candidates.topLevelItem(1)
    for _ in range(2):
        candidates.itemClicked.emit(second, 0)
    assert len(app.path.split()) == 4

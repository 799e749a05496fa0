"""Puzzles, the path, progress and the next level, in the window."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from PyQt6.QtWidgets import QApplication, QToolButton

from tests.playing import stored
from tests.running import run
from tictactoe.coach.puzzles import GAMES
from tictactoe.coach.training.course import Exercise, puzzle_of_the_day
from tictactoe.coach.training.path import PATH, part_of
from tictactoe.gui import model
from tictactoe.gui.modes.puzzles import solving
from tictactoe.level import Level
from tictactoe.play.attempts import Source
from tictactoe.play.seats import Seat
from tictactoe.settings import Language


def mode(app):
    return app.window.stage.base


def pick(app, *labels):
    """Entries of the Choose menu, by how they begin."""
    menu = app.window.bar.menu
    app.window.bar.chooseButton.click()
    menu.close()
    for label in labels:
        action = next(action for action in menu.actions() if action.text().startswith(label))
        menu = action.menu()
    action.trigger()


def move(app, name, typed=False):
    app.wait(lambda: not mode(app).waiting)
    if typed:
        app.press(*name.upper(), "Return")
    else:
        app.click(name)
    app.wait(lambda: not mode(app).waiting)


def solve(app, typed=False):
    while not mode(app).finished:
        move(app, app.window.board.grid.name(mode(app).attempt.line[0]), typed)


def slip(app):
    move(app, app.window.board.grid.name(mode(app).exercise.puzzle.tempting.line[0]))


def successes(app):
    return [attempt.success for attempt in app.model.storage.progress.attempts]


@pytest.fixture
def tomorrow(monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    return lambda: monkeypatch.setattr(solving, "date", Tomorrow)


@pytest.fixture
def app(launch, monkeypatch):
    """No test here may need the kernels: a puzzle's own line is judged without them."""
    app = launch()
    monkeypatch.setattr(app.model, "prepare_engine", lambda game=None: None)
    return app


def test_puzzles_are_one_click_away_on_a_toolbar_that_keeps_its_words(app):
    bar = app.window.toolBar
    assert (app.window.width(), bar.toolButtonStyle().name) == (620, "ToolButtonTextBesideIcon")
    button = bar.widgetForAction(app.window.actionPuzzles)
    assert isinstance(button, QToolButton)
    button.click()
    assert (app.window.bar.titleLabel.text(), app.status) == ("Win", "You are X. Where do you win?")
    assert "two in a line" in app.window.focusWidget().accessibleDescription()
    button.click()
    assert (app.window.bar, app.marks, button.isChecked()) == (None, {}, False)


def test_a_launch_imports_nothing_of_puzzles():
    script = "import sys, tictactoe.gui.application; print(*sys.modules)"
    modules = run(python=script).stdout.split()
    assert "tictactoe.gui.window" in modules
    assert not [name for name in modules if "puzzles" in name or "training" in name]


@pytest.mark.parametrize("typed", [False, True])
def test_the_whole_path_by_mouse_and_by_keyboard(typed, app):
    app.do("Puzzles")
    for lesson in PATH:
        assert mode(app).exercise.lesson is lesson
        solve(app, typed)
        assert app.window.bar.starsButton.earned == part_of(lesson).index(lesson) + 1
        assert ("never lose" in app.status) == (lesson is part_of(PATH[0])[-1])
        app.press("Return") if typed else app.buttons["Next"].click()
    assert mode(app).exercise.puzzle == puzzle_of_the_day(date.today())


def test_a_child_who_only_guesses_and_follows_the_star_finishes_the_classic_part(app):
    app.do("Puzzles")
    for _ in part_of(PATH[0]):
        tried = set()
        while not mode(app).finished:
            scene = app.window.board.scene
            guesses = (c for c in scene.position.moves()[::-1] if (scene.position, c) not in tried)
            cell = scene.overlay.suggested[0] if scene.overlay.suggested else next(guesses)
            tried.add((scene.position, cell))
            move(app, app.window.board.grid.name(cell))
        app.buttons["Next"].click()
    assert app.window.windowTitle().startswith("Gomoku")
    assert "helped" in successes(app)


def test_a_doubled_enter_or_click_neither_skips_the_praise_nor_spoils_the_next(app, monkeypatch):
    monkeypatch.setattr(model, "BEAT_MILLISECONDS", 5)
    app.do("Puzzles")
    app.press("C", "3", "Return", "Return")
    assert app.status == "Three in a row!"
    app.wait(lambda: not mode(app).waiting)
    app.press("Return", "B", "1", "Return")
    app.buttons["Hint"].click()
    assert app.status == "You are X. Where do you win?"
    solve(app)
    assert successes(app) == ["solved", "solved"]


def test_a_move_that_needs_a_search_is_shown_while_it_is_judged_and_can_be_left(app):
    app.do("Puzzles")
    app.click("a1")
    assert (app.status, app.window.board.scene.overlay.expected) == ("Checking your move…", (6,))
    app.do("Back")
    app.wait(lambda: not app.model.analysis.lane.busy)
    assert (app.marks, successes(app)) == ({}, [])


def test_the_game_in_progress_and_past_games_are_left_alone(app):
    app.click("b2")
    app.wait_for_reply()
    before, marks, games = app.referee.session, app.marks, stored(app.referee)
    app.do("Moves")
    app.do("Puzzles")
    assert not app.window.panelDock.isVisible()
    app.window.board.setFocus()
    assert not any(a.isEnabled() for a in (app.window.actionUndo, app.window.actionAnalyze))
    app.do("Hint")
    solve(app)
    app.buttons["Analyse"].click()
    app.click("c2", "c3")
    app.wait(lambda: app.window.board.scene.overlay.values)
    app.do("Undo")
    assert ("c2" in app.marks, "c3" in app.marks) == (True, False)
    app.press("Escape")
    assert "Next" in app.buttons
    app.press("Escape")
    assert (app.referee.session, app.marks, stored(app.referee)) == (before, marks, games)


def test_the_computer_waits_for_a_puzzle_and_then_moves(app):
    app.click("b2")
    app.do("Puzzles")
    solve(app)
    assert app.moves == "b2"
    app.window.bar.closeButton.click()
    app.wait(lambda: len(app.marks) == 2)


def test_the_title_the_stones_and_the_sides_follow_the_puzzle(app):
    app.do("Puzzles")
    pick(app, "First steps", "Open three")
    assert (app.window.windowTitle(), app.marks["h8"]) == ("Gomoku – Tic-tac-toe", "Black")
    assert "White cannot block" in app.window.bar.ideaLabel.text()
    rules = app.dialog("Rules")
    assert rules.titleLabel.text() == "Gomoku"
    rules.close()
    app.do("Back")
    assert (app.window.board.scene.stones, app.status[-10:]) == (False, "you are X.")


def test_a_wrong_move_is_refuted_on_the_board_and_a_taken_cell_is_no_slip(app):
    app.do("Puzzles")
    pick(app, "First steps", "Block")
    move(app, "b2")
    assert app.status == "b2 is taken."
    move(app, "a1")
    overlay = app.window.board.scene.overlay
    assert app.status == "a1 loses: O wins at once with c2."
    names = app.window.board.grid.names
    assert (names(overlay.expected), names(*overlay.lines)) == (("a1", "c2"), ("a2", "b2", "c2"))
    app.buttons["Try again"].click()
    assert not app.window.board.scene.overlay.expected


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_puzzles_of_each_game(game, app):
    app.do("Puzzles")
    pick(app, str(game.title))
    for typed in (False, True):
        slip(app)
        assert app.window.board.scene.overlay.fault
        solve(app, typed)
        assert app.status.startswith("Solved")
        app.buttons["Next"].click()
        assert mode(app).variant() == game
    assert successes(app) == ["helped", "helped"]


def test_a_hint_names_the_idea_and_then_stars_the_move(app):
    app.do("Puzzles")
    fork = PATH[4].puzzle
    mode(app).begin(Exercise(Source.FRESH, fork))
    app.do("Hint")
    assert (app.status, app.window.board.scene.overlay.suggested) == ("The idea: Fork.", ())
    app.do("Hint")
    assert (app.status, successes(app)) == ("Try the star, on a1.", ["missed"])
    solve(app)
    assert (app.window.bar.ideaLabel.text(), successes(app)) == ("The idea: Fork.", ["helped"])


def test_each_solved_puzzle_brings_one_piece_of_news(app):
    app.do("Puzzles")
    news = []
    for difficulty in (1, 1, 5, 5, 5):
        mode(app).begin(Exercise(Source.FRESH, replace(PATH[0].puzzle, difficulty=difficulty)))
        solve(app)
        news.append(app.status.removeprefix("Solved: X wins. "))
    assert news == [
        "Well done!",
        "You are ready for harder ones!",
        "That is 3 without a slip!",
        "That is 4 without a slip!",
        "That is all five stars for today!",
    ]


def test_a_puzzle_given_up_shows_its_answer_and_comes_back_tomorrow(app, launch, tomorrow):
    app.do("Puzzles")
    pick(app, "Vanishing")
    puzzle = mode(app).exercise.puzzle
    app.buttons["Show me"].click()
    assert app.window.board.scene.overlay.expected == puzzle.line
    app.do("Analyze")
    app.buttons["Next move"].click()
    assert app.window.board.scene.last_move == puzzle.line[0]
    pick(app, "Classic")
    assert list(app.buttons) == ["Hint", "Show me"]
    tomorrow()
    later = launch()
    later.do("Puzzles")
    pick(later, "Second chances (1)")
    assert mode(later).exercise.puzzle == puzzle
    solve(later)
    assert successes(later) == ["missed", "solved"]


def test_a_blunder_of_a_reviewed_game_comes_back(launch, tomorrow):
    app = launch(two_players=True)
    app.click("a1", "b2", "c3", "a3", "c1", "a2", "b1")
    app.do("Review")
    app.wait(lambda: app.model.storage.progress.blunders)
    tomorrow()
    app.do("Puzzles")
    pick(app, "Second chances (1)")
    assert app.window.bar.sourceLabel.text() == "From your own game · Classic"
    assert app.marks == {"a1": "X", "b2": "O", "c3": "X"}
    assert app.window.bar.ideaLabel.text() == "You played a3 here. Can you do better now?"


def test_the_blunders_of_a_pasted_game_are_not_yours(launch):
    app = launch(two_players=True)
    app.paste("a1 b2 c3 a3 c1 a2 b1")
    app.do("Review")
    app.wait(lambda: app.window.stage.reviewer.peoples_faults)
    assert not (app.window.stage.collector.busy or app.model.storage.progress.blunders)


def test_a_change_of_language_keeps_the_puzzle(app):
    app.do("Puzzles")
    marks = app.marks
    app.settings(language=Language.CHINESE.value)
    app.settings(language=Language.ENGLISH.value)
    assert app.marks == marks
    solve(app)
    assert app.window.bar.starsButton.earned == 1


def win_a_game(app):
    def moves():
        for yours, theirs in (("a1", "b1"), ("a2", "b2")):
            app.referee.play(app.window.board.grid.parse(yours))
            app.referee.play_computer(app.window.board.grid.parse(theirs))

    app.model.change(moves)
    app.click("a3")


def test_three_wins_in_a_row_offer_the_next_level(launch):
    app = launch(level=Level.EASY)
    for _ in range(2):
        win_a_game(app)
        assert list(app.buttons) == ["Play again", "Review"]
        app.buttons["Play again"].click()
    win_a_game(app)
    assert app.status == "You win! That is 3 wins in a row. Ready for more?"
    app.buttons["Try Medium"].click()
    assert (app.marks, app.referee.record.seats.rival) == ({}, Seat(level=Level.MEDIUM))
    win_a_game(app)
    assert list(app.buttons) == ["Play again", "Review"]


def test_progress_is_drawn_and_read_out(launch):
    app = launch(level=Level.EASY)
    win_a_game(app)
    app.do("Puzzles")
    solve(app)
    mode(app).begin(Exercise.of(PATH[2]))
    slip(app)
    solve(app)
    app.window.bar.starsButton.click()
    dialog = QApplication.activeModalWidget()
    assert dialog.headlineLabel.text() == "2 puzzles solved"
    assert dialog.daysChart.accessibleDescription().endswith(
        "1 at the first try, 1 with help, 0 missed"
    )
    assert "Block, 0 at the first try, 1 with help" in dialog.motifChart.accessibleDescription()
    assert "Classic, Beat Easy\n" in dialog.gameChart.accessibleDescription()
    assert not dialog.grab().isNull()
    dialog.close()

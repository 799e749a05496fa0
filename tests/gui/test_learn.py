"""Puzzles, the path, progress and the next level, in the window."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from PyQt6.QtCore import Qt
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QFileDialog

from tests.gui.driver import rows
from tests.playing import stored
from tictactoe.coach.puzzles import GAMES, puzzles_of
from tictactoe.coach.puzzles.attempt import forbidden_block
from tictactoe.coach.training.course import Exercise
from tictactoe.coach.training.path import CHAPTERS, PATH, STEPS, Duel, part_of
from tictactoe.game.attempts import Occasion
from tictactoe.game.game import First
from tictactoe.gui import game_model
from tictactoe.gui.learn import solving
from tictactoe.level import Level
from tictactoe.rules import find_variant
from tictactoe.storage.settings import Language


def mode(app):
    return app.places.modes[0]


def pick(app, title):
    """Go to Learn's page, and click the button, the step or the game whose name begins so."""
    app.do("Learn")
    page = app.window.learn_page()
    buttons = page.nextButton, page.dueButton, *page.path.buttons.values()
    if named := [b for b in buttons if (b.accessibleName() or b.text()).startswith(title)]:
        named[0].click()
        return
    page.puzzlesButton.click()
    click_tile(QApplication.activeModalWidget().setsList, title)


def click_tile(tiles, title):
    spot = tiles.visualItemRect(tiles.findItems(title, Qt.MatchFlag.MatchStartsWith)[0]).center()
    QTest.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def move(app, name, typed=False):
    app.wait(lambda: not mode(app).waiting)
    if typed:
        app.press(*name.upper(), "Return")
    else:
        app.click(name)
    app.wait(lambda: not mode(app).waiting)


def solve(app, typed=False):
    while not mode(app).done:
        move(app, app.window.board.grid.name(mode(app).attempt.line[0]), typed)


def slip(app):
    move(app, app.window.board.grid.name(mode(app).exercise.puzzle.tempting.line[0]))


def successes(app):
    return [attempt.success for attempt in app.model.progress(1).attempts]


@pytest.fixture
def tomorrow(monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    return lambda: [
        monkeypatch.setattr(module, "date", Tomorrow) for module in (solving, game_model)
    ]


@pytest.fixture
def app(launch):
    return launch()


@pytest.mark.parametrize("typed", [False, True])
def test_the_whole_path_by_mouse_and_by_keyboard(typed, app):
    pick(app, "Next: ")
    for step, following in pairwise(STEPS[: -len(CHAPTERS[-1]) + 1]):
        if isinstance(step, Duel):
            options = app.model.game.options
            assert (app.place, options.variant, options.opponent.level) == ("Play", *step)
            app.places.take_step(following)
            continue
        assert mode(app).exercise.lesson is step
        solve(app, typed)
        assert ("never lose" in app.status) == (step is part_of(PATH[0])[-1])
        app.press("Space") if typed else app.buttons["Next"].click()
    assert app.window.puzzle_side().starsLabel.text() == "★★★★★"


def test_a_beaten_opponent_is_a_step_and_a_star_and_begins_the_streak(app):
    pick(app, "Beat Pip")
    app.replay("a1 b1 a2 b2 a3")
    app.do("Learn")
    page = app.window.learn_page()
    assert page.path.buttons[STEPS[2]].accessibleName() == "Beat Pip, Classic, done"
    assert (page.starsLabel.text(), page.streakLabel.text()) == ("★☆☆☆☆", "1 day in a row")


def test_at_midnight_the_day_changes_and_a_puzzle_counts_for_its_own_day(app, tomorrow):
    pick(app, "Next: ")
    solve(app)
    app.do("Learn")
    page = app.window.learn_page()
    page.dailyButton.click()
    yesterdays = mode(app).exercise.puzzle
    tomorrow()
    solve(app)
    app.do("Learn")
    assert (page.dailyButton.text(), page.starsLabel.text()) == ("Puzzle of the day", "☆☆☆☆☆")
    page.dailyButton.click()
    assert mode(app).exercise.puzzle != yesterdays


def test_the_page_follows_the_calendar_by_itself(app, tomorrow):
    pick(app, "Next: ")
    solve(app)
    app.do("Learn")
    assert app.window.learn_page().goalLabel.text() == "1 of 5 for today"
    tomorrow()
    app.model._midnight.timeout.emit()
    assert app.window.learn_page().goalLabel.text() == "0 of 5 for today"


def test_a_child_who_only_guesses_and_follows_the_star_finishes_the_classic_part(app):
    for lesson in part_of(PATH[0]):
        app.places.take_step(lesson)
        tried = set()
        while not mode(app).done:
            scene = app.window.board.scene
            guesses = (c for c in scene.position.moves()[::-1] if (scene.position, c) not in tried)
            cell = scene.overlay.suggested[0] if scene.overlay.suggested else next(guesses)
            tried.add((scene.position, cell))
            move(app, app.window.board.grid.name(cell))
        app.buttons["Next"].click()
    assert app.window.windowTitle().startswith("Gomoku")
    assert "helped" in successes(app)


def test_a_doubled_enter_or_click_neither_skips_the_praise_nor_spoils_the_next(app, monkeypatch):
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 5)
    pick(app, "Next: ")
    app.press("C", "3", "Return", "Return")
    assert app.status == "Three in a row!"
    app.wait(lambda: not mode(app).waiting)
    app.press("Left", "Return", "B", "1", "Return")
    app.buttons["Hint"].click()
    assert app.status == "You are X. Where do you win?"
    solve(app)
    assert successes(app) == ["solved", "solved"]


def test_a_move_that_needs_a_search_is_shown_while_it_is_judged_and_can_be_left(app):
    pick(app, "Next: ")
    app.click("a1")
    assert (app.status, app.window.board.scene.overlay.expected) == ("Checking your move…", (6,))
    app.do("Play")
    app.wait(lambda: not app.model.worker.busy)
    assert (app.marks, successes(app)) == ({}, [])


def test_the_computer_waits_for_a_puzzle_and_then_moves(app):
    app.click("b2")
    pick(app, "Next: ")
    solve(app)
    assert len(app.referee.game.record.moves) == 1
    app.window.puzzle_side().closeButton.click()
    app.do("Back")
    app.wait(lambda: len(app.marks) == 2)


def test_the_title_the_stones_and_the_sides_follow_the_puzzle(app):
    pick(app, "Open three")
    assert (app.window.windowTitle(), app.marks["h8"]) == ("Gomoku – Tic-tac-toe", "Black")
    assert "White cannot block" in app.window.puzzle_side().ideaLabel.text()
    rules = app.dialog("Rules")
    assert rules.titleLabel.text() == "Gomoku"
    rules.close()
    app.do("Play")
    assert (app.window.board.scene.stones, app.status[-10:]) == (False, "you are X.")


def test_a_wrong_move_is_refuted_on_the_board_and_a_taken_cell_is_no_slip(app):
    pick(app, "Block")
    move(app, "b2")
    assert app.status == "b2 is taken."
    move(app, "a1")
    overlay = app.window.board.scene.overlay
    assert app.status == "Not that one. Look for two in a line."
    names = app.window.board.grid.names
    assert (names(overlay.expected), names(*overlay.threats)) == (("a1", "c2"), ("a2", "b2", "c2"))
    app.buttons["Try again"].click()
    assert not app.window.board.scene.overlay.expected


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_puzzles_of_each_game(game, app):
    pick(app, str(game.title))
    for typed in (False, True):
        slip(app)
        assert app.window.board.scene.overlay.fault
        solve(app, typed)
        assert app.status.startswith("Solved")
        app.buttons["Next"].click()
        assert mode(app).exercise.puzzle.variant == game
    assert successes(app) == ["helped", "helped"]


def test_a_hint_names_the_idea_and_then_stars_the_move(app):
    fork = PATH[4].puzzle
    app.places.solve(Exercise(Occasion.FRESH, fork))
    app.do("Hint")
    assert (app.status, app.window.board.scene.overlay.suggested) == ("The idea: Fork.", ())
    app.do("Hint")
    assert (app.status, successes(app)) == ("Try the star, on a1.", ["missed"])
    solve(app)
    assert (app.window.puzzle_side().ideaLabel.text(), successes(app)) == (
        "The idea: Fork.",
        ["helped"],
    )


def test_each_solved_puzzle_brings_one_piece_of_news(app):
    news = []
    for difficulty in (1, 1, 5, 5, 5):
        app.places.solve(Exercise(Occasion.FRESH, replace(PATH[0].puzzle, difficulty=difficulty)))
        solve(app)
        news.append(app.status.removeprefix("Solved: X wins. "))
    assert news == [
        "Well done!",
        "You are ready for harder ones!",
        "That is 3 without a slip!",
        "That is 4 without a slip!",
        "That is all five for today!",
    ]


def test_a_puzzle_given_up_shows_its_answer_and_comes_back_tomorrow(app, launch, tomorrow):
    pick(app, "Vanishing")
    puzzle = mode(app).exercise.puzzle
    app.buttons["Show me"].click()
    assert app.window.board.scene.overlay.expected[:1] == puzzle.line[:1]
    app.do("Study")
    app.do("Later")
    assert app.window.board.scene.last_move == puzzle.line[0]
    pick(app, "Classic")
    assert list(app.buttons) == ["Hint", "Show me"]
    tomorrow()
    later = launch()
    pick(later, "Second chances (1)")
    assert mode(later).exercise.puzzle == puzzle
    solve(later)
    assert successes(later) == ["missed", "solved"]


def test_a_blunder_of_a_reviewed_game_comes_back(launch, tomorrow):
    app = launch(first=First.COMPUTER)
    app.replay("a1 b2 c3 a3 c1 a2 b1")
    app.do("Review")
    app.wait(lambda: app.model.progress(1).blunders)
    tomorrow()
    pick(app, "Second chances (1)")
    assert app.window.puzzle_side().sourceLabel.text() == "From your own game · Classic"
    assert app.marks == {"a1": "X", "b2": "O", "c3": "X"}
    assert app.window.puzzle_side().ideaLabel.text() == "You played a3 here. Can you do better now?"


def test_the_blunders_of_a_pasted_game_are_not_yours(launch):
    app = launch(two_players=True)
    app.paste("a1 b2 c3 a3 c1 a2 b1")
    app.do("Review")
    app.wait(lambda: app.study.reviewer.faults_to_retry)
    assert not (app.places.collector.busy or app.model.progress(1).blunders)


def test_a_change_of_language_keeps_the_puzzle(app):
    pick(app, "Next: ")
    marks = app.marks
    app.settings(language=Language.CHINESE.value)
    app.settings(language=Language.ENGLISH.value)
    assert app.marks == marks
    solve(app)
    assert successes(app) == ["solved"]


def test_learn_opens_on_its_page_and_enter_begins_the_first_step(app):
    app.do("Learn")
    assert app.window.focusWidget().text() == "Next: Win 1"
    app.press("Return")
    bar = app.window.puzzle_side()
    assert (bar.titleLabel.text(), bar.sourceLabel.text()) == ("Win", "Step 1 of 35 · Classic")
    assert "two in a line" in app.window.focusWidget().accessibleDescription()
    app.do("Hint")
    assert (app.status, app.overlay.suggested) == ("X can win with this move.", ())


def test_ultimate_begins_from_an_empty_board(app):
    pick(app, "Where next?")
    assert app.marks == {}
    move(app, "e5")
    assert app.status.startswith("It sends O to the centre board")
    move(app, "c3")
    assert successes(app) == ["solved"]


def test_the_game_in_progress_is_left_alone_and_copy_takes_the_puzzle(app):
    app.replay("b2 a1")
    before, games = app.referee.game, stored(app.referee)
    pick(app, "Next: ")
    solve(app)
    app.do("CopyGame")
    text = QApplication.clipboard().text()
    assert ("xx./oo./... x" in text, "Computer" in text, "b2" in text) == (True, False, False)
    app.do("Study")
    app.wait(lambda: app.overlay.values)
    app.press("Escape")
    assert "Next" in app.buttons
    app.press("Escape", "Escape")
    assert (app.place, app.referee.game, stored(app.referee)) == ("Play", before, games)


@pytest.mark.parametrize("place", ["Study", "Lab"])
def test_taking_a_puzzle_to_the_engine_counts_as_help(place, app):
    pick(app, "Classic")
    app.do(place)
    app.do("Back")
    solve(app)
    assert successes(app) == ["helped"]


def test_progress_is_drawn_and_read_out(launch):
    app = launch(level=Level.EASY)
    app.replay("a1 b1 a2 b2 a3")
    pick(app, "Next: ")
    solve(app)
    app.places.solve(Exercise.of(PATH[2]))
    slip(app)
    solve(app)
    app.do("Learn")
    app.window.learn_page().progressButton.click()
    chart = dict(row[:2] for row in rows(QApplication.activeModalWidget().chart))
    assert chart["Classic, Bo"] == "1 won (0 with help), 0 drawn, 0 lost"
    assert chart["Block"] == "0 at the first try, 1 with help, 0 missed"


def test_puzzles_are_chosen_by_theme_and_difficulty_and_the_next_one_keeps_to_them(app):
    app.do("Learn")
    app.window.learn_page().puzzlesButton.click()
    sheet = QApplication.activeModalWidget()
    sheet.difficultyBox.setCurrentIndex(4)
    sheet.themeBox.setCurrentText("Win")
    assert (sheet.setsList.count(), sheet.noneLabel.isVisible()) == (0, True)
    sheet.themeBox.setCurrentText("Forbidden cell")
    assert sheet.setsList.count() == 1
    click_tile(sheet.setsList, "Renju")
    first = mode(app).exercise.puzzle
    solve(app)
    mode(app).advance()
    second = mode(app).exercise.puzzle
    assert {(p.motif, p.difficulty) for p in (first, second)} == {("foul", 4)}
    assert first != second


def test_a_puzzle_that_is_won_by_a_foul_says_so_and_marks_the_cell(app):
    puzzles = puzzles_of(find_variant("renju"))
    puzzle = next(p for p in puzzles if p.goal == "win" and forbidden_block(p.position, p.line))
    app.places.solve(Exercise(Occasion.FRESH, puzzle))
    solve(app)
    (cell,) = app.window.board.grid.names(app.overlay.points)
    assert ("Black could not block." in app.status, cell in app.status) == (True, True)


def test_a_file_of_problems_is_solved_unseen_and_taken_up_where_it_was_left(launch, monkeypatch):
    file = str(Path(__file__).parent.parent / "data/files/problems-as-variations.sgf")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (file, ""))
    app = launch()
    for title in ("Problem 1 of 2", "Problem 2 of 2"):
        app.do("Learn")
        app.window.learn_page().puzzlesButton.click()
        QApplication.activeModalWidget().fileButton.click()
        app.wait(lambda: app.places.shows_board)
        assert app.window.puzzle_side().titleLabel.text() == title
        assert (app.status, app.moves, any(app.overlay)) == (
            "Black to play and win in 2 moves.",
            "",
            False,
        )
        solve(app)
    app.buttons["Next"].click()
    app.wait(lambda: not app.places.shows_board)
    assert app.notice == "That was the last problem in the file."

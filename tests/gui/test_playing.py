from itertools import combinations
from random import Random

import pytest
from PyQt6.QtCore import QAbstractAnimation, QEvent, Qt, QTimer
from PyQt6.QtGui import QKeyEvent
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication

from tests import cases
from tictactoe.coach.training.path import STEPS
from tictactoe.gui import game_model
from tictactoe.gui.common import faces
from tictactoe.gui.common.faces import Mood
from tictactoe.level import Level
from tictactoe.rules import PRESETS

X_WINS = ("a1", "b1", "a2", "b2", "a3")


@pytest.mark.parametrize("hand", ["mouse", "keyboard"])
@pytest.mark.parametrize("game", [game.name for game in PRESETS])
def test_a_whole_game_against_the_computer(game, hand, launch):
    app, rng = launch(game=game), Random(1)
    while not app.referee.game.record.result:
        move = rng.choice(app.referee.game.record.position.legal_moves)
        if hand == "mouse":
            app.click(move)
        else:
            app.press(*move.upper(), "Return")
        assert app.marks[move] == ("Black" if app.places.stones else "X")
        app.wait_for_reply()
    assert any(word in app.status for word in ("win", "draw"))
    assert sum(app.referee.score) == 1
    app.buttons["Play again"].click()
    assert (app.marks, sum(app.referee.score)) == ({}, 1)


def test_arrows_digits_and_the_keypad(launch):
    app = launch(two_players=True)
    app.press("Space", "Left", "Left", "Up", "Enter", "3")
    app.press("3", modifier=Qt.KeyboardModifier.KeypadModifier)
    app.press("A", "1")
    assert (app.moves, QApplication.focusWidget().objectName()) == ("b2 a3 c3 c1", "a1")


def test_on_a_big_board_digits_only_name_cells(launch):
    app = launch(two_players=True, game="20x20k5")
    app.press("5", "T", "2", "0", "Return", "I", "1", "Return", "I", "1", "2", "Return", "Z", "1")
    assert app.moves == "t20 i1 i12"


def test_hovering_shows_a_ghost_only_on_a_free_cell(launch):
    app = launch(two_players=True, animation=False)
    app.click("a1")
    board = app.window.board

    def picture(name):
        QTest.mouseMove(board, app.cell(name).geometry().center())
        return board.grab().toImage()

    plain = picture("a1")
    assert picture("b2") != plain == picture("a1")


def test_a_refused_click_says_why_and_changes_nothing(launch, monkeypatch):
    app = launch(game="ultimate")
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 600_000)
    app.click("e5", "d4")
    assert (app.moves, app.status[:13]) == ("e5", "Wait a moment")
    app.do("Study")
    app.click("e5")
    assert app.status == "e5 is taken."
    app.click("a1")
    assert (app.moves, app.status) == ("e5", "You must play in the centre board, d4 to f6.")


def test_the_reply_waits_for_its_delay(launch, monkeypatch):
    app = launch()
    monkeypatch.setattr(game_model, "MIN_REPLY_DELAY_MS", 600_000)
    app.click("b2")
    app.wait(lambda: not app.model.worker.busy)
    assert app.moves == "b2"
    app.do("MoveNow")
    assert app.window.board.scene.last_move == app.referee.game.record.moves[1]


def test_a_doubled_or_held_enter_keeps_the_result(launch):
    app = launch(two_players=True)
    app.click(*X_WINS[:-1])
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "", True)
    app.press("A", "3")
    QApplication.sendEvent(app.window.focusWidget(), held)
    assert len(app.marks) == 4
    app.press("Return", "Return", "Space")
    assert (len(app.marks), app.status[:7]) == (5, "X wins!")


def test_endings_are_explained(launch):
    app = launch(two_players=True, game="misere")
    app.click(*X_WINS)
    assert app.status.startswith("X made a line, and a line loses. O wins!")
    games = (cases.random_game("ultimate", seed) for seed in range(50))
    drawn = next(moves for positions, moves in games if positions[-1].result == "draw")
    app.choose_game("ultimate")
    app.replay(" ".join(drawn))
    assert app.status.startswith("A draw")


def test_undo_after_new_brings_the_match_back(launch):
    app = launch(two_players=True)
    app.click(*X_WINS)
    app.do("New")
    assert app.marks == {}
    app.do("Undo")
    assert (len(app.marks), app.referee.score) == (5, (1, 0, 0))


def test_the_next_launch_resumes_and_the_computer_moves(launch):
    first = launch(level=Level.HARD)
    first.click("b2")
    first.window.close()
    second = launch()
    second.wait_for_reply()
    assert (len(second.marks), second.marks["b2"], second.referee.game.seats.o.level) == (
        2,
        "X",
        "hard",
    )


def test_only_the_calendar_is_watched_while_the_window_is_idle(launch):
    app = launch()
    app.click("b2")
    app.wait_for_reply()
    stroke = app.window.findChild(QAbstractAnimation)
    app.wait(lambda: stroke.state() is QAbstractAnimation.State.Stopped)
    timers = app.window.findChildren(QTimer) + app.desktop.findChildren(QTimer)
    assert [timer for timer in timers if timer.isActive()] == [app.model._midnight]


def test_enter_plays_again_and_two_people_take_turns_to_start(launch):
    app = launch(two_players=True)
    app.click(*X_WINS)
    app.press("Return")
    assert (app.marks, app.referee.game.your_side, app.referee.score) == ({}, "o", (1, 0, 0))


def test_a_win_is_celebrated_praised_ticked_and_offers_the_next_opponent(launch):
    app, news = launch(level=Level.EASY), []
    for _ in range(2):
        app.do("New")
        app.replay("a1 b1 b2 c3 a3 a2")
        with app.qtbot.waitSignal(app.places.celebrated):
            app.click("c1")
        news.append(app.status)
    fork = "Best of all was the star: two threats at once!"
    assert news == [f"You win! Your first win against Bo! {fork}", f"You win! {fork}"]
    assert app.window.board.grid.names(app.overlay.suggested) == ("a3",)
    assert app.window.oCard.faceLabel.accessibleName() == "Bo, sad"
    app.buttons["Play Momo"].click()
    assert (app.marks, app.referee.game.seats.o.level) == ({}, "medium")
    tiles = app.dialog("ChooseGame").opponentList
    spoken = [tiles.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(3)]
    assert spoken == ["Pip, Beginner", "Bo, Easy, beaten", "Momo, Medium"]


def test_each_face_has_four_moods(qapp):
    pictures = [faces.of_level(level, mood).toImage() for level in Level for mood in Mood]
    assert all(one != other for one, other in combinations(pictures, 2))


def test_a_second_loss_with_no_win_offers_an_easier_level(launch):
    app, offered = launch(), []
    for _ in range(2):
        app.do("New")
        app.replay("a1 b1 a2 b2 c3 b3")
        offered.append("Play Bo" in app.buttons)
    assert offered == [False, True]


def test_a_rule_is_shown_until_the_first_move_and_never_covers_the_board(launch):
    app = launch(game="misere", two_players=True)
    for size in ((1000, 680), (620, 480), (620, 780)):
        app.window.resize(*size)
        app.qtbot.wait(10)
        card = app.window.ruleCard
        assert (card.isVisible(), "lose" in card.ruleLabel.text()) == (True, True)
        assert not app.window.sides.geometry().intersects(app.window.board.geometry())
    app.click("b2")
    app.do("New")
    assert card.isHidden()
    app.window.close()
    assert not launch(game="misere").window.ruleCard.isVisible()


def test_sounds_follow_moves_and_results_until_they_are_switched_off(launch):
    app = launch(two_players=True)
    app.click(*X_WINS)
    assert app.sounds == ["move"] * 5 + ["win"]
    app.do("New")
    dialog = app.dialog("Settings")
    dialog.soundBox.setChecked(False)
    dialog.accept()
    app.click(*X_WINS)
    assert len(app.sounds) == 6


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_random_walk_keeps_the_board_still_and_in_step_with_the_model(seed, launch):
    app, rng = launch(seconds=0.1), Random(seed)
    actions = "New Undo Undo Redo Hint Values Line Earlier Later PlayFromHere Resign Review Back"
    actions += " CopyGame PasteGame MoveNow TryAgain Lab Moves Study SetUp First Last"
    actions += " NextVariation PreviousVariation MainLine DeleteVariation Numbers Pause Learn"
    actions += " Play Play Study Back"
    box = app.window.board.geometry()
    for _ in range(250):
        roll, grid = rng.random(), app.window.board.grid
        if roll < 0.4 and app.places.shows_board:
            app.click(grid.name(rng.randrange(grid.size)))
        elif roll < 0.45 and app.place == "Learn" and not app.places.shows_board:
            app.window.learn_page().path.buttons[rng.choice(STEPS[:14])].click()
        elif roll < 0.78:
            app.do(rng.choice(actions.split()))
        elif roll < 0.84 and app.buttons and app.places.shows_board:
            rng.choice(list(app.buttons.values())).click()
        elif roll < 0.85 and app.place == "Play":
            app.choose_game(opponent=rng.choice(["", "easy"]), you=rng.choice(["", "easy"]))
        elif roll < 0.88:
            app.choose_game(
                rng.choice(["classic", "misere", "vanishing", "4x4k4", "ultimate"]),
                accept=rng.random() < 0.8,
                opponent=rng.choice(list(Level)).value,
                first=rng.choice(["human", "computer", "alternate", "random"]),
            )
        else:
            QTest.qWait(rng.randrange(25))
        playing = app.places.shows_board and app.places.mode is app.places.play
        assert (
            app.model.thinking == (playing and app.referee.computer_to_move) or app.referee.paused
        )
        if app.places.shows_board:
            position = app.referee.game.record.position if playing else app.places.scene().position
            grid = position.variant.grid
            assert app.marks.keys() == {
                grid.name(c) for c in range(grid.size) if position.mark_at(c)
            }
            assert app.window.board.geometry() == box

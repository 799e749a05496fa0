"""Opening rules and clocks in the window."""

import pytest

from tictactoe import referee
from tictactoe.level import Level
from tictactoe.play.clock import Clock
from tictactoe.rules import Mark


def test_their_controls_are_folded_away(launch):
    app = launch()
    sheet = app.dialog("ChooseGame")
    assert not (sheet.ruleBox.isVisible() or sheet.minutesBox.isVisible())
    sheet.moreButton.click()
    assert (sheet.ruleBox.isVisible(), sheet.minutesBox.isVisible()) == (False, True)
    sheet.reject()
    assert app.window.column.playBar.scoreboard.cards[Mark.X].time_left is None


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
    cards = app.window.column.playBar.scoreboard.cards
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

import pytest

from tictactoe.errors import IllegalMoveError
from tictactoe.level import Level
from tictactoe.records.game_text import read_moves
from tictactoe.rules import find_game
from tictactoe.settings import First, Opponent, Settings

X_WINS = "a1 b1 a2 b2 a3"


def play(referee, moves):
    """Both sides' moves, the computer's too."""
    for name in moves.split():
        move = referee.play_computer if referee.computer_to_move else referee.play
        move(referee.match.game.grid.parse(name))


def moves_of(referee):
    return " ".join(referee.match.game.grid.names(referee.match.moves))


def counted(referee):
    return [(t.wins, t.assisted_wins, t.draws, t.losses) for t in referee.library.tallies()]


@pytest.mark.parametrize(
    ("moves", "undone"),
    [("b2", ""), ("b2 a1", ""), (X_WINS, "a1 b1 a2 b2"), ("a1 b1 a2 b2 c3 b3", "a1 b1 a2 b2")],
)
def test_undo_returns_to_the_players_turn_and_redo_goes_back(moves, undone, make_referee):
    referee = make_referee()
    play(referee, moves)
    referee.undo()
    assert (moves_of(referee), referee.score) == (undone, (0, 0, 0))
    referee.redo()
    assert moves_of(referee) == moves


def test_an_undone_mark_counts_for_nothing(make_referee):
    referee = make_referee(game="gomoku", opponent=Opponent.HUMAN)
    play(referee, "a1 a9 b1 c9 c1 e9 d1 g9")
    for _ in range(4):
        referee.undo()
    play(referee, "e1")
    assert (referee.match.result, referee.can_redo) == (None, False)


def test_undo_after_new_brings_back_the_whole_match(make_referee):
    referee = make_referee(Settings(first=First.ALTERNATE))
    play(referee, X_WINS)
    before = referee.match, referee.score, referee.saved
    referee.change_settings(referee.settings._replace(game="misere"))
    play(referee, "b2")
    assert (referee.match.computer, referee.score) == ("x", (0, 0, 0))
    referee.undo()
    assert (referee.match, referee.score, referee.saved) == before
    referee.redo()
    assert (referee.match.game.name, moves_of(referee)) == ("misere", "b2")


def test_the_score_follows_the_players_when_they_swap_sides(make_referee):
    referee = make_referee(first=First.ALTERNATE)
    for _ in range(3):
        play(referee, X_WINS)
        referee.new_game()
    assert (referee.score, referee.match.computer) == ((2, 1, 0), "x")


def test_random_sides_come_both_ways(make_referee):
    referee = make_referee(first=First.RANDOM)
    assert {referee.new_game() or referee.match.computer for _ in range(20)} == {"x", "o"}


def test_a_level_applies_at_once_but_never_rewrites_a_finished_game(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    referee.change_settings(referee.settings._replace(level=Level.BEST))
    assert referee.match.level == "medium"
    referee.undo()
    assert referee.match.level == "best"
    referee.change_settings(referee.settings._replace(level=Level.EASY))
    assert (referee.match.level, moves_of(referee)) == ("easy", "a1 b1 a2 b2")


def test_options_never_reach_the_saved_settings(make_referee):
    referee = make_referee(game="misere", level=Level.BEST)
    referee.change_settings(referee.settings_in_force._replace(game="vanishing", animation=False))
    referee.undo()
    assert referee.saved == Settings(animation=False)


def test_looking_back_stops_the_computer_and_drops_nothing(make_referee):
    referee = make_referee()
    play(referee, "b2 a1 c3")
    referee.view(1)
    assert (referee.computer_to_move, moves_of(referee)) == (False, "b2 a1 c3")
    with pytest.raises(IllegalMoveError, match="Play from here"):
        referee.play(0)
    referee.play_from_here()
    assert (referee.computer_to_move, moves_of(referee)) == (True, "b2")


def test_a_game_counts_once_by_its_latest_result(make_referee):
    referee = make_referee()
    play(referee, "a1 b1 a2 b2 c3 b3")
    assert counted(referee) == [(0, 0, 0, 1)]
    for _ in range(3):
        referee.undo()
        play(referee, "a3")
    assert counted(referee) == [(1, 1, 0, 0)]


def test_abandoning_is_no_loss_but_resigning_is(make_referee):
    referee = make_referee()
    play(referee, "b2")
    referee.new_game()
    play(referee, "b2")
    assert counted(referee) == []
    referee.resign()
    assert (counted(referee), referee.score) == ([(0, 0, 0, 1)], (0, 1, 0))


def test_playing_on_from_a_reopened_game_makes_a_new_one(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    referee.reopen(1)
    referee.undo()
    referee.redo()
    assert counted(referee) == [(1, 0, 0, 0)]
    referee.view(2)
    play(referee, "c3")
    assert [entry.moves for entry in referee.library.entries(None, 9)] == ["a1 b1 c3", X_WINS]


def test_an_opened_file_waits_then_gains_an_opponent_and_never_counts(make_referee):
    referee = make_referee()
    referee.open(read_moves("a1 b1 a2 b2 c3", find_game("classic")).match)
    assert not referee.computer_to_move
    play(referee, "b3")
    assert (referee.match.result, referee.match.computer, counted(referee)) == ("o", "x", [])


@pytest.mark.parametrize(
    ("options", "resumed"),
    [
        ({}, True),
        ({"level": Level.HARD}, True),
        ({"game": "classic"}, False),
        ({"opponent": Opponent.HUMAN}, False),
        ({"first": First.COMPUTER}, False),
    ],
)
def test_options_decide_whether_a_launch_resumes(options, resumed, make_referee):
    play(make_referee(), "b2")
    referee = make_referee(**options)
    referee.resume()
    assert moves_of(referee) == ("b2" if resumed else "")
    assert referee.match.level == options.get("level", "medium")
    assert len(referee.library.entries(None, 9)) == 1

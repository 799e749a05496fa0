import pytest

from tests.playing import O_WINS, X_WINS, counted, moves_of, play, resume, stored
from tictactoe.level import Level
from tictactoe.play.seats import Seat
from tictactoe.play.session import Session, Slot
from tictactoe.records.game_text import read_moves
from tictactoe.rules import Mark, find_variant
from tictactoe.settings import First, Opponent, Settings


@pytest.mark.parametrize(
    ("moves", "undone"),
    [("b2", ""), ("b2 a1", ""), (X_WINS, "a1 b1 a2 b2"), ("a1 b1 a2 b2 c3 b3", "a1 b1 a2 b2")],
)
def test_undo_returns_to_the_players_turn_and_redo_goes_back(moves, undone, make_referee):
    referee = make_referee()
    play(referee, moves)
    referee.undo()
    assert (moves_of(referee), referee.session.score) == (undone, (0, 0, 0))
    referee.redo()
    assert moves_of(referee) == moves


def test_an_undone_mark_counts_for_nothing(make_referee):
    referee = make_referee(game="gomoku", opponent=Opponent.HUMAN)
    play(referee, "a1 a9 b1 c9 c1 e9 d1 g9")
    for _ in range(4):
        referee.undo()
    play(referee, "e1")
    assert (referee.record.result, referee.can_redo) == (None, False)


def test_undo_after_new_brings_back_the_whole_match(make_referee):
    referee = make_referee(Settings(first=First.ALTERNATE))
    play(referee, X_WINS)
    before = referee.record, referee.session.score, referee.history.preferences.saved
    referee.change_settings(referee.settings._replace(game="misere"))
    play(referee, "b2")
    assert (referee.record.seats.you, referee.session.score) == ("o", (0, 0, 0))
    referee.undo()
    assert (referee.record, referee.session.score, referee.history.preferences.saved) == before
    referee.redo()
    assert (referee.record.variant.name, moves_of(referee)) == ("misere", "b2")


def test_the_score_follows_the_players_when_they_swap_sides(make_referee):
    referee = make_referee(first=First.ALTERNATE)
    for _ in range(3):
        play(referee, X_WINS)
        referee.new_game()
    assert (referee.session.score, referee.record.seats.you) == ((2, 1, 0), "o")


def test_random_sides_come_both_ways(make_referee):
    referee = make_referee(first=First.RANDOM)
    assert {referee.new_game() or referee.record.seats.you for _ in range(20)} == {"x", "o"}


def test_a_level_applies_at_once_but_never_rewrites_a_finished_game(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    referee.change_settings(referee.settings._replace(level=Level.BEST))
    assert referee.record.seats.o.level == "medium"
    referee.undo()
    assert referee.record.seats.o.level == "best"
    referee.change_settings(referee.settings._replace(level=Level.EASY))
    assert (referee.record.seats.o.level, moves_of(referee)) == ("easy", "a1 b1 a2 b2")


def test_options_never_reach_the_saved_settings(make_referee):
    referee = make_referee(game="misere", level=Level.BEST)
    referee.change_settings(referee.settings_in_force._replace(game="vanishing", animation=False))
    referee.undo()
    assert referee.history.preferences.saved == Settings(animation=False)


def test_looking_back_stops_the_computer_and_play_from_here_makes_a_new_game(make_referee):
    referee = make_referee()
    play(referee, O_WINS)
    referee.study.go_to_move(1)
    assert (referee.computer_to_move, moves_of(referee)) == (False, O_WINS)
    referee.play_from_here()
    assert (referee.computer_to_move, moves_of(referee)) == (True, "a1")
    play(referee, "b1 a2 b2 a3")
    assert (stored(referee), counted(referee)) == ([X_WINS, O_WINS], [(0, 0, 0, 1)])


def test_two_people_keep_their_names_and_their_score_as_they_alternate(make_referee):
    referee = make_referee(Settings(opponent=Opponent.HUMAN, first=First.ALTERNATE))
    referee.rename(Mark.X, "Ann")
    play(referee, X_WINS)
    referee.new_game()
    assert referee.record.seats == (Seat("Player 2"), Seat("Ann"))
    referee.rename(Mark.X, "Bob")
    play(referee, O_WINS)
    saved = referee.history.preferences.saved
    assert (saved.your_name, saved.their_name) == ("Ann", "Bob")
    again = resume(make_referee(saved)).session
    assert (again.record.seats.x.name, again.wins(Mark.X), again.wins(Mark.O)) == ("Bob", 0, 2)


def test_a_seat_changes_hands_and_the_game_goes_on_uncounted(make_referee):
    referee = make_referee()
    play(referee, "a1 b1")
    referee.seat(Mark.X, "hard")
    assert (referee.computer_to_move, referee.record.seats.people) == (True, ())
    referee.seat(Mark.O, "")
    play(referee, "a2 b2 a3")
    assert (referee.record.seats.you, referee.record.result, counted(referee)) == ("o", "x", [])
    referee.play_again()
    assert referee.record.seats == (Seat(level=Level.HARD), Seat())


def test_a_game_in_which_no_person_has_moved_is_resumed_but_not_kept(make_referee):
    referee = make_referee(first=First.COMPUTER)
    for _ in range(3):
        referee.new_game()
        play(referee, "b2")
    assert (stored(referee), moves_of(resume(make_referee()))) == ([], "b2")
    play(referee, "a1")
    referee.seat(Mark.O, "easy")
    referee.new_game()
    play(referee, X_WINS)
    assert stored(referee) == ["b2 a1"]
    count = "SELECT count(*) FROM games"
    assert referee.library.database.run(lambda db: db.execute(count).fetchone()[0]) == 2


def test_a_game_that_comes_back_starts_no_bot(make_referee):
    referee = make_referee(opponent=Opponent.BOT, bot="/bots/mine.py")
    play(referee, "b2")
    assert referee.computer_to_move
    referee.open(referee.library.reopen(1))
    for back in (referee, resume(make_referee())):
        assert (back.record.seats.o.bot, back.computer_to_move) == ("/bots/mine.py", False)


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
    assert (counted(referee), referee.session.score) == ([(0, 0, 0, 1)], (0, 1, 0))


def test_playing_on_from_a_reopened_game_makes_a_new_one(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    referee.open(referee.library.reopen(1))
    referee.undo()
    referee.redo()
    assert counted(referee) == [(1, 0, 0, 0)]
    referee.undo()
    referee.undo()
    play(referee, "c3")
    assert [entry.moves for entry in referee.library.entries(None, 9)] == ["a1 b1 c3", X_WINS]


def test_an_opened_file_waits_then_gains_an_opponent_and_never_counts(make_referee):
    referee = make_referee()
    referee.open(
        Session.borrowing(read_moves("a1 b1 a2 b2 c3", find_variant("classic")).record, Slot())
    )
    assert not referee.computer_to_move
    play(referee, "b3")
    assert (referee.record.result, referee.record.seats.you, counted(referee)) == ("o", "o", [])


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
    resume(referee)
    assert moves_of(referee) == ("b2" if resumed else "")
    assert referee.settings_in_force.level == options.get("level", "medium")
    assert len(referee.library.entries(None, 9)) == 1

import pytest

from tests.playing import O_WINS, X_WINS, against, counted, moves_of, play, stored
from tictactoe.errors import TicTacToeError
from tictactoe.formats.game_text import read_moves
from tictactoe.game.game import First
from tictactoe.game.seats import Seat
from tictactoe.level import Level
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.settings import Settings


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
    referee = make_referee(game="gomoku", two_players=True)
    play(referee, "a1 a9 b1 c9 c1 e9 d1 g9")
    for _ in range(4):
        referee.undo()
    play(referee, "e1")
    assert (referee.game.record.result, referee.can_redo) == (None, False)


def test_undo_after_new_brings_back_the_game_and_its_score(make_referee):
    referee = make_referee(Settings(first=First.ALTERNATE))
    play(referee, X_WINS)
    before = referee.game, referee.score, referee.settings
    referee.change_options(referee.options._replace(variant=find_variant("misere")))
    play(referee, "b2")
    assert (referee.game.seats.you, referee.score) == ("o", (0, 0, 0))
    referee.undo()
    assert (referee.game, referee.score, referee.settings) == before
    referee.redo()
    assert (referee.game.record.variant.name, moves_of(referee)) == ("misere", "b2")


def test_the_score_follows_the_players_when_they_swap_sides(make_referee):
    referee = make_referee(first=First.ALTERNATE)
    for _ in range(3):
        play(referee, X_WINS)
        referee.new_game()
    assert (referee.score, referee.game.seats.you) == ((2, 0, 1), "o")


def test_random_sides_come_both_ways(make_referee):
    referee = make_referee(first=First.RANDOM)
    assert {referee.new_game() or referee.game.seats.you for _ in range(20)} == {"x", "o"}


def test_a_level_applies_at_once_but_never_rewrites_a_finished_game(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    referee.change_options(referee.options._replace(opponent=Seat(level=Level.BEST)))
    assert referee.game.seats.o.level == "medium"
    referee.undo()
    assert referee.game.seats.o.level == "best"
    referee.change_options(referee.options._replace(opponent=Seat(level=Level.EASY)))
    assert (referee.game.seats.o.level, moves_of(referee)) == ("easy", "a1 b1 a2 b2")


def test_other_players_mean_another_game_and_the_unfinished_one_is_kept(make_referee):
    referee = make_referee()
    play(referee, "a1 b1")
    referee.change_options(referee.options._replace(you=Seat(level=Level.HARD)))
    assert (moves_of(referee), referee.game.seats.humans) == ("", ())
    kept = referee.open_stored(1)
    assert (stored(referee), kept.seats.x, kept.counts) == (["a1 b1"], referee.person.seat, True)


def test_each_person_gets_back_their_own_unfinished_game(make_referee):
    referee = make_referee()
    ann, bob = map(referee.people.add, ("Ann", "Bob"))
    referee.follow_people()
    against(referee, bob.seat, first=First.HUMAN)
    play(referee, X_WINS)
    referee.choose_person(bob)
    assert moves_of(referee) == X_WINS
    against(referee, Seat(level=Level.EASY), first=First.HUMAN)
    play(referee, "c3 b2")
    for person, moves in (ann, X_WINS), (bob, "c3 b2"), (ann, X_WINS):
        referee.choose_person(person)
        assert moves_of(referee) == moves


def test_a_game_in_which_no_person_has_moved_is_resumed_but_not_kept(make_referee):
    referee = make_referee(first=First.COMPUTER)
    for _ in range(3):
        referee.new_game()
        play(referee, "b2")
    assert (stored(referee), moves_of(make_referee())) == ([], "b2")
    play(referee, "a1")
    referee.new_game(referee.options._replace(you=Seat(level=Level.EASY)))
    play(referee, X_WINS)
    assert stored(referee) == ["b2 a1"]
    count = "SELECT count(*) FROM games"
    assert referee.library.database.run(lambda db: db.execute(count).fetchone()[0]) == 2


def test_a_game_that_comes_back_starts_no_bot(make_referee):
    referee = make_referee(bot="/bots/mine.py")
    play(referee, "b2")
    assert referee.computer_to_move
    referee.play_on(referee.library.open(1))
    for back in (referee, make_referee()):
        assert (back.game.seats.o.bot, back.computer_to_move) == ("/bots/mine.py", False)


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
    assert (counted(referee), referee.score) == ([(0, 0, 0, 1)], (0, 0, 1))


def test_flags_never_reach_the_saved_settings(make_referee):
    referee = make_referee(game="misere", level=Level.BEST)
    referee.change_options(referee.options._replace(seconds=5.0))
    assert (referee.settings, referee.level) == (Settings(seconds=5.0), "medium")


def test_play_from_here_makes_a_game_that_counts_for_nobody(make_referee):
    referee = make_referee()
    play(referee, O_WINS)
    referee.play_from(read_moves("a1", find_variant("classic")).record, Mark.X)
    assert (referee.computer_to_move, moves_of(referee)) == (True, "a1")
    play(referee, "b1 a2 b2 a3")
    assert (stored(referee), counted(referee)) == ([X_WINS, O_WINS], [(0, 0, 0, 1)])


def test_two_people_have_a_lasting_score_whoever_is_at_the_app(make_referee):
    referee = make_referee()
    _, bob = map(referee.people.add, ("Ann", "Bob"))
    referee.follow_people()
    against(referee, bob.seat, first=First.ALTERNATE)
    referee.new_game()
    referee.new_game()
    for moves in (X_WINS, O_WINS):
        play(referee, moves)
        referee.new_game()
    again = make_referee(referee.settings)
    assert (again.score, [seat.name for seat in again.game.seats]) == ((2, 0, 0), ["Ann", "Bob"])
    again.choose_person(bob)
    assert (again.score, again.game.your_side) == ((0, 0, 2), "o")


def test_handing_over_gives_nobody_anothers_win(make_referee):
    referee = make_referee()
    mia, leo = map(referee.people.add, ("Mia", "Leo"))
    play(referee, X_WINS)
    referee.choose_person(leo)
    with pytest.raises(TicTacToeError, match="already someone called Leo"):
        referee.people.rename(mia, "Leo")
    assert (counted(referee, mia), counted(referee, leo)) == ([(1, 0, 0, 0)], [])
    assert (referee.person, referee.score, moves_of(referee)) == (leo, (0, 0, 0), "")


def test_a_guest_beside_the_user_is_the_only_player_2(make_referee):
    referee = make_referee(first=First.COMPUTER)
    against(referee, Seat())
    assert referee.game.written.names == ("Player 2", "Player 1")


@pytest.mark.parametrize(
    ("options", "resumed"),
    [
        ({}, True),
        ({"level": Level.HARD}, True),
        ({"game": "classic"}, False),
        ({"two_players": True}, False),
        ({"first": First.COMPUTER}, False),
    ],
)
def test_flags_decide_whether_a_launch_resumes(options, resumed, make_referee):
    play(make_referee(), "b2")
    referee = make_referee(**options)
    assert (moves_of(referee), stored(referee)) == ("b2" if resumed else "", ["b2"])
    assert referee.game.options.opponent.level in (options.get("level", "medium"), None)

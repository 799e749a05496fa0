import sys
import time
from random import Random

import pytest

import tictactoe
from tests import cases
from tests.players.moves import move
from tests.running import eventually
from tictactoe.engine import Limit
from tictactoe.game.clock import Clock
from tictactoe.game.game import Choices, Forfeited, Options, PlayedGame
from tictactoe.game.opening_rules import SWAP2
from tictactoe.game.seats import Seat
from tictactoe.players import Forfeit, find_seat, gomocup, player_for
from tictactoe.rules import Mark, find_variant

PROGRAM = """
import os, sys, time
replies = {{"START": "OK", "RECTSTART": "OK", "RESTART": "OK", **{replies}}}
moves = iter(["0,0", "1,0", "2,0"])
for line in sys.stdin:
    print(line.strip(), file=sys.stderr)
    word = line.split()[0]
    if word in ("BEGIN", "TURN", "DONE"):
        {moving}
    elif word in replies:
        print(replies[word])
    elif word == "END":
        break
    last = line
"""


@pytest.fixture
def program(write_bot, seat):
    """It echoes what it is sent."""

    def make(moving="print(next(moves))", **replies):
        return seat(write_bot(PROGRAM.format(moving=moving, replies=replies), "pbrain-echo.py"))

    return make


def heard(player):
    time.sleep(0.05)  # Its standard error is a pipe of its own, which may be a little behind.
    lines, player.printed[:] = player.printed[:], []
    return [line for line in lines if not line.startswith("INFO time")]


def test_a_game_goes_on_by_turn_and_the_next_one_by_restart(program):
    player = program()
    assert move(player, tictactoe.position("gomoku"), seconds=7) == "a15"
    eventually(lambda: "INFO timeout_turn 7000" in player.printed)
    assert heard(player) == ["START 15", "INFO rule 0", "BEGIN"]
    assert move(player, tictactoe.position("gomoku", "a15 h7")) == "b15"
    assert heard(player) == ["TURN 7,8"]
    player.new_game()
    move(player, tictactoe.position("gomoku", "o1"))
    assert heard(player) == ["RESTART", "INFO rule 0", "TURN 14,14"]


@pytest.mark.parametrize(
    ("game", "start", "rule"),
    [("gomoku-standard", "START 15", 1), ("renju", "START 15", 4), ("9x7k5", "RECTSTART 9,7", 0)],
)
def test_it_is_told_the_size_and_the_rule(game, start, rule, program):
    move(player := program(), tictactoe.position(game))
    assert heard(player) == [start, f"INFO rule {rule}", "BEGIN"]


@pytest.mark.parametrize(
    ("side", "stones"), [("x", "1,2,1 2,2,1 3,2,1 0,1,2"), ("o", "1,2,2 0,1,1 2,2,2 3,2,2")]
)
def test_any_other_position_is_sent_whole_with_black_first(side, stones, program):
    position = tictactoe.position("5x5k5", board=f"...../o..../.xxx./...../..... {side}")
    move(player := program(), position)
    assert heard(player)[2:] == ["BOARD", *stones.split(), "DONE"]


def test_the_last_stone_sent_is_the_opponents(program):
    move(player := program(), cases.placed("gomoku", "c3 d3 e3 f3", "h10 i10 j10 k10", "o"))
    assert [line[-1] for line in heard(player)[3:-1]] == list("21212112")


def test_a_suggested_move_is_confirmed(program):
    player = program("print('SUGGEST', next(moves))", PLAY="0,0")
    assert move(player, tictactoe.position("gomoku")) == "a15"
    assert heard(player)[-1] == "PLAY 0,0"
    assert move(player, tictactoe.position("gomoku", "a15 h7")) == "b15"


def test_a_line_may_end_in_cr_alone(program):
    assert move(program(r"print('4,14', end='\r')"), tictactoe.position("gomoku")) == "e1"


def test_a_program_has_time_to_tidy_up_after_end(write_bot, seat, tmp_path):
    source = PROGRAM.format(moving="print('0,0')", replies={})
    player = seat(write_bot(source + "time.sleep(0.3); open('saved', 'w')", "pbrain-slow.py"))
    move(player, tictactoe.position("gomoku"))
    player.close()
    assert (tmp_path / "saved").exists()


def test_a_program_can_be_given_arguments(write_bot, seat, tmp_path, monkeypatch):
    source = PROGRAM.format(moving="print(os.getcwd(), sys.argv[1], sep='\\n')", replies={})
    write_bot(source, "my brain.jar")
    monkeypatch.chdir(tmp_path.parent)
    command = f'"{sys.executable}" -u "{tmp_path.name}/my brain.jar" 4,14'
    assert find_seat(command).name == "my brain.jar"
    assert find_seat(find_seat(command).bot) == find_seat(command)
    assert move(player := seat(command), tictactoe.position("gomoku")) == "e1"
    assert str(tmp_path) in player.printed


@pytest.mark.parametrize("typed", ["very hard", "it's", "no-such-program -jar brain.jar"])
def test_words_that_name_no_program_are_refused(typed):
    with pytest.raises(tictactoe.UnknownLevelError, match="no level or file"):
        find_seat(typed)


def test_the_board_is_sent_in_the_order_of_play(program):
    game = PlayedGame.begin(Options(find_variant("renju"), Seat(), Seat()), Mark.X)
    for name in ("o1", "h8", "b2", "c14"):
        game = game.after(game.record.variant.grid.parse(name))
    (player := program()).answer(game, Limit(5), Random(1))
    assert heard(player)[2:] == ["BOARD", "14,14,1", "7,7,2", "1,13,1", "2,1,2", "DONE"]


def test_it_is_refused_a_seat_at_an_uneven_position_of_renju(write_bot):
    board = cases.placed("renju", "h8 i8 j8", "a1", "x").board
    with pytest.raises(tictactoe.TicTacToeError, match="could take itself for the wrong"):
        tictactoe.match(write_bot("", "pbrain-a.py"), "easy", "renju", board=board)


def test_after_an_undo_the_board_is_sent_again(program):
    move(player := program(), tictactoe.position("gomoku", "h8"))
    move(player, tictactoe.position("gomoku", "h7"))
    assert heard(player)[-3:] == ["BOARD", "7,8,2", "DONE"]


def test_a_program_without_restart_is_started_anew(program):
    move(player := program(RESTART="UNKNOWN"), start := tictactoe.position("gomoku"))
    player.new_game()
    assert move(player, start) == "a15"
    assert heard(player).count("START 15") == 2


def test_chatter_is_printed_and_is_no_move(program):
    player = program(r"print('MESSAGE 3,3\r\nDEBUG \x1b[1mhm\nHello\n 4, 14\r')", INFO="UNKNOWN")
    assert move(player, tictactoe.position("gomoku")) == "e1"
    assert {"3,3", "DEBUG hm", "Hello"} <= set(player.printed)


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ({"START": "ERROR unsupported size"}, 'refused to play.*"ERROR unsupported size"'),
        ({"moving": "print('ERROR no renju')"}, 'refused to play.*"ERROR no renju"'),
        ({"moving": "print('7,7')"}, "illegal move: h8 is taken"),
        ({"moving": "print('-1,15')"}, "illegal move: -1,15 is off the board"),
        ({"moving": "print('7,6')"}, "illegal move: h9 .*three"),
        ({"moving": "sys.exit(2)"}, "exited with status 2"),
        ({"moving": "print('MESSAGE x\\n' * 10**5)"}, "flooded"),
    ],
    ids=str,
)
def test_each_failure_is_a_forfeit_that_names_its_cause(behaviour, cause, program):
    position = tictactoe.position("renju", "h8 a1 h7 a3 i9 a5 j9 a7")
    with pytest.raises(Forfeit, match=cause):
        move(program(**behaviour), position)


def test_silence_is_a_forfeit(program, monkeypatch):
    start = tictactoe.position("gomoku")
    with pytest.raises(Forfeit, match=r'no move in 0 s. .* It last printed "h8"'):
        move(program("time.sleep(0.05); print('h8')"), start, seconds=0)
    monkeypatch.setattr(gomocup, "LOADING_SECONDS", 0)
    with pytest.raises(Forfeit, match="not ready"):
        move(program(START=""), start)


def test_what_is_no_program_is_a_forfeit(write_bot):
    (file := write_bot("These are words.", "notes")).chmod(0o755)
    with pytest.raises(Forfeit, match="notes could not be started"):
        move(player_for(Seat(bot=str(file))), tictactoe.position("gomoku"))


def test_it_plays_only_five_in_a_row(program, tmp_path):
    with pytest.raises(Forfeit, match="only five in a row, not classic"):
        move(program())
    with pytest.raises(tictactoe.TicTacToeError, match="only five in a row, not ultimate"):
        tictactoe.match(tmp_path / "pbrain-echo.py", "easy", "ultimate")


@pytest.mark.slow
def test_our_own_brain_plays_a_match(write_bot):
    source = "from tictactoe.cli.main import main\nmain(['brain', '--level', 'medium'])"
    brain = write_bot(source, "pbrain-tictactoe.py")
    result = tictactoe.match(
        brain, lambda p: p.legal_moves[0], "gomoku", 2, 5, openings=["h8 c3 i9"]
    )
    assert (result.wins, result.opponent_forfeits) == (2, 0)


def at_swap2(words, clock=None):
    options = Options(find_variant("gomoku"), Seat(), Seat(), opening_rule=SWAP2, clock=clock)
    game = PlayedGame.begin(options, Mark.X)
    return game.after(Choices(tuple(words.split()))) if words else game


@pytest.mark.parametrize(
    ("so_far", "reply", "choices"),
    [
        ("", "7,7 7,6 8,6", "h8 h9 i9"),
        ("h8 h9 i9", "SWAP", "black"),
        ("h8 h9 i9", "0,0", "white"),
        ("h8 h9 i9", "0,0 1,0", "add a15 b15"),
        ("h8 h9 i9 add a1 b1", "swap", "black"),
        ("", "SWAP", None),
        ("h8 h9 i9", "7,7", None),
        ("h8 h9 i9", "0,0 0,0", None),
        ("h8 h9 i9 add a1 b1", "0,0 1,0", None),
    ],
)
def test_it_is_asked_for_its_choices_at_swap2(program, so_far, reply, choices):
    player, game = program(f"print({reply!r})"), at_swap2(so_far)
    answer = player.answer(game, Limit(5), Random(1))
    assert answer == Choices(tuple(choices.split())) if choices else isinstance(answer, Forfeited)
    sent = ["SWAP2BOARD", *["7,7", "7,6", "8,6", "0,14", "1,14"][: len(game.record.moves)], "DONE"]
    assert heard(player)[2:] == sent
    if choices == "white":
        assert (player.answer(game.after(answer), Limit(5), Random(1)), heard(player)) == (0, [])


def test_a_program_that_wants_owners_for_swap2s_stones_gets_them(program):
    player = program("print('SWAP' if last.count(',') == 2 else 'ERROR colour')")
    assert player.answer(at_swap2("h8 h9 i9"), Limit(5), Random(1)) == Choices(("black",))


def test_it_is_told_of_the_clock(program):
    game = at_swap2("h8 h9 i9 white", Clock(60, 1))
    (player := program()).answer(game, Limit(), Random(1))
    eventually(lambda: {"INFO timeout_match 60000", "INFO time_left 60000"} <= set(player.printed))

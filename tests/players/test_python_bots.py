import math
import sys
import time
from random import Random

import pytest

import tictactoe
from tests.isolation import ROOT
from tests.players.moves import choosing, move
from tictactoe import players
from tictactoe.engine import Cancelled, Limit
from tictactoe.game.clock import AwakeTime
from tictactoe.game.seats import Seat
from tictactoe.players import Forfeit, child, python_bot
from tictactoe.rules import PRESETS

EVALUATING = "def evaluate(position):\n    return {}\n"
FAILURES = {
    "raises": (choosing("return 1 / 0"), "bot.py, line 3: ZeroDivisionError: division by zero"),
    "raises deeper": (choosing("position.play('z9')"), "line 3: OffBoardError: z9 is off the"),
    "raises at import": (
        "\nx = 1\nimport no_such_thing\n" + EVALUATING.format(0),
        "line 2: ModuleNotFoundError: No module",
    ),
    "raises escapes": (choosing(r"raise OSError('\x1b[2J')"), "line 3: OSError: \ufffd"),
    "recurses": (choosing("return choose_move(position)"), "line 3: RecursionError"),
    "syntax": ("x = 1\ndef choose_move(position)\n    pass", "line 2: SyntaxError: expected ':'"),
    "not text": ("x = 1\0", "null bytes"),
    "no function": ("choose = 3", "was not understood. No function"),
    "only our function": ("from tictactoe import *", "was not understood"),
    "no parameter": ("def choose_move(): pass", "bot.py: TypeError: .* takes 0 positional"),
    "exits": (choosing("sys.exit()"), "line 3: the bot exited"),
    "exits at once": (choosing("print('bye'); os._exit(7)"), 'exited with status 7.*"bye"'),
    "floods one line": (choosing("while True: os.write(2, b'x' * 999)"), "flooded its output"),
    "taken cell": (choosing("return 'b2'"), "illegal move: b2 is taken"),
    "off the board": (choosing("return 'd9'"), "illegal move: d9 is off the board"),
    "no cell": (choosing("return 'middle' * 10**6"), 'illegal move: "middlemid.*" is not a cell'),
    "nothing": (choosing("pass"), "choose_move returned None, which is no move"),
    "a pair off the board": (choosing("return 0, 3"), r"\(0, 3\) is off the board"),
    "a negative pair": (choosing("return -1, -1"), r"\(-1, -1\) is off the board"),
    "a value and a move": (choosing("return 1, (0, 0)"), r"\(1, \(0, 0\)\), which is no move"),
    "a minimax of values": ("def minimax(board, depth): pass", "was not understood"),
    "asks": (choosing("return input('Move? ')"), "line 3: a bot cannot read standard input"),
    "reads": (choosing("return sys.stdin.read()"), "line 3: a bot cannot read standard input"),
    "evaluates to text": (EVALUATING.format("'3'"), "evaluate returned '3', not a number"),
    "evaluates to nan": (EVALUATING.format("float('nan')"), "evaluate returned nan, not a"),
    "evaluate raises": (EVALUATING.format("{}[1]"), "line 2: KeyError: 1"),
    "no depth": ("DEPTH = 0\n" + EVALUATING.format(0), "DEPTH must be .* not 0"),
}


@pytest.mark.parametrize(("source", "cause"), FAILURES.values(), ids=FAILURES)
def test_each_failure_is_a_forfeit_that_names_its_cause(source, cause, write_bot, seat):
    bot = seat(write_bot(source))
    with pytest.raises(Forfeit, match=cause):
        move(bot, tictactoe.position("classic", "b2"))
    assert len(bot.printed) <= child.SHOWN_LINES + 2


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (choosing("while True: pass"), r"no move in 0.05 s\. .* give it more, with --seconds"),
        ("DEPTH = 9\n" + EVALUATING.format(0), "Lower DEPTH from 9"),
    ],
)
def test_a_slow_move_is_a_forfeit(source, cause, write_bot, seat):
    with pytest.raises(Forfeit, match=cause):
        move(seat(write_bot(source)), tictactoe.position("gomoku"), seconds=0.05)


def test_a_hang_at_import_is_a_forfeit(write_bot, seat, monkeypatch):
    monkeypatch.setattr(python_bot, "LOADING_SECONDS", 0.3)
    with pytest.raises(Forfeit, match=r"not ready 0\.3 s after its start"):
        move(seat(write_bot("while True: pass\n" + EVALUATING.format(0))))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has only exit statuses")
def test_a_crash_is_a_forfeit(write_bot, seat):
    with pytest.raises(Forfeit, match="crashed: Killed"):
        move(seat(write_bot(choosing("os.kill(os.getpid(), 9)"))))


def test_a_file_that_has_gone_is_a_forfeit(tmp_path):
    with pytest.raises(Forfeit, match=r"gone\.py cannot be read: No such file"):
        move(players.player_for(Seat(bot=str(tmp_path / "gone.py"))))


def test_print_arrives_before_the_move_as_plain_text(write_bot, seat):
    body = r"print('\x1b[31m红\x1b[0m\x1b]0;title\x07\tb\a'); os.write(1, b'\xff'); return 'a1'"
    bot = seat(write_bot("print('loaded', file=__import__('sys').stderr)\n" + choosing(body)))
    assert move(bot) == "a1"
    assert bot.printed == ["loaded", "红       b\ufffd", "\ufffd"]


def test_a_talkative_bot_is_cut_short_but_plays(write_bot, seat):
    bot = seat(write_bot(choosing("print(*range(15_000), sep='\\n'); return 'a1'")))
    assert (move(bot), move(bot)) == ("a1", "a1")
    assert bot.printed == [*map(str, range(child.SHOWN_LINES)), "[...]"] * 2


def test_the_traceback_is_printed_without_our_frames(write_bot, seat):
    bot = seat(file := write_bot(choosing("return 1 / 0")))
    with pytest.raises(Forfeit):
        move(bot)
    assert [line for line in bot.printed if "File" in line] == [
        f'  File "{file}", line 3, in choose_move'
    ]


@pytest.mark.parametrize(
    "hangs", ["{}\ndef evaluate(position): pass", "def choose_move(position): {}"]
)
def test_a_cancelled_bot_is_stopped_and_can_play_again(hangs, write_bot, seat):
    bot, limit = seat(write_bot(hangs.format("print('stuck'); 9**9**9"))), Limit()
    bot.on_print = lambda line: limit.stop.cancel()
    with pytest.raises(Cancelled):
        bot.choose_move(tictactoe.position(), limit, Random())
    write_bot(choosing("return 'c3'"))
    assert move(bot) == "c3"


def test_move_now_does_not_cost_a_bot_its_game(write_bot, seat):
    bot, limit = seat(write_bot(choosing("time.sleep(0.7); return 'a3'"))), Limit(20)
    limit.stop.hurry()
    assert bot.choose_move(tictactoe.position(), limit, Random()) == 0


def test_an_edit_counts_from_the_next_game(write_bot, seat):
    source = "import helper\nprint('loaded')\n" + choosing("return helper.COLUMN + '{}'")
    write_bot("COLUMN = 'a'", "helper.py")
    bot, moves = seat(write_bot(source.format(1))), []
    for edit in (["", "unrelated.py"], [source.format(2)], ["COLUMN = 'b'", "helper.py"]):
        moves.append(move(bot))
        write_bot(*edit)
        assert move(bot) == moves[-1]
        bot.new_game()
    assert ([*moves, move(bot)], bot.printed) == (["a1", "a1", "a2", "b2"], ["loaded"] * 3)


def test_a_bot_sees_the_whole_position_in_every_game(write_bot, seat):
    body = (
        "print(position.board, position.ply, *position.legal_moves); return position.legal_moves[0]"
    )
    bot = seat(write_bot(choosing(body)))
    for game in PRESETS:
        position = tictactoe.position(game.name, game.sample.split()[:-1])
        move(bot, position)
        facts = " ".join([position.board, str(position.ply), *position.legal_moves])
        assert bot.printed.pop() == facts[:1000]


@pytest.mark.parametrize("name", ["random.py", "tictactoe.py", "my bot 棋.py"])
def test_any_file_name_will_do(name, write_bot, seat):
    source = "import dataclasses, tictactoe\n@dataclasses.dataclass\nclass A: b: 'int'\n"
    body = "return random.choice([tictactoe.choose_move(position)])"
    main = "if __name__ == '__main__': sys.exit()"
    bot = seat(write_bot(source + choosing(body) + main, name))
    assert move(bot, tictactoe.position("classic", "a1 b1 a2 b2")) == "a3"


@pytest.mark.parametrize("huge", ["1e300", "10**400", "float('inf')", "2_000_000"])
def test_no_estimate_passes_for_a_win(huge, write_bot, seat):
    bot = seat(write_bot("DEPTH = 1\n" + EVALUATING.format(f"-{huge}")))
    assert move(bot, tictactoe.position("classic", "a1 b1 a2 c2")) == "a3"


@pytest.mark.parametrize("scale", ["1e-300", "0.001", "1e300"])
def test_estimates_of_any_size_keep_their_order(scale, write_bot, seat):
    bot = seat(write_bot(EVALUATING.format(f"{scale} * (1 + (position.at('c2') == 'x'))")))
    assert move(bot) == "c2"


@pytest.mark.parametrize(("line", "depth"), [("", 2), ("DEPTH = 3", 3)])
def test_depth_is_how_far_the_search_looks(line, depth, write_bot, seat):
    bot = seat(write_bot(EVALUATING.format("print(9 - len(position.legal_moves)) or 0") + line))
    move(bot)
    assert set(bot.printed) == {str(depth)}


def test_a_users_evaluation_gives_the_users_own_numbers(write_bot, seat, monkeypatch):
    number = "{9: 0.25, 8: -10**400}.get(len(position.legal_moves)) or 9**9**9"
    bot = seat(write_bot(EVALUATING.format(number)))
    assert bot.evaluate(tictactoe.position(), Limit()) == 0.25
    assert bot.evaluate(tictactoe.position("classic", "b2"), Limit()) == -math.inf
    monkeypatch.setattr(python_bot, "EVALUATION_SECONDS", 0.01)
    with pytest.raises(Forfeit, match=r"evaluate took over 0\.01 s"):
        bot.evaluate(tictactoe.position("classic", "b2 a1"), Limit())


def test_a_users_evaluation_needs_evaluate(write_bot, seat):
    with pytest.raises(Forfeit, match="does not define evaluate"):
        seat(write_bot(choosing("pass"))).evaluate(tictactoe.position(), Limit())


def test_the_template_plays_both_ways_and_overwrites_only_when_told(tmp_path, write_bot, seat):
    players.write_template(file := tmp_path / "bot.py")
    bot = seat(file)
    for game in PRESETS:
        assert move(bot, game.start()) in game.start().legal_moves
    edited = write_bot(file.read_text("utf-8") + "del choose_move").read_text("utf-8")
    bot.new_game()
    assert move(bot) == "b2"
    with pytest.raises(tictactoe.TicTacToeError, match="a file of that name already"):
        players.write_template(file)
    assert file.read_text("utf-8") == edited
    players.write_template(file, overwrite=True)
    assert file.read_bytes() == (ROOT / "resources/bots/template.py").read_bytes()


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("hardd", 'no level or file "hardd". Choose from beginner'),
        ("", "no level or file"),
        ("a\0b" + "c" * 5000, "no level or file"),
        ("~nobody-at-all/bot.py", "no level or file"),
        (str(ROOT), "neither a Python file"),
        (str(ROOT / "README.md"), "neither a Python file"),
    ],
    ids=lambda text: ascii(text[-12:]),
)
def test_a_word_that_names_no_player_says_so(word, cause):
    with pytest.raises(tictactoe.TicTacToeError, match=cause):
        players.find_seat(word)


def test_taking_a_seat_runs_nothing(write_bot, tmp_path):
    found = players.find_seat(write_bot(f"open({str(tmp_path / 'ran')!r}, 'w')"))
    player = players.player_for(found)
    player.new_game()
    player.close()
    assert (found.name, (tmp_path / "ran").exists()) == ("bot.py", False)
    assert players.find_seat(" Hard ") == Seat(level="hard")


def test_a_bot_does_not_forfeit_because_the_machine_slept(write_bot, seat, monkeypatch):
    bot = seat(write_bot("import time\n" + choosing("time.sleep(0.3); return 'b2'")))
    move(bot, tictactoe.position())
    woken = time.monotonic() + 0.1
    awake = AwakeTime(lambda: time.monotonic() + 3600 * (time.monotonic() > woken))
    monkeypatch.setattr("tictactoe.players.child.awake_seconds", awake.read)
    assert move(bot, tictactoe.position(), seconds=30) == "b2"

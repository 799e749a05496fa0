import shutil
import subprocess
import sysconfig
import time
from random import Random

import pytest
from pygomo import EngineClient

import tictactoe
from tests.running import COMMAND, run, started
from tictactoe import engine
from tictactoe.cli.brain import Brain
from tictactoe.level import Level


def talk(script):
    return run("brain", stdin=script.replace("|", "\r\n")).stdout.splitlines()


@pytest.mark.slow
def test_an_independent_client_plays_a_game_and_loses(monkeypatch):
    children, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1]
    )
    position = tictactoe.position("gomoku")
    grid = position.variant.grid
    brain = shutil.which("pbrain-tictactoe", path=sysconfig.get_path("scripts"))
    with EngineClient(brain or pytest.skip("the commands are not installed")) as client:
        assert client.start(15)
        assert "tictactoe" in client.about()
        client.configure(timeout_turn=80, rule=0)
        reply = client.begin()
        while not (position := position.play(grid.name(grid.cell(*reply.move.to_tuple())))).result:
            cell = position.moves()[0]
            position = position.after(cell)
            reply = client.turn("{},{}".format(*grid.locate(cell)))
        assert (position.result, client.restart()) == ("x", True)
    for child in children:  # pygomo-lib leaves its pipes open.
        child.kill()
        child.__exit__(None, None, None)


@pytest.mark.slow
def test_board_takes_stones_in_any_order_and_any_balance():
    four = "3,0,1|0,0,1|2,0,1|1,0,1"
    script = f"RECTSTART 20,6|BOARD|{four}|9,5,2|DONE|TAKEBACK 4,0|BEGIN|"
    script += f"BOARD|{four.replace(',1', ',2')}|DONE|END|ABOUT"
    assert talk(script) == ["OK", "4,0", "OK", "4,0", "4,0"]


@pytest.mark.slow
def test_a_bad_line_is_answered_and_changes_nothing():
    script = "BEGIN|START 99|START 20|INFO TIMEOUT_TURN 0|INFO colour blue|HELLO|TURN 20,0|TURN a|"
    script += "TAKEBACK 1,1|BOARD|1,1,1|1,1,2|DONE|TURN 1,1|TURN 1,1"
    kinds = [line.split()[0] if " " in line else line[:2].isalpha() for line in talk(script)]
    assert kinds == ["ERROR", "ERROR", True, "UNKNOWN", *["ERROR"] * 4, False, "ERROR"]


def stones(own, theirs):
    sides = enumerate((own, theirs), start=1)
    return (
        "BOARD|" + "".join(f"{xy},{who}|" for who, cells in sides for xy in cells.split()) + "DONE|"
    )


@pytest.mark.slow
def test_each_rule_judges_a_six_in_its_own_way():
    """We could make six at 3,0, and the opponent threatens five at 4,9."""
    six, four = "0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14"
    as_x, as_o = stones(six, four), stones(six, four + " 12,14")
    script = "".join(f"INFO rule {rule}|{as_x}{as_o}" for rule in (0, 1, 4))
    replies = talk(f"START 15|INFO timeout_turn 100|{script}")
    assert replies == ["OK", "3,0", "3,0", "4,9", "4,9", "4,9", "3,0"]


def test_the_table_lasts_the_game_and_keeps_to_max_memory():
    brain = Brain(Level.BEST, Random(1), iter(["7,7,2", "DONE"]))
    for line in ("START 15", "INFO timeout_turn 50", f"INFO max_memory {123 << 20}", "BEGIN"):
        brain.answer(line)
    table = brain._memory.contents
    brain.answer("TURN 0,0")
    brain.answer("BOARD")
    assert brain._memory.contents is table
    assert (table.generation, 16 * (table.slot_mask + 1)) == (3, 2 << 20)


@pytest.mark.slow
def test_a_line_that_ends_in_cr_alone_is_answered_at_once():
    with started([*COMMAND, "brain"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as brain:
        for line, reply in (("START 15", "OK"), ("PLAY 3,4", "3,4"), ("TAKEBACK 3,4", "OK")):
            print(line, end="\r", file=brain.stdin, flush=True)
            assert brain.stdout.readline().strip() == reply


def test_the_clock_starts_when_the_request_was_sent_and_start_up_counts_once(monkeypatch):
    sent, allowed = time.monotonic() - 60, []
    brain = Brain(Level.BEST, Random(1), iter(()), lambda: sent)
    monkeypatch.setattr(
        engine, "choose_move", lambda p, level, b, r, **_: allowed.append(b.seconds) or 0
    )
    for line in ("START 15", "INFO timeout_turn 100000", "BEGIN", "TURN 1,1"):
        brain.answer(line)
    assert allowed[0] < 30 < 80 < allowed[1]


@pytest.mark.slow
def test_other_rules_are_refused():
    replies = talk("START 15|INFO rule 8|BEGIN|INFO rule 0|INFO timeout_turn 0|BEGIN")
    assert [reply.split()[0] for reply in replies[:3]] == ["OK", "MESSAGE", "ERROR"]
    assert "free style" in replies[2]
    assert "," in replies[3]


@pytest.mark.parametrize(
    ("info", "most"),
    [
        ("timeout_turn 500", 0.5),
        ("timeout_turn 0", 0),
        ("time_left 900", 0.09),
        ("timeout_match 3000", 0.3),
    ],
)
def test_the_search_is_given_less_than_the_limits_allow(info, most, monkeypatch):
    brain, allowed = Brain(Level.BEST, Random(1), iter(())), []
    brain.answer("START 15")
    monkeypatch.setattr(
        engine, "choose_move", lambda p, level, b, r, **_: allowed.append(b.seconds) or 0
    )
    brain.answer(f"INFO {info}")
    assert brain.answer("BEGIN") == "0,0"
    assert allowed[0] <= most


def test_swap2board():
    def reply(stones):
        brain = Brain(Level.HARD, Random(1), iter([*stones.split(), "DONE"]))
        brain.answer("START 15")
        brain.answer("INFO timeout_turn 500")
        return brain.answer("SWAP2BOARD")

    assert len(set(reply("").split())) == 3
    assert reply("7,7 0,0 7,8") == reply("7,7,2 0,0,1 7,8,2 14,0,1 8,8,2") == "SWAP"
    for for_white in ("0,0 7,7 14,14", "0,0 7,7 14,14 7,8 0,14"):
        assert reply(for_white).replace(",", "", 1).isdecimal()
    for bad in ("7,7", "7,7 7,7 1,1", "7,7 1,1 15,0", "a b c"):
        assert reply(bad).startswith("ERROR")

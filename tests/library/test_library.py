import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from random import Random

import pytest

from tests import cases
from tests.playing import X_WINS, cells, counted, moves_of, play, resume, stored, try_out
from tests.running import COMMAND, posix_only, run, started
from tictactoe import paths
from tictactoe.coach import verdicts
from tictactoe.gui.desktop import settings_store
from tictactoe.level import Level
from tictactoe.library.games import Filter, Results
from tictactoe.play.record import GameRecord
from tictactoe.play.seats import Seat, Seats
from tictactoe.play.session import Session, Slot
from tictactoe.play.tree import Node
from tictactoe.records.files import read_file
from tictactoe.records.game_text import read_moves
from tictactoe.rules import find_variant
from tictactoe.settings import Opponent, Settings

TWO = Settings(opponent=Opponent.HUMAN)
GAMES = {"w": X_WINS, "l": "a1 b1 a2 b2 c3 b3", "d": "b2 a1 a3 c1 b1 b3 a2 c2 c3", "-": "b2"}


def test_a_launch_resumes_the_history_the_redo_list_and_the_score(make_referee):
    first = make_referee(TWO)
    play(first, X_WINS)
    first.new_game()
    play(first, "b2 a1 c3")
    first.undo()
    second = make_referee(TWO)
    resume(second)
    assert (second.record, second.session.score) == (first.record, (1, 0, 0))


@pytest.mark.parametrize("seed", range(4))
def test_no_shown_move_is_lost_to_a_kill(seed, make_referee):
    rng, moves = Random(seed), cases.random_game("12x12k8", seed, 100)[1]
    command = [*COMMAND, "play", "--game", "12x12k8", "--two-players"]
    with started(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        print(*moves, sep="\n", file=process.stdin, flush=True)
        shown, wanted = 0, rng.randint(1, 40)
        while shown < wanted:
            shown += " played " in process.stdout.readline()
        time.sleep(rng.random() / 200)
        process.kill()
        shown += process.stdout.read().count(" played ")
    referee = make_referee()
    resume(referee)
    assert referee.autosave.take_notices() == []
    assert len(referee.record.moves) >= shown
    assert moves_of(referee).split() == moves[: len(referee.record.moves)]


def test_two_copies_that_resumed_one_game_both_keep_their_moves(make_referee):
    play(make_referee(TWO), "b2")
    one, other = make_referee(TWO), make_referee(TWO)
    resume(one)
    resume(other)
    play(one, "a1")
    play(other, "c3 a2")
    play(one, "b1")
    assert stored(one) == ["b2 a1 b1", "b2 c3 a2"]


def test_two_processes_writing_at_once_lose_nothing(make_referee):
    script = (f"{X_WINS} new ".replace(" ", "\n")) * 40
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE) | {"stdout": subprocess.DEVNULL}
    command = [*COMMAND, "play", "--two-players", "--game", "classic"]
    with ExitStack() as stack:
        copies = [stack.enter_context(started(command, **pipes)) for _ in range(2)]
        for copy in copies:
            copy.stdin.write(script)
            copy.stdin.flush()
        assert [copy.communicate()[1] for copy in copies] == ["", ""]
    assert stored(make_referee()) == [X_WINS] * 80


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 99, lambda data: data[:4200]])
def test_a_damaged_library_is_set_aside_and_named(damage, make_referee):
    first = make_referee(TWO)
    play(first, "b2")
    first.library.close()
    damaged = damage(paths.library_file().read_bytes())
    paths.library_file().write_bytes(damaged)
    referee = make_referee(TWO)
    resume(referee)
    play(referee, "a1")
    (aside,) = paths.library_file().parent.glob("*damaged*.sqlite3")
    (notice,) = referee.autosave.take_notices()
    assert (aside.read_bytes(), stored(referee)) == (damaged, ["a1"])
    assert str(aside) in str(notice)


def test_one_damaged_game_spoils_nothing_else(make_referee):
    play(make_referee(TWO), "b2")
    with closing(sqlite3.connect(paths.library_file())) as db, db:
        db.execute("UPDATE games SET moves = 'b2 b2'")
    referee = make_referee(TWO)
    resume(referee)
    play(referee, "a1")
    assert "is damaged" in str(*referee.autosave.take_notices())
    assert stored(referee) == ["a1", "b2 b2"]


def test_a_newer_library_is_left_untouched(make_referee):
    paths.library_file().parent.mkdir(parents=True)
    with closing(sqlite3.connect(paths.library_file())) as db:
        db.execute("PRAGMA user_version = 99")
    before = paths.library_file().read_bytes()
    referee = make_referee(TWO)
    resume(referee)
    play(referee, "b2 a1")
    assert "newer version" in str(*referee.autosave.take_notices())
    assert [file.read_bytes() for file in paths.library_file().parent.iterdir()] == [before]


@posix_only
@pytest.mark.parametrize("trouble", ["no folder", "full disk"])
def test_the_game_goes_on_unsaved_and_says_so_once(trouble, home):
    script = "import sys; from tictactoe.cli.main import main; sys.exit(main())"
    if trouble == "no folder":
        home.mkdir()
        (home / "data").touch()
    else:
        script = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); {script}"
    done = run("play", "--two-players", python=script, stdin=X_WINS.replace(" ", "\n"))
    assert "X wins!" in done.stdout
    assert (done.returncode, len(re.findall("not being saved", done.stderr))) == (0, 1)


def test_tallies_and_streaks_follow_every_change(make_referee):
    library, rng, shelves = make_referee().library, Random(5), []
    for _ in range(150):
        kind = rng.choice("wwwwld-")
        match = replace(
            read_moves(GAMES[kind], find_variant("classic")).record,
            seats=Seats(o=Seat(level=Level.MEDIUM)),
            own=True,
        )
        if shelves and rng.random() < 0.15:
            doomed = range(min(len(shelves), rng.randint(1, 3)))
            library.delete([shelves.pop(rng.randrange(len(shelves)))[0].id for _ in doomed])
        else:
            if not shelves or rng.random() < 0.6:
                shelves.append([Slot(), ""])
            game = rng.choice(shelves[-3:]) if shelves[-1][1] else shelves[-1]
            library.keep(Session(match, game[0]))
            game[1] = kind
        history = "".join(kind for _, kind in shelves).replace("-", "")
        runs = list(map(len, re.split("[ld]", history)))
        expected = [(*map(history.count, "wdl"), runs[-1], max(runs))] if history else []
        found = [(t.wins, t.draws, t.losses, t.streak, t.best_streak) for t in library.tallies()]
        assert found == expected


def test_format_1_opens_whole(make_referee):
    """These files stand for what users have stored. Never regenerate them."""
    for path in (paths.library_file(), paths.settings_file()):
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(cases.DATA / "format-1" / path.name, path)
    saved = settings_store.load()
    assert saved[:8] == ("6x5k4", "computer", "hard", "alternate", 3.5, "dark", "zh_CN", False)
    assert settings_store.recent_files() == ["/games/a, b.ttt"]
    referee = make_referee(saved)
    resume(referee)
    assert (referee.record.variant.name, moves_of(referee)) == ("ultimate", "e5 d6")
    assert referee.record.variant.grid.names(referee.record.undone) == ("b8", "e6")
    entries = referee.library.entries(None, 99)
    assert [(entry.game, entry.result) for entry in entries] == [
        ("ultimate", None),
        ("gomoku", "x"),
        ("classic", "o"),
        ("classic", "x"),
    ]
    assert referee.library.tallies() == [("classic", "medium", 1, 0, 0, 1, 0, 1)]
    text = read_file(str(cases.DATA / "format-1" / "game.ttt"), find_variant("classic")).record
    for match in (text, referee.library.reopen(entries[1].id).record):
        assert (len(match.moves), match.decision) == (3, ("x", "resignation", ()))
        assert dict(match.tags) == {"Date": "2026-12-25", "Mood": "fine"}
        assert match.seats.x.name == '小明 "M"'
    assert referee.autosave.take_notices() == []


def test_the_tree_its_comments_and_its_review_are_kept(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    try_out(referee, 3, "a3 c3")
    referee.study.set_comment(cells(referee, "a1 b1"), "Too {slow}.\n好")
    referee.study.set_review(cells(referee, "a1"), "best d a1:d")
    assert resume(make_referee()).record == referee.record
    other = make_referee()
    other.open(other.library.reopen(1))
    try_out(other, 0, "b2")
    assert make_referee().library.reopen(1).record == other.record != referee.record
    assert (stored(other), counted(other)) == ([X_WINS], [(1, 0, 0, 0)])
    # The first copy's row has been taken, so it gets another, which must not count again.
    try_out(referee, 0, "c3 b2")
    assert (stored(other), counted(other)) == ([X_WINS] * 2, [(1, 0, 0, 0)])


def test_a_big_tree_is_stored_edit_by_edit(make_referee):
    referee, rng = make_referee(game="gomoku"), Random(1)
    replies = tuple(Node(reply, comment="big") for reply in range(100, 140))
    tree = Node(children=tuple(Node(move, replies) for move in range(40)))
    referee.open(
        Session.borrowing(replace(GameRecord.of(referee.record.start, tree), own=False), Slot())
    )
    study = referee.study
    for number in range(60):
        study.go((rng.randrange(40),))
        study.try_move(rng.randrange(120, 160))
        edits = study.delete_variation, study.make_main_line, study.undo
        rng.choice([*edits[: 2 + study.can_undo], lambda: None])()
        study.set_comment(study.cursor.path, str(number))
        assert referee.library.resume().record == referee.record
    sizes = "SELECT length(patch) FROM patches ORDER BY number"
    patches = referee.library.database.run(lambda db: db.execute(sizes).fetchall())
    assert len(patches) > 60
    assert max(size for (size,) in patches[1:]) < 300


def test_games_are_filtered_by_game_result_and_name(make_referee):
    referee = make_referee()
    for kind in "wld-":
        play(referee, GAMES[kind])
        referee.new_game()
    referee.change_settings(referee.settings._replace(game="misere", your_name="Ann"))
    play(referee, "c3")

    def found(**wanted):
        return [entry.moves for entry in referee.library.entries(None, 9, Filter(**wanted))]

    for results, kind in ((Results.WON, "w"), (Results.LOST, "l"), (Results.DRAWN, "d")):
        assert found(results=results) == [GAMES[kind]]
    assert found(game="classic", results=Results.UNFINISHED) == ["b2"]
    assert found(player=lambda seats, mark: seats.of(mark).name == "Ann") == ["c3"]
    assert found(player=lambda s, mark: s.of(mark).level, results=Results.WON) == [GAMES["l"]]
    assert referee.library.game_names() == ["classic", "misere"]


def test_format_2_opens_whole(make_referee):
    """Never regenerate these either."""
    for path in (paths.library_file(), paths.settings_file()):
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(cases.DATA / "format-2" / path.name, path)
    saved = settings_store.load()
    assert (saved.your_name, saved.their_name, saved.bot) == ("小明", "Bob, Jr.", "/bots/my bot.py")
    assert (saved.opening, saved.look, saved.numbered_marks) == (True, "stones", True)
    referee = resume(make_referee(saved))
    assert (referee.record.start.board, moves_of(referee)) == ("x../.o./... o", "c1")
    assert (referee.record.seats.x.bot, referee.session.swapped) == ("/bots/my bot.py", True)
    first = referee.library.reopen(1).record
    assert (first.seats.x.name, first.result, counted(referee)) == ("小明", "x", [(1, 0, 0, 0)])
    assert first.tree.at(cells(referee, "a1 b1 a2 a3")).comment == "Block {here}."
    assert verdicts.graded_moves(first)[2].grade == "blunder"

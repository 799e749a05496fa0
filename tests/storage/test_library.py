import re
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from random import Random

import pytest

from tests import cases
from tests.formats.reading import read
from tests.playing import (
    X_WINS,
    cells,
    counted,
    editor_of,
    entries,
    moves_of,
    play,
    stored,
    try_out,
)
from tests.running import COMMAND, posix_only, run, started
from tictactoe import paths
from tictactoe.formats.game_text import read_moves
from tictactoe.game.record import GameRecord, StoredGameRef
from tictactoe.game.tree import Node
from tictactoe.rules import find_variant
from tictactoe.storage.origins import study_of
from tictactoe.storage.search import Results
from tictactoe.storage.settings import Opponent, Settings

TWO = Settings(opponent=Opponent.HUMAN)
GAMES = {"w": X_WINS, "l": "a1 b1 a2 b2 c3 b3", "d": "b2 a1 a3 c1 b1 b3 a2 c2 c3", "-": "b2"}


def test_a_launch_resumes_the_history_the_redo_list_and_the_score(make_referee):
    first = make_referee(TWO)
    play(first, X_WINS)
    first.new_game()
    play(first, "b2 a1 c3")
    first.undo()
    second = make_referee(TWO)
    assert (second.game.written, second.game.undone) == (first.game.written, cells(first, "c3"))
    assert second.score == (1, 0, 0)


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
    assert referee.autosave.take_notices() == []
    assert len(referee.game.record.moves) >= shown
    assert moves_of(referee).split() == moves[: len(referee.game.record.moves)]


def test_two_copies_that_resumed_one_game_both_keep_their_moves(make_referee):
    play(make_referee(TWO), "b2")
    one, other = make_referee(TWO), make_referee(TWO)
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
    play(referee, "a1")
    assert "is damaged" in str(*referee.autosave.take_notices())
    assert stored(referee) == ["a1", "b2 b2"]


def test_a_newer_library_is_left_untouched(make_referee):
    paths.library_file().parent.mkdir(parents=True)
    with closing(sqlite3.connect(paths.library_file())) as db:
        db.execute("PRAGMA user_version = 99")
    before = paths.library_file().read_bytes()
    referee = make_referee(TWO)
    play(referee, "b2 a1")
    assert "newer version" in str(referee.autosave.take_notices()[-1])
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
    referee, rng, shelves = make_referee(), Random(5), []
    library = referee.library
    for _ in range(150):
        kind = rng.choice("wwwwld-")
        record = read_moves(GAMES[kind], find_variant("classic")).record
        if shelves and rng.random() < 0.15:
            doomed = range(min(len(shelves), rng.randint(1, 3)))
            library.delete([shelves.pop(rng.randrange(len(shelves)))[0].id for _ in doomed])
        else:
            if not shelves or rng.random() < 0.6:
                shelves.append([StoredGameRef(), ""])
            game = rng.choice(shelves[-3:]) if shelves[-1][1] else shelves[-1]
            library.keep(replace(referee.game, record=record, listed=True, ref=game[0]))
            game[1] = kind
        history = "".join(kind for _, kind in shelves).replace("-", "")
        runs = list(map(len, re.split("[ld]", history)))
        expected = [(*map(history.count, "wdl"), runs[-1], max(runs))] if history else []
        found = [(t.wins, t.draws, t.losses, t.streak, t.best_streak) for t in library.tallies(1)]
        assert found == expected


def test_the_copy_that_writes_second_gets_its_own_entry_and_the_game_counts_once(make_referee):
    referee = make_referee()
    play(referee, X_WINS)
    editor = try_out(editor_of(referee), 3, "a3 c3")
    other = make_referee()
    assert other.game == referee.game
    editor_of(other).annotate((), comment="First")
    editor.annotate((), comment="Second")
    editor.annotate((), comment="Second, again")
    assert [other.library.open(n).record.tree.comment for n in (1, 2)] == ["First", "Second, again"]
    assert (stored(other), counted(other)) == ([X_WINS] * 2, [(1, 0, 0, 0)])
    assert "Another copy" in str(*referee.autosave.take_notices())
    assert other.autosave.take_notices() == []


def test_a_file_opens_as_it_is_and_leads_to_its_changed_study(make_referee):
    referee = make_referee()

    def of_file():
        return study_of(read("(;GM[4]RU[Renju];B[hh](;W[ih]C[good])(;W[ii]))").record, "book")

    study, changed = referee.open_file(of_file())
    assert (changed, referee.open_file(of_file())[0].ref.id) == (None, study.ref.id)
    editor = try_out(editor_of(referee, study), 1, "a1")
    assert referee.library.add_studies([of_file()], "book.sgf") == (0, 1)
    editor.go(study.record.moves)
    editor.delete_variation()
    again, changed = referee.open_file(of_file())
    assert (again.record, changed, len(stored(referee))) == (of_file().record, study.ref.id, 1)
    assert referee.library.add_studies([of_file(), of_file()], "book.sgf") == (1, 1)


def test_a_big_tree_is_stored_after_a_pause_or_at_the_end(make_referee):
    referee = make_referee()
    replies = tuple(Node(reply, comment="big") for reply in range(100, 140))
    tree = Node(children=tuple(Node(move, replies) for move in range(40)))
    study = study_of(GameRecord.of(find_variant("gomoku").start(), tree))
    editor = editor_of(referee, referee.open_file(study)[0])
    editor.annotate((), comment="typed")
    assert referee.autosave.waiting
    referee.autosave.close()
    assert make_referee().library.open(1).record == editor.record


def test_games_are_filtered_by_game_result_name_and_comment(make_referee):
    referee = make_referee()
    for kind in "wld-":
        play(referee, GAMES[kind])
        referee.new_game()
    referee.choose_person(referee.people.add("Ann"))
    referee.new_game(referee.options._replace(variant=find_variant("misere")))
    play(referee, "c3")
    editor_of(referee).annotate((), comment="A 100% trap")

    def found(**wanted):
        return [entry.moves for entry in entries(referee, viewer=1, **wanted)]

    for results, kind in ((Results.WON, "w"), (Results.LOST, "l"), (Results.DRAWN, "d")):
        assert found(results=results) == [GAMES[kind]]
    assert found(game="classic", results=Results.UNFINISHED) == ["b2"]
    assert found(text="ann") == found(text="TRAP ann 0%") == ["c3"]
    assert found(text="computer", results=Results.WON) == [GAMES["l"]]
    assert referee.library.game_names() == ["classic", "misere"]

"""Damage, locks, full disks and migrations that go wrong."""

import contextlib
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest

from tests import cases
from tests.playing import X_WINS, moves_of, play, stored
from tests.running import posix_only, run
from tictactoe import paths
from tictactoe.coach.training.course import Course
from tictactoe.errors import LibraryError
from tictactoe.game.attempts import Success
from tictactoe.phrases.library import row
from tictactoe.rules import find_variant
from tictactoe.storage import migrations
from tictactoe.storage.library import Filter
from tictactoe.storage.progress import Progress
from tictactoe.storage.settings import Opponent, Settings

TWO = Settings(opponent=Opponent.HUMAN)
MAIN = "import sys; from tictactoe.cli.main import main; sys.exit(main())"
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); "


def install(version):
    paths.library_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(cases.DATA / f"format-{version}" / "library.sqlite3", paths.library_file())
    return paths.library_file().read_bytes()


def use_everything(referee):
    with contextlib.suppress(LibraryError):
        for entry in referee.library.entries(referee.library.find(Filter(text="o"))):
            row(entry, 1)
        referee.library.game_names()
        referee.library.tallies(1)
    for number in range(1, 5):
        with contextlib.suppress(LibraryError):
            referee.keep(referee.open_stored(number))
    progress = Progress(referee.autosave, 1)
    progress.refresh()
    course = Course(progress.attempts, progress.blunders, date(2027, 1, 1))
    for exercise in (*course.due(), course.daily()):
        assert exercise.begin().known(exercise.puzzle.line[0]).ruling in ("right", "solved")
        progress.add_attempt(exercise.record(7, course.today, Success.SOLVED))
    referee.new_game(referee.options._replace(variant=find_variant("classic")))
    play(referee, X_WINS)
    with contextlib.suppress(LibraryError):
        referee.library.delete([1, 2])
    referee.library.close()


def test_one_bad_byte_in_the_migrations_sets_the_library_aside(make_referee):
    sound = install(1)
    paths.library_file().write_bytes(sound.replace(b"CREATE INDEX", b"CREATE IND\xffX", 1))
    referee = make_referee()
    assert "was damaged" in str(*referee.autosave.take_notices())


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2, 3])
def test_no_damage_stops_the_app(version, make_referee):
    sound, rng, noticed = install(version), Random(version), 0
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(150):
        data = bytearray(sound)
        for place in rng.sample(used, rng.choice([1, 1, 3, 20])):
            data[place] = rng.choice([0, 0xFF, data[place] ^ 1, rng.randrange(256)])
        for file in paths.library_file().parent.iterdir():
            file.unlink()
        paths.library_file().write_bytes(data)
        referee = make_referee()
        use_everything(referee)
        assert referee.game.record.result == "x"
        noticed += bool(referee.autosave.take_notices())
    assert 15 < noticed < 150


@pytest.mark.parametrize("error", [MemoryError(), KeyError("ours"), sqlite3.OperationalError("no")])
def test_a_sound_library_is_never_set_aside(error, make_referee):
    def fail(db):
        raise error

    referee = make_referee()
    play(referee, X_WINS)
    for writes in (False, True):
        with pytest.raises(LibraryError, match=r"cannot be used: \S"):
            referee.library.database.run(fail, writes)
    assert (stored(referee), referee.autosave.take_notices()) == ([X_WINS], [])


def test_moves_wait_out_a_lock_and_none_is_lost(make_referee):
    referee = make_referee(TWO)
    play(referee, "a1")
    with closing(sqlite3.connect(paths.library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        play(referee, "b1 a2 b2 a3")
        referee.new_game()
        play(referee, "c3")
        assert (referee.autosave.waiting, stored(referee)) == (True, ["a1"])
    referee.autosave.flush()
    assert (referee.autosave.waiting, stored(referee)) == (False, [X_WINS, "c3"])
    assert (moves_of(make_referee()), referee.autosave.take_notices()) == ("c3", [])


def test_a_locked_library_of_the_old_format_is_resumed(make_referee):
    install(1)
    with closing(sqlite3.connect(paths.library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        assert moves_of(make_referee()) == "e5 d6"


@posix_only
@pytest.mark.parametrize("left", ["closed", "killed", "in format 1"])
def test_with_a_full_disk_the_unfinished_game_is_resumed(left):
    if left == "in format 1":
        install(1)
    else:
        kill = (
            "import os, tictactoe.storage.autosave as a; a.Autosave.close = lambda _: os._exit(0); "
        )
        words = "play", "--game", "ultimate", "--two-players"
        run(*words, python=(kill if left == "killed" else "") + MAIN, stdin="e5\nd6\n")
        paths.library_file().with_name("library.sqlite3-shm").unlink(missing_ok=True)
    for script in (FULL_DISK + MAIN, MAIN):
        assert "played d6" in run("play", python=script, LANGUAGE="en").stdout


@pytest.mark.parametrize("way", ["raise OSError('no room')", "os._exit(9)"])
def test_a_migration_that_fails_or_is_killed_loses_nothing(way, make_referee):
    install(1)
    script = f"""
import os
from tictactoe.storage import migrations
def broken(db, settings, whole=migrations.MIGRATIONS[-1]):
    whole(db, settings)
    db.execute("DELETE FROM games")
    {way}
migrations.MIGRATIONS = (*migrations.MIGRATIONS[:-1], broken)
{MAIN}"""
    assert "Traceback" not in run("play", python=script).stderr
    with closing(sqlite3.connect(paths.library_file())) as db:
        assert db.execute("PRAGMA user_version").fetchone()[0] == 1 < migrations.VERSION
    referee = make_referee()
    assert (moves_of(referee), len(stored(referee))) == ("e5 d6", 4)

"""Progress at puzzles is as safe as games are."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from tests import cases
from tests.running import posix_only, run
from tictactoe import paths
from tictactoe.coach.training.course import Course
from tictactoe.game.attempts import AttemptRecord, Blunder, Occasion, Success
from tictactoe.storage.progress import Progress

DAY = date(2027, 1, 1)
MISS = AttemptRecord(
    1, DAY, Occasion.FRESH, "classic", "x../.../... o", "centre", 2, Success.MISSED
)
BLUNDER = Blunder(DAY, "classic", "x../.../... o", "a row")


@pytest.fixture
def launch(make_referee):
    def launch():
        autosave = make_referee().autosave
        progress = Progress(autosave, 1)
        progress.refresh()
        return progress, autosave

    return launch


def install():
    paths.library_file().parent.mkdir(parents=True)
    shutil.copy(cases.DATA / "format-2" / "library.sqlite3", paths.library_file())


def test_what_format_2_holds_opens_whole(launch):
    install()
    progress, _ = launch()
    assert [(a.source, a.success) for a in progress.attempts] == [
        ("path", "solved"),
        ("daily", "helped"),
        ("fresh", "missed"),
    ]
    own = Course(progress.attempts, progress.blunders, DAY).due()[0]
    assert (own.source, own.puzzle.board, own.puzzle.goal) == ("blunder", "..x/.o./x.. o", "hold")


def test_two_copies_add_up_and_each_attempt_and_blunder_counts_once(launch):
    (one, _), (other, _) = launch(), launch()
    one.add_attempt(MISS)
    other.add_attempt(MISS._replace(token=2))
    one.add_attempt(MISS._replace(success=Success.HELPED))
    one.add_blunder(BLUNDER)
    other.add_blunder(BLUNDER._replace(day=date(2027, 2, 2)))
    other.refresh()
    for progress in (other, launch()[0]):
        assert [(a.token, a.success) for a in progress.attempts] == [(1, "helped"), (2, "missed")]
        assert progress.blunders == [BLUNDER]


def test_nothing_is_lost_to_a_lock(launch):
    install()
    progress, autosave = launch()
    with closing(sqlite3.connect(paths.library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        progress.add_attempt(MISS)
        progress.add_blunder(BLUNDER)
        progress.refresh()
        assert (autosave.waiting, progress.attempts[-1]) == (True, MISS)
        assert MISS not in launch()[0].attempts
    autosave.flush()
    later, _ = launch()
    assert (later.attempts[-1], later.blunders[-1]) == (MISS, BLUNDER)
    assert (autosave.waiting, autosave.take_notices()) == (False, [])


def test_a_library_that_cannot_be_written_is_told_of_once(launch):
    paths.library_file().parent.parent.mkdir(parents=True)
    paths.library_file().parent.write_text("A file stands where the folder should be.")
    progress, autosave = launch()
    progress.add_attempt(MISS)
    progress.add_attempt(MISS._replace(token=2))
    (_, notice) = autosave.take_notices()
    assert str(notice).startswith("Progress at puzzles is not being saved.")
    assert len(progress.attempts) == 2
    paths.library_file().parent.unlink()
    autosave.close()
    assert len(launch()[0].attempts) == 2


@posix_only
def test_with_a_full_disk_progress_is_read_and_goes_on():
    install()
    script = """
import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
from tictactoe import paths
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.progress import Progress
from tictactoe.storage.settings import Settings
autosave = Autosave(paths.library_file(), Settings(), 0)
progress = Progress(autosave, 1)
progress.refresh()
progress.add_attempt(progress.attempts[0]._replace(token=1))
print(len(progress.attempts), *autosave.take_notices())"""
    assert run(python=script).stdout.startswith("4 Progress at puzzles is not being saved.")


@pytest.mark.parametrize("damage", ["day = 'soon'", "success = 7", "difficulty = 9e999"])
def test_one_damaged_row_spoils_no_other(damage, launch):
    install()
    with closing(sqlite3.connect(paths.library_file())) as db, db:
        db.execute(f"UPDATE attempts SET {damage} WHERE source = 'daily'")
    assert [attempt.source for attempt in launch()[0].attempts] == ["path", "fresh"]

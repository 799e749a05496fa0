"""What each release stored opens whole. The files in tests/data are never regenerated."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests import cases
from tests.formats.reading import read_file
from tests.playing import O_WINS, X_WINS, cells, counted, entries, moves_of, stored
from tictactoe import paths
from tictactoe.coach import stored_review
from tictactoe.game.study import Study
from tictactoe.rules import find_variant
from tictactoe.storage import migrations, settings_file
from tictactoe.storage.progress import Progress
from tictactoe.storage.search import Filter
from tictactoe.storage.settings import Settings
from tictactoe.storage.statistics import Tally


@pytest.fixture
def launch_on(make_referee):
    def launch_on(version):
        for path in (paths.library_file(), paths.settings_file()):
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(cases.DATA / f"format-{version}" / path.name, path)
        referee = make_referee(settings_file.load())
        assert referee.autosave.take_notices() == []
        return referee

    return launch_on


def test_format_1_opens_whole(launch_on):
    referee = launch_on(1)
    names = "game opponent level first seconds theme language animation"
    saved = [getattr(referee.settings, name) for name in names.split()]
    assert saved == ["6x5k4", "computer", "hard", "alternate", 3.5, "dark", "zh_CN", False]
    assert settings_file.recent_files() == ["/games/a, b.ttt"]
    assert (moves_of(referee), referee.game.undone) == ("e5 d6", cells(referee, "b8 e6"))
    found = entries(referee)
    assert [(entry.game, entry.result) for entry in found] == [
        ("ultimate", None),
        ("gomoku", "x"),
        ("classic", "o"),
        ("classic", "x"),
    ]
    assert referee.library.tallies(1) == [Tally("classic", "medium", 1, 0, 0, 1, 0, 1)]
    text = read_file(cases.DATA / "format-1" / "game.ttt").record
    for record in (text, referee.library.open(found[1].id).written):
        assert (len(record.moves), record.decision) == (3, ("x", "resignation", ()))
        assert dict(record.tags) == {"Date": "2026-12-25", "Mood": "fine"}
        assert record.names[0] == '小明 "M"'
    assert [(person.name, person.level) for person in referee.people.all] == [("", "hard")]


def test_format_2_opens_whole(launch_on):
    referee = launch_on(2)
    saved, game = referee.settings, referee.game
    assert [person.name for person in referee.people.all] == ["小明", "Bob, Jr."]
    assert (saved.bot, saved.opening, saved.look) == ("/bots/my bot.py", True, "stones")
    assert (game.record.start.board, moves_of(referee)) == ("x../.o./... o", "c1")
    assert (game.seats.x.bot, game.your_side) == ("/bots/my bot.py", "o")
    first = referee.library.open(1).written
    assert (first.names[0], first.result, counted(referee)) == ("小明", "x", [(1, 0, 0, 0)])
    assert first.tree.at(cells(referee, "a1 b1 a2 a3")).comment == "Block {here}."
    assert stored_review.graded_moves(first)[2].grade == "blunder"


def test_format_3_opens_whole(launch_on):
    referee = launch_on(3)
    mia, leo = referee.people.all
    assert (referee.person, mia.level, referee.settings.sound) == (leo, "hard", False)
    assert (moves_of(referee), referee.game.undone) == ("b2", cells(referee, "a1"))
    assert (referee.score, counted(referee, mia)) == ((1, 0, 0), [(1, 0, 0, 0)])
    study, *games = entries(referee)
    assert [game.x_label for game in games] == ["Leo", "Mia", "Gone", "Mia"]
    record = referee.library.open(referee.library.last_studied(leo.id)).record
    assert (study.title, record.tree.size, record.tree.children[0].comment) == ("Ideas", 3, "Best")
    progress = Progress(referee.autosave, leo.id)
    progress.refresh()
    assert [attempt.success for attempt in progress.attempts] == ["solved"]
    assert [entry.id for entry in entries(referee, text="best ideas")] == [study.id]
    following = referee.library.continuations(find_variant("classic").start(), Filter())
    begun = [entry for entry in entries(referee, game="classic") if entry.moves and not entry.board]
    assert sum(each.games for each in following) == len(begun) > 0


def test_format_4_opens_whole(launch_on):
    referee = launch_on(4)
    library, study = referee.library, referee.library.open(referee.settings.studying)
    assert (referee.person.name, referee.person.picture, moves_of(referee)) == ("Leo", "boat", "b2")
    assert (study.title, study.record.tree.children[0].comment) == ("Ideas", "Best")
    assert library.left_at(study) == study.record.moves[:1] != ()
    assert (len(stored(referee)), library.sources()) == (8, ["database.rif"])
    centre = find_variant("renju").start().play("h8")
    assert [each[1:] for each in library.continuations(centre, Filter())] == [(2, 1, 1, 0)]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_library_is_copied_aside_before_it_is_upgraded(version, launch_on):
    def dump(path):
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as db:
            return list(db.iterdump())

    launch_on(version)
    aside = paths.library_file().with_name(f"library-format-{version}.sqlite3")
    assert dump(aside) == dump(cases.DATA / f"format-{version}" / "library.sqlite3")


def test_people_come_from_the_users_own_games_and_never_from_a_files(make_referee):
    paths.library_file().parent.mkdir(parents=True)
    with closing(sqlite3.connect(paths.library_file())) as db, db:
        for step in migrations.MIGRATIONS[:2]:
            step(db, Settings())
        db.execute("PRAGMA user_version = 2")
        db.executemany(
            """INSERT INTO games (revision, started, game, level, undone, tags, assisted,
                moves, result, own, x_name, o_name, o_player)
                VALUES (0, '', 'classic', '', '', '{}', 0, ?, ?, ?, ?, ?, ?)""",
            [
                (X_WINS, "x", 1, "", "", "easy"),
                (X_WINS, "x", 1, "Leo", "", "easy"),
                (O_WINS, "o", 1, "Mia", "Leo", ""),
                (X_WINS, "x", 0, "Ando", "Oll", ""),
                (X_WINS, "x", 0, "Mia", "", "easy"),
            ],
        )
    referee = make_referee(Settings(your_name="Mia", level="hard"))
    mia, leo = referee.people.all
    assert (mia.name, mia.level, leo.name, len(stored(referee))) == ("Mia", "hard", "Leo", 5)
    assert counted(referee, mia) == counted(referee, leo) == [(1, 0, 0, 0)]
    assert isinstance(referee.library.open(4), Study)
    referee.new_game(referee.options._replace(opponent=leo.seat))
    assert referee.score == (0, 0, 1)

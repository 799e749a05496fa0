"""The index of positions, against a plain scan of the games."""

import json
from random import Random

import pytest

from tests.cases import DATA, scanned
from tests.running import run
from tictactoe.game.record import GameRecord
from tictactoe.rules import Ending, Mark, find_variant
from tictactoe.storage import positions
from tictactoe.storage.origins import study_of
from tictactoe.storage.search import Filter, Order, Whose

DATABASE = DATA / "files" / "database.rif"


def near_the_centre(variant, rng):
    """Few cells, so that games transpose and mirror each other."""
    record, (width, height) = GameRecord.replay(variant.start()), variant.grid

    def distance(cell):
        column, row = variant.grid.locate(cell)
        return max(abs(column - width // 2), abs(row - height // 2)) + rng.random()

    for _ in range(rng.randint(0, 12)):
        if not record.outcome:
            record = record.play(min(record.position.moves(), key=distance))
    if not record.outcome and rng.random() < 0.6:
        record = record.lose(rng.choice(list(Mark)), Ending.RESIGNATION)
    return record.with_tag("Event", f"{rng.choice(['Cup', 'League'])} {rng.random()}")


@pytest.mark.parametrize("game", ["renju", "classic", "5x4k4", "ultimate", "vanishing"])
def test_the_counts_are_those_of_a_scan(game, make_referee, monkeypatch):
    monkeypatch.setattr(positions, "SHELF_BITS", 4)
    library, rng, variant = make_referee().library, Random(1), find_variant(game)
    records = [near_the_centre(variant, rng) for _ in range(70)]
    library.add_studies(map(study_of, records), "games")
    library.delete(list(range(10, 20)))
    del records[9:19]
    for record in rng.sample(records, 12):
        for position in record.positions:
            for text in ("", "cup"):
                fitting = [r for r in records if text in r.tag("Event").lower()]
                reached, following = scanned(fitting, position)
                wanted = Filter(text=text, position=position)
                assert len(library.find(wanted)) == reached
                found = library.continuations(position, wanted)
                assert {following.key(each.move): each[1:] for each in found} == following.counts


def test_a_database_is_imported_searched_and_explored():
    assert json.loads(run("import", DATABASE, "--json").stdout) == {"added": 3, "skipped": 0}
    assert json.loads(run("import", DATABASE, "--json").stdout) == {"added": 0, "skipped": 3}

    def games(*words):
        return json.loads(run("games", *words, "--json").stdout)

    facts = [(g["game"], g["x"], g["result"], g["date"], g["event"]) for g in games()["games"]]
    assert facts == [
        (game, x, result, "2011-04-02", "Spring Cup")
        for game, x, result in [
            ("gomoku-standard", "B Bb", "o"),
            ("renju", "B Bb", "draw"),
            ("renju", "A Aa", "x"),
        ]
    ]
    assert games("--game", "renju", "--moves", "h8 h9 i9 g7")["next"] == {
        "j10": {"games": 1, "x": 1, "draw": 0, "o": 0},
        "i10": {"games": 1, "x": 0, "draw": 1, "o": 0},
    }
    assert [g["result"] for g in games("--find", "agreed kagetsu bb")["games"]] == ["draw"]
    text = run("games", "--game", "renju", "--moves", "h8").stdout
    assert text.splitlines()[-1].split() == ["h9", "2", "1", "1", "0"]


def test_imported_games_are_nobodys_until_they_are_edited(make_referee):
    run("import", DATABASE)
    referee = make_referee()
    library = referee.library
    own, imported = Filter(viewer=1, whose=Whose.OWN), Filter(whose=Whose.IMPORTED)
    imported = imported._replace(source=DATABASE.name)
    assert (library.find(own), library.sources()) == ([], [DATABASE.name])
    study = library.open(2)
    referee.keep(study.with_tree(study.record.tree.with_line((0,))))
    assert (library.find(own), library.find(imported)) == ([2], [3, 1])
    assert [len(library.find(Filter(), order)) for order in Order] == [3] * len(Order)
    assert library.find(Filter(), Order.MOVES, descending=False) == [3, 1, 2]

"""A class as a learning system exports it."""

import csv
import io
import json
import zipfile

import pytest

import tictactoe
from tests.running import run
from tests.students import RIGHT, edited
from tictactoe.players.students import submissions
from tictactoe.players.students.submissions import Export

BOT = "def minimax(board):\n    return 0, 0\n"
MOODLE = "{}_1234_assignsubmission_file_/{}"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def rows_of(files, tmp_path):
    (export := tmp_path / "export.zip").write_bytes(zipped(files))
    (scratch := tmp_path / "scratch").mkdir()
    found = Export(scratch).submissions(export)
    return {
        each.student: each.shown.rpartition("/")[2] or str(each.trouble or "") for each in found
    }


def test_namesakes_keep_their_numbers(tmp_path):
    files = {
        "Wei Wang_501_assignsubmission_file_/a.py": BOT,
        "Wei Wang_501_assignsubmission_onlinetext_/text.html": "",
        "Wei Wang_502_assignsubmission_file_/b.pdf": "",
    }
    assert rows_of(files, tmp_path) == {"Wei Wang (501)": "a.py", "Wei Wang (502)": ""}


def test_each_student_has_one_row_with_the_file_that_was_used(tmp_path):
    notebook = {"cells": [{"cell_type": "code", "source": ["%pip install x\n", BOT]}]}
    files = {
        MOODLE.format("Zoë Núñez", "tictactoe.py"): BOT,
        MOODLE.format("Zoë Núñez", "runner.py"): "import pygame",
        MOODLE.format("Li Lei", "work.zip"): zipped({"src/ai.py": BOT, "__MACOSX/._ai.py": "\0"}),
        MOODLE.format("Ann", "ttt.ipynb"): json.dumps(notebook),
        MOODLE.format("Bob", "old copy.py"): BOT,
        MOODLE.format("Bob", "final.py"): BOT,
        MOODLE.format("Cy", "report.pdf"): "",
        MOODLE.format("Di", ""): "",
        MOODLE.format("Ed", "broken.zip"): "no zip",
    }
    rows = rows_of({f"Course 101/{name}": text for name, text in files.items()}, tmp_path)
    assert rows.pop("Ed").startswith("broken.zip cannot be unpacked")
    assert rows == {
        "Zoë Núñez": "tictactoe.py",
        "Li Lei": "ai.py",
        "Ann": "ttt.ipynb",
        "Bob": "final.py",
        "Cy": "",
        "Di": "",
    }


@pytest.mark.parametrize(
    "name",
    [
        "leeann_LATE_12345_678901_{}",
        "Minimax_leeann_attempt_2026-09-01-10-30-00_{}",
        "123-456 - leeann - Sep 1, 2026 1030 AM - {}",
    ],
)
def test_loose_files_are_gathered_under_their_student(name, tmp_path):
    files = {name.format("helpers.py"): "", name.format("mine.py"): BOT}
    assert rows_of(files, tmp_path) == {"leeann": name.format("mine.py")}


def test_an_archive_stays_in_its_folder_and_within_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_UNPACKED_BYTES", 100_000)
    files = {"../../ann/bot.py": BOT, "bob/big.zip": zipped({"bot.py": " " * 200_000})}
    rows = rows_of(files, tmp_path)
    assert (rows["ann"], "too large" in rows["bob"]) == ("bot.py", True)
    assert [file.relative_to(tmp_path).parts[2:] for file in tmp_path.rglob("bot.py")] == [
        ("export", "ann", "bot.py")
    ]


@pytest.mark.slow
def test_the_csv_has_a_mark_and_a_status_for_everyone(tmp_path):
    hangs = edited(
        RIGHT["minimax"], "    cells =", "    while not any(map(any, board)): pass\n    cells ="
    )
    files = {"ann/a.py": RIGHT["alpha-beta"], "bob/b.py": hangs, "cy/c.py": "x = 1", "di/": ""}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    done = run("check", tmp_path / "class.zip", "--seconds", 2, "--csv", tmp_path / "marks.csv")
    rows = csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig")))
    assert [(row["student"], row["status"], row["mark"]) for row in rows] == [
        ("ann", "checked", "100"),
        ("bob", "failed", "60"),
        ("cy", "not understood", ""),
        ("di", "missing", ""),
    ]
    assert (done.returncode, "def choose_move" in done.stdout) == (0, True)


@pytest.mark.slow
def test_a_tournament_waits_for_a_hang_only_once_in_a_position(tmp_path):
    (file := tmp_path / "bot.py").write_text(
        "def choose_move(position):\n"
        "    if position.to_move == 'x':\n"
        "        open(__file__ + '.log', 'a').write('.')\n"
        "        while True: pass\n"
        "    return position.legal_moves[0]\n"
    )
    table = tictactoe.tournament(file, "easy", games=8, seconds=0.2).standings
    assert (table[1].forfeits, (tmp_path / "bot.py.log").read_text()) == (4, ".")

"""The commands on the library: `games` and `import`."""

import contextlib
import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tictactoe import paths
from tictactoe.cli import console
from tictactoe.cli.reading import read, read_all
from tictactoe.errors import TicTacToeError
from tictactoe.phrases import library as phrases
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import listed, person_name
from tictactoe.rules import Mark
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.games import Filter, Library, study_of
from tictactoe.storage.people import People
from tictactoe.storage.rows import DAMAGE, Entry
from tictactoe.storage.settings import Settings
from tictactoe.text import Text, excerpt, printable

COMMANDS = ("games", "import")
_LOCK_TIMEOUT = 5.0
_PAGE = 1000


def run(arguments: Namespace, saved: Settings) -> None:
    with closing(Autosave(paths.library_file(), saved, _LOCK_TIMEOUT)) as autosave:
        if arguments.command == "games":
            _list_games(arguments, autosave.library, People(autosave, saved))
        else:
            _import_file(arguments, autosave.library)
        for notice in autosave.take_notices():
            console.warn(say(notice))


def _list_games(arguments: Namespace, library: Library, people: People) -> None:
    wanted = Filter(text=arguments.find or "")
    if arguments.person is not None:
        if not (person := people.named(arguments.person)):
            raise TicTacToeError(
                Text(
                    'There is nobody called "{name}". The people are: {names}.',
                    name=excerpt(arguments.person),
                    names=listed(map(person_name, people.all)),
                )
            )
        wanted = wanted._replace(viewer=person.id, only_viewers=True)
    entries = list(_entries(library, wanted))
    if arguments.json:
        print(json.dumps({"games": list(map(_facts, entries))}))
        return
    for entry in entries:
        started, variant, x, o, result, moves = phrases.row(entry, wanted.viewer)
        print(f"{started}  {variant}: {phrases.title(entry.title, x, o)}. {result} ({moves})")
    if not entries:
        print(
            tr("No game fits these filters.")
            if wanted != Filter()
            else tr("There are no games yet.")
        )


def _entries(library: Library, wanted: Filter) -> Iterator[Entry]:
    before = None
    while page := library.entries(before, _PAGE, wanted):
        yield from page
        before = page[-1].id


def _facts(entry: Entry) -> dict[str, object]:
    """A damaged row is listed as far as it can be read."""
    facts: dict[str, object] = {
        name: str(getattr(entry, name)) for name in ("kind", "title", "game", "started")
    }
    facts |= {
        "x": "",
        "o": "",
        "moves": str(entry.moves).split(),
        "result": entry.result and str(entry.result),
    }
    with contextlib.suppress(*DAMAGE):
        facts |= {mark: entry.written_name(mark) for mark in Mark}
    return facts


def _import_file(arguments: Namespace, library: Library) -> None:
    title = "" if arguments.file == "-" else printable(Path(arguments.file).stem)
    records = read_all(arguments) if arguments.number is None else [read(arguments)]
    added, skipped = library.add_studies(study_of(record, title) for record in records)
    if arguments.json:
        print(json.dumps({"added": added, "skipped": skipped}))
    else:
        print(phrases.imported(added, skipped))

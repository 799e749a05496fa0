"""The commands on the library: `games` and `import`."""

import contextlib
import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from tictactoe import paths
from tictactoe.cli import reading
from tictactoe.errors import TicTacToeError
from tictactoe.formats.files import title_of
from tictactoe.phrases import library as phrases
from tictactoe.phrases import tr
from tictactoe.phrases.game import listed, person_name
from tictactoe.phrases.tables import as_text
from tictactoe.rules import Mark
from tictactoe.storage.autosave import Autosave
from tictactoe.storage.origins import study_of
from tictactoe.storage.people import People
from tictactoe.storage.positions import Continuation
from tictactoe.storage.rows import DAMAGE, Entry
from tictactoe.storage.search import Filter, Whose
from tictactoe.storage.settings import Settings
from tictactoe.text import Text, excerpt

_LOCK_TIMEOUT = 5.0
_PAGE = 1000


@contextmanager
def _opened(saved: Settings) -> Iterator[Autosave]:
    with closing(Autosave(paths.library_file(), saved, _LOCK_TIMEOUT)) as autosave:
        yield autosave
        reading.warn(autosave.take_notices())


def list_games(arguments: Namespace) -> None:
    with _opened(arguments.saved) as autosave:
        library, wanted = autosave.library, _filter(arguments, People(autosave, arguments.saved))
        ids = library.find(wanted)
        pages = (library.entries(ids[start : start + _PAGE]) for start in range(0, len(ids), _PAGE))
        entries, position = chain.from_iterable(pages), wanted.position
        following: dict[str, dict[str, int]] = {}
        for move, *counts in library.continuations(position, wanted) if position else ():
            name = reading.variant_of(arguments).grid.name(move)
            following[name] = dict(zip(Continuation._fields[1:], counts, strict=True))
        if arguments.json:
            facts = {"games": list(map(_facts, entries))}
            print(json.dumps(facts | {"next": following} if position else facts))
            return
        for entry in entries:
            day, variant, x, o, event, result, moves = phrases.row(entry, wanted.viewer)
            print(f"{day:<10}  {variant}: {phrases.title(event, x, o)}. {result} ({moves})")
        if following:
            heads = tr("Next move"), tr("Games"), tr("X won"), tr("Drawn"), tr("O won")
            table: list[Sequence[str | float]] = [heads]
            table += [(name, *counts.values()) for name, counts in following.items()]
            print("", as_text(table), sep="\n")
        if not ids:
            is_empty = not library.find(Filter(), most=1)
            print(tr("There are no games yet.") if is_empty else tr("No game fits these filters."))


def _filter(arguments: Namespace, people: People) -> Filter:
    wanted = Filter(text=arguments.find or "", translations=phrases.translations())
    if arguments.moves is not None or arguments.board is not None:
        wanted = wanted._replace(position=reading.read(arguments).position)
    elif variant := reading.named_game(arguments):
        wanted = wanted._replace(game=variant.name)
    if arguments.person is None:
        return wanted
    if not (person := people.named(arguments.person)):
        raise TicTacToeError(
            Text(
                'There is nobody called "{name}". The people are: {names}.',
                name=excerpt(arguments.person),
                names=listed(map(person_name, people.all)),
            )
        )
    return wanted._replace(viewer=person.id, whose=Whose.PLAYED)


def _facts(entry: Entry) -> dict[str, object]:
    """A damaged row is listed as far as it can be read."""
    facts: dict[str, object] = {
        name: str(getattr(entry, name)) for name in ("kind", "title", "game", "started", "event")
    }
    facts |= {
        "date": entry.date and str(entry.date),
        "x": "",
        "o": "",
        "moves": str(entry.moves).split(),
        "result": entry.result and str(entry.result),
    }
    with contextlib.suppress(*DAMAGE):
        facts |= {mark: entry.written_name(mark) for mark in Mark}
    return facts


def import_file(arguments: Namespace) -> None:
    title, is_one = title_of(arguments.file), arguments.number is not None
    records = [reading.read(arguments)] if is_one else reading.read_all(arguments, [])
    with _opened(arguments.saved) as autosave:
        studies = (study_of(record, title) for record in records)
        added, skipped = autosave.library.add_studies(studies, Path(arguments.file).name)
    if arguments.json:
        print(json.dumps({"added": added, "skipped": skipped}))
    else:
        print(phrases.imported(added, skipped))

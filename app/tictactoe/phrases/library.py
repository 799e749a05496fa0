"""How the library's games are listed."""

from tictactoe.game.game import PlayedGame
from tictactoe.game.study import Document
from tictactoe.level import Level
from tictactoe.phrases.game import level_name, listed, player_name
from tictactoe.phrases.language import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Ending, Mark, Result, Variant, find_variant
from tictactoe.rules.renju_openings import OPENING_NAMES
from tictactoe.storage.rows import DAMAGE, Entry
from tictactoe.storage.search import Results
from tictactoe.text import excerpt, printable


def row(entry: Entry, viewer: int | None) -> list[str]:
    """The result is as `viewer` sees it."""
    day = printable(str(entry.date or ("" if entry.kind == "study" else entry.started)))[:10]
    try:
        variant = find_variant(entry.game)
        x, o = (
            entry.written_name(mark) and player_name(entry.seats, mark, variant) for mark in Mark
        )
        event, moves = printable(entry.event or entry.title), str(len(entry.moves.split()))
        return [day, say(variant.title), x, o, event, _result(entry, variant, viewer), moves]
    except DAMAGE:
        return [day, tr("Damaged"), "", "", "", "", ""]


def headings() -> list[str]:
    """Of the columns of `row`."""
    return [tr("Date"), tr("Game"), *map(tag_name, ("X", "O", "Event", "Result")), tr("Moves")]


def results() -> dict[str, str]:
    """The label of each of `Results`, by its name."""
    x, o = tr("X or Black"), tr("O or White")
    labels = {
        Results.ALL: tr("Any result"),
        Results.AS_X: tr("As {mark}", mark=x),
        Results.AS_O: tr("As {mark}", mark=o),
        Results.WON: tr("Won"),
        Results.LOST: tr("Lost"),
        Results.DRAWN: tr("Drawn"),
        Results.X_WON: tr("{mark} won", mark=x),
        Results.O_WON: tr("{mark} won", mark=o),
        Results.UNFINISHED: tr("Unfinished"),
        Results.STUDIES: tr("Studies"),
    }
    return {results.name: label for results, label in labels.items()}


def translations() -> dict[str, str]:
    """For the words that the library holds in English."""
    names = {str(name): say(name) for name in OPENING_NAMES.values()}
    for level in Level:
        spoken = level_name(level, find_variant("gomoku"))
        names[f"Computer ({level})"] = tr("Computer ({level})", level=spoken)
    return names


def title(own_title: str, x: str, o: str) -> str:
    players = tr("{x} against {o}", x=x or "?", o=o or "?") if x or o else ""
    return listed(filter(None, (printable(str(own_title)), players))) or tr("Untitled")


def heading(document: Document) -> str:
    """What Study calls a game or a study."""
    variant, names = document.record.variant, document.record.names
    if isinstance(document, PlayedGame):
        x, o = (player_name(document.seats, mark, variant) for mark in Mark)
        named = title(document.record.tag("Title") or "", x, o)
    else:
        named = (
            title(excerpt(document.title), *map(excerpt, names))
            if document.title or any(names)
            else ""
        )
    return " · ".join(filter(None, (say(variant.title), named)))


def tag_name(name: str) -> str:
    """The heading of a tag's column. Without a name, that of the games' numbers."""
    return {
        "": tr("No."),
        "X": tr("X or Black"),
        "O": tr("O or White"),
        "Players": tr("Players"),
        "Result": tr("Result"),
        "Date": tr("Date"),
        "Event": tr("Event"),
        "Title": tr("Title"),
    }[name]


def moves_dropped(count: int) -> str:
    return (
        tr(
            "Moves that are no longer legal were dropped: {count}. Undo brings them back.",
            count=count,
        )
        if count
        else ""
    )


def imported(added: int, skipped: int) -> str:
    return tr(
        "Added to the library: {added}. There already: {skipped}.", added=added, skipped=skipped
    )


def _result(entry: Entry, variant: Variant, viewer: int | None) -> str:
    is_study, seats = entry.kind == "study", entry.seats
    you = seats.you if entry.own and viewer and seats.side_of(viewer) else None
    if not entry.result:
        return tr("Study") if is_study else tr("Unfinished")
    if Result(entry.result) is Result.DRAW:
        words = [tr("Drawn")]
    elif not you:
        winner = Mark(entry.result)
        named = entry.written_name(winner) and player_name(seats, winner, variant)
        words = [tr("{mark} won", mark=named or side(winner, variant))]
    elif entry.result != you:
        words = [tr("Resigned") if entry.decision == Ending.RESIGNATION else tr("Lost")]
    else:
        words = [tr("Won with help") if entry.assisted else tr("Won")]
    how = {
        Ending.TIME: tr("on time"),
        Ending.FORFEIT: tr("by forfeit"),
        Ending.AGREEMENT: tr("by agreement"),
        Ending.FOUL: tr("by a foul"),
    }
    words += [text for ending, text in how.items() if ending == entry.decision]
    return listed(words if entry.own or is_study else [*words, tr("not counted")])

"""The tags that mean something to us: the players, the result and its cause, and the date."""

import re
from dataclasses import replace
from datetime import date

from tictactoe.errors import TicTacToeError
from tictactoe.game.opening_rules import CHOICES_TAG, opening_of
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import FIRST_PLAYER, SECOND_PLAYER
from tictactoe.rules import Cell, Ending, Mark, Outcome, Result
from tictactoe.text import Text, excerpt, plain, printable

FOUL = "Foul"
"""The tag that names the forbidden cell which lost the game."""
UNCHOSEN = "SetMoves"
"""The tag that says how many of the first moves were set out, and not chosen by their side."""

_USUAL_NAMES = {Mark.X: FIRST_PLAYER, Mark.O: SECOND_PLAYER}

# Compiling all of these at import would slow every launch.
_BLACK, _WHITE = "(?:x|b|black|[黑黒][方棋]?|先手|흑)", "(?:o|w|white|白[方棋]?|[后後]手|백)"
_WINS = r"(?:\+.*| (?:wins?|won)\b.*|.{0,4}[胜勝승]ち?)"
_LOSES = r"(?: (?:loses|lost|resign)\w*\b.*|.{0,4}(?:[负負]け?|认输|認輸|超时|超時|投了))"
_RESULTS = {
    Result.X: f"x|black|1 ?[-:–] ?0|{_BLACK}{_WINS}|{_WHITE}{_LOSES}",
    Result.O: f"o|white|0 ?[-:–] ?1|{_WHITE}{_WINS}|{_BLACK}{_LOSES}",
    Result.DRAW: (
        r"0|=|d|(?:draw|tie|jigo)\w*\b.*|(1[/⁄]2|0\.5)(?: ?[-:–] ?\1)?"
        "|和[棋局]?|平局|満局|引き?分け?|무승부"
    ),
}
_NO_RESULT = ("", "*", "?", "-", "none", "void", "unknown", "unfinished")
_CAUSES = {
    Ending.RESIGNATION: r"\+r$|resign|中[盘盤押]|认输|認輸|投了",
    Ending.TIME: r"\+t$|\btime|超[时時]|時間",
    Ending.FORFEIT: r"\+f$|forfeit|弃权|棄權",
    Ending.AGREEMENT: r"agree",
    Ending.FOUL: r"foul|forbidden|禁手",
}

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH = rf"(?P<month>{_MONTHS.replace(' ', '|')})[a-z]{{0,6}}\.?"
_DAY, _YEAR = "(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?", "(?P<year>[0-9]{4})"
_TIME = r"(?:[ t,]+(?P<time>[0-9]{1,2}:[0-9]{2}[0-9:.]*+ ?(?:[ap]m|z|utc|[-+][0-9:]++)?))?"
_DATES = [
    f"(?ai){pattern}{_TIME}"
    for pattern in (
        rf"{_YEAR} ?[-./年] ?(?P<month>[0-9]{{1,2}}) ?[-./月] ?{_DAY}[日.]?",
        rf"{_YEAR}(?P<month>[01][0-9])(?P<day>[0-3][0-9])",
        rf"{_DAY}\.?[- ]{_MONTH},?[- ]{_YEAR}",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        # With the year last, only a day past the twelfth is beyond doubt.
        rf"(?P<day>1[3-9]|[23][0-9])[-./](?P<month>[0-9]{{1,2}})[-./]{_YEAR}",
        rf"(?P<month>[0-9]{{1,2}})[-./](?P<day>1[3-9]|[23][0-9])[-./]{_YEAR}",
    )
]


def applied(record: GameRecord, written: dict[str, str], notes: list[Text]) -> GameRecord:
    """The record with what the tags say. Those that say nothing to us stay tags."""
    tags = {name: printable(value).strip() for name, value in written.items()} | dict(record.tags)
    record = _with_players(_with_result(record, tags, notes), tags)
    if found := read_date(tags.get("Date", "")):
        tags["Date"], time = found
        if time:
            tags.setdefault("Time", time)
    if re.fullmatch("[0-9]{1,6}", tags.get(UNCHOSEN, "")):
        record = replace(record, unchosen=min(int(tags.pop(UNCHOSEN)), len(record.moves)))
    record = replace(record, tags=tuple(tags.items()))
    if cause := _fault_in_choices(record):
        notes.append(Text("The opening's choices were left out. {cause}", cause=cause))
        return record.with_tag(CHOICES_TAG, None)
    return record


def _fault_in_choices(record: GameRecord) -> Text | None:
    try:
        opening_of(record)
    except TicTacToeError as error:
        return error.text
    return None


def kept(record: GameRecord) -> dict[str, str]:
    """The tags to write, less a foul or an opening's choices that an edit has made untrue."""
    tags = dict(record.tags) | ({UNCHOSEN: str(record.unchosen)} if record.unchosen else {})
    if record.variant.five_rule and not (record.decision and record.decision.ending is Ending.FOUL):
        tags.pop(FOUL, None)
    if record.outcome:
        tags.pop("Result", None)
    if _fault_in_choices(record):
        del tags[CHOICES_TAG]
    return tags


def foul_cell(record: GameRecord) -> Cell | None:
    """The forbidden move that lost the game, if one did."""
    if not (record.decision and record.decision.ending is Ending.FOUL):
        return None
    name, grid = record.tag(FOUL), record.variant.grid
    return next((cell for cell in record.position.forbidden() if grid.name(cell) == name), None)


def written_name(record: GameRecord, mark: Mark) -> str:
    """A player's name in a file, which is the same in every language."""
    return printable(record.name(mark)) or _USUAL_NAMES[mark]


def real_names(record: GameRecord) -> dict[str, str]:
    """By their tags, and without those that only stand for a missing name."""
    names = {mark.name: written_name(record, mark) for mark in Mark}
    return {tag: name for tag, name in names.items() if name not in _USUAL_NAMES.values()}


def read_result(text: str) -> Result | None:
    words = plain(excerpt(text)).lower()
    return next((result for result, form in _RESULTS.items() if re.fullmatch(form, words)), None)


def read_cause(text: str) -> Ending | None:
    words = excerpt(text).lower()
    return next((ending for ending, form in _CAUSES.items() if re.search(form, words)), None)


def read_date(text: str) -> tuple[str, str] | None:
    """The ISO date and any time of day, if the text is a date beyond doubt."""
    found = next(filter(None, (re.fullmatch(form, plain(excerpt(text))) for form in _DATES)), None)
    if not found:
        return None
    month = found["month"].lower()
    number = int(month) if month.isdigit() else _MONTHS.split().index(month) + 1
    try:
        return date(int(found["year"]), number, int(found["day"])).isoformat(), found["time"] or ""
    except ValueError:
        return None


def _with_players(record: GameRecord, tags: dict[str, str]) -> GameRecord:
    x, o = ("" if (name := tags.pop(m.name, "")) == _USUAL_NAMES[m] else name for m in Mark)
    return replace(record, names=(x, o))


def _with_result(record: GameRecord, tags: dict[str, str], notes: list[Text]) -> GameRecord:
    """Take the result out of the tags. A finished board overrules them."""
    stated = tags.pop("Result", "")
    claim, unstated = read_result(stated), stated.lower() in _NO_RESULT
    termination = read_cause(tags.get("Termination", ""))
    cause = termination or read_cause(stated)
    if not record.outcome:
        if claim:
            winner = None if claim is Result.DRAW else Mark(claim)
            record = replace(record, decision=Outcome(winner, cause or Ending.DECLARED))
        elif unstated and cause is Ending.RESIGNATION:
            record = record.lose(record.position.to_move, Ending.RESIGNATION)
        elif unstated and cause is Ending.AGREEMENT:
            record = replace(record, decision=Outcome(None, cause))
    if stated.lower() == "void" and not record.outcome:
        tags["Result"] = stated  # It says that there will be none, which no outcome of ours does.
    if termination is Ending.RESIGNATION or (termination and record.decision):
        del tags["Termination"]
    if not unstated and not claim:
        notes.append(
            Text('The stated result "{stated}" is not understood.', stated=excerpt(stated))
        )
    elif claim and record.result and claim is not record.result:
        notes.append(
            Text(
                'The stated result is "{stated}", but the board says "{result}". '
                "The board decides.",
                stated=excerpt(stated),
                result=record.result.value,
            )
        )
    return record


def left_out(format_name: str, names: list[str]) -> tuple[Text, ...]:
    if not names:
        return ()
    return (
        Text(
            "{format} has no place for these tags: {tags}.",
            format=format_name,
            tags=excerpt(", ".join(names)),
        ),
    )

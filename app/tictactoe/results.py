"""What the public functions of the lab return. Each prints as text, and draws itself in a notebook.

The commands print the same text. Only a picture loads Qt, so that there is still one painter.
"""

import math
import os
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, SupportsIndex

from tictactoe import engine
from tictactoe.engine import Limit
from tictactoe.engine.scores import is_decisive, to_number
from tictactoe.errors import EngineError, TicTacToeError, check_flag, check_kind
from tictactoe.lab.check import Report
from tictactoe.lab.experiment import Setup, experiment
from tictactoe.lab.trace import ROOT, Bound
from tictactoe.phrases import marking, tr
from tictactoe.phrases.game import sentences
from tictactoe.phrases.searching import Narrator
from tictactoe.phrases.tables import as_html, as_text
from tictactoe.players.tournament import Standing
from tictactoe.rules import Position, Variant
from tictactoe.text import Text, printable

_MOST_PRINTED_LINES = 12
_MOST_OUTLINED_NODES = 200


class Analysis(engine.Analysis):
    """An analysis that knows its position, so that it can draw the values on the board."""

    position: Position

    def _repr_svg_(self) -> str | None:
        return _figures().board(self.position, analysis=self) if "position" in vars(self) else None


class Tree:
    """One run of the readable search. All its values are for the side to move at the root."""

    def __init__(
        self, position: Position, setup: Setup, negamax: bool = False, every_value: bool = True
    ) -> None:
        """`every_value` searches again, outside the count, each move that has only a bound."""
        with experiment(position, setup, Limit()) as search:
            self._trace = trace = search.trace()
            scores = search.exact_scores(trace) if every_value else {}
        self._key = key = Narrator(trace, search.setup, negamax)
        self._narrator = Narrator(trace, search.setup, negamax, {}) if setup.worksheet else key
        self.depth, self.nodes, self.steps = trace.depth, trace.nodes, trace.last_step
        self.line = tuple(key.names([move]) for move in trace.line)
        self.move = self.line[0]
        score = trace.state(ROOT, self.steps).score or 0
        self.value, self.proven = self._value(score), trace.proven or is_decisive(score)
        self.moves = {key.names([move]): self._value(score) for move, score in scores.items()}
        states = {child: trace.state(child, self.steps) for child in trace.searched(ROOT)}
        self.bounded = tuple(key.name(c) for c in states if states[c].bound is not Bound.EXACT)

    @property
    def leaves(self) -> list[float | str]:
        """The value of each leaf that was visited, in order."""
        trace = self._trace
        return [
            self._value(trace.state(number, self.steps, negamax=False).score or 0)
            for number, _ in self._nodes(ROOT)
            if trace.node(number).source is not None and not trace.has_children(number)
        ]

    def save(
        self, file: str | os.PathLike[str], step: int | None = None, key: bool = False
    ) -> None:
        """As .svg, .png or .pdf. `key` gives a worksheet's answers."""
        check_kind("file", file, str | os.PathLike, Text("a path"))
        check_flag("key", key)
        if step is not None and not (isinstance(step, SupportsIndex) and 0 <= step <= self.steps):
            raise TicTacToeError(
                Text("The steps of this search run from 0 to {last}.", last=self.steps)
            )
        figures, narrator = _figures(), self._key if key else self._narrator
        figures.save_slide(Path(file), figures.overview(narrator, step and int(step)))

    def __repr__(self) -> str:
        trace, is_blank = self._trace, self._narrator is not self._key
        narrator = Narrator(trace, self._key.setup, entries=self._narrator.entries)
        lines = [sentences(*(tr("{key}.", key=key) for key in narrator.notation()))]
        if trace.whole and (is_blank or trace.nodes <= _MOST_OUTLINED_NODES):
            lines += (_outlined(narrator, number, depth) for number, depth in self._nodes(ROOT))
        else:
            for child in trace.searched(ROOT):
                value = narrator.value(narrator.state(child, self.steps))
                lines.append(f"  {narrator.name(child):<4}{value:>6}")
        ending = [narrator.task()] if is_blank else [narrator.step(self.steps), narrator.summary()]
        return "\n".join(lines + ending)

    def _repr_svg_(self) -> str:
        return str(_figures().figure(self._narrator))

    def _nodes(self, number: int, depth: int = 0) -> Iterator[tuple[int, int]]:
        yield number, depth
        for child in self._trace.children(number):
            yield from self._nodes(child, depth + 1)

    def _value(self, score: int) -> float | str:
        if not is_decisive(score):
            number = to_number(score) or 0
            return number if math.isfinite(number) else str(number)
        if self._trace.proven:
            return 1 if score > 0 else -1
        return "win" if score > 0 else "loss"  # Among estimates, 1 would read as one of them.


@dataclass(frozen=True, repr=False)
class CheckResult:
    """One bot is told of in full, and several as a table."""

    variant: Variant
    bots: tuple[Report, ...]
    passed_over: tuple[str, ...]

    def __repr__(self) -> str:
        if len(self.bots) != 1:
            return _paragraphs(as_text(marking.check_table(self.bots)), self._footnote())
        [report] = self.bots
        parts = [marking.headline(report, self.variant)]
        if example := report.example:
            move = self.variant.grid.parse(example.move)
            parts += [
                tr("The smallest of them, with its move:"),
                example.position.after(move).drawing(move),
                marking.explanation(example) + "\n" + marking.tree_command(example),
                marking.as_call(example),
            ]
        return _paragraphs(*parts, *marking.remarks(report), _printed(report), self._footnote())

    def _repr_html_(self) -> str:
        if len(self.bots) != 1:
            return as_html(marking.check_table(self.bots)) + _html(self._footnote())
        [report] = self.bots
        page = f"<p><b>{escape(marking.headline(report, self.variant))}</b></p>"
        if example := report.example:
            # As an image, since a notebook that is not trusted drops SVG from its HTML.
            drawing = b64encode(
                _figures().board(example.position, example=example).encode()
            ).decode()
            page += f'<img src="data:image/svg+xml;base64,{drawing}" alt="{escape(example.board)}">'
            page += _html(marking.explanation(example), marking.as_call(example))
        printed = f"<pre>{escape(_printed(report))}</pre>" if _printed(report) else ""
        return page + _html(*marking.remarks(report), self._footnote()) + printed

    def _footnote(self) -> str:
        doubts = len(self.bots) > 1 and any(bot.status == "not understood" for bot in self.bots)
        return _paragraphs(marking.passed_over(self.passed_over), marking.adapter() * doubts)


@dataclass(frozen=True, repr=False)
class TournamentResult:
    standings: tuple[Standing, ...]
    """Best first."""
    passed_over: tuple[str, ...]

    def __repr__(self) -> str:
        return _paragraphs(as_text(marking.cross_table(self.standings)), "\n".join(self._notes()))

    def _repr_html_(self) -> str:
        return as_html(marking.cross_table(self.standings)) + _html(*self._notes())

    def _notes(self) -> list[str]:
        notes = {row.name: marking.standing_note(row) for row in self.standings}
        # A cause usually begins with the name.
        lines = [
            note if note.startswith(n) else f"{n}: {note}" for n, note in notes.items() if note
        ]
        return list(filter(None, [*lines, marking.passed_over(self.passed_over)]))


def _figures() -> Any:
    try:
        from tictactoe.gui.lab import figures  # Qt is loaded only to draw.
    except ImportError as error:
        raise EngineError(
            Text("Drawing needs Qt, which cannot be loaded: {cause}", cause=printable(str(error)))
        ) from None
    return figures


def _outlined(narrator: Narrator, number: int, depth: int) -> str:
    """A node as one line of an outline."""
    trace = narrator.trace
    face, head = narrator.face(number, trace.last_step), f"{'  ' * depth}{narrator.name(number)}"
    if face.is_cut or not trace.has_children(number):
        return f"{head:<14}{face.value:>11}  {tr('cut') * face.is_cut}".rstrip()
    value, alpha, beta = (text or "____" for text in face[:3])
    window = f"  α {alpha:<5} β {beta}" * trace.prunes
    return f"{head:<14}{narrator.role(depth):<4}{value:>7}{window}"


def _printed(report: Report) -> str:
    lines = report.telling_lines
    return "\n".join([tr("It printed:"), *lines[-_MOST_PRINTED_LINES:]]) if lines else ""


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _html(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


# The rules know nothing of pictures, so a position is given its own here.
Position._repr_svg_ = lambda position: _figures().board(position)  # type: ignore[attr-defined]

"""The board at a node of a traced search, and at a bot's wrong move."""

from tictactoe.engine.alphabeta import Source
from tictactoe.gui.board.scene import Overlay, Scene, scene_of
from tictactoe.lab.check import Example
from tictactoe.lab.experiment import counted_lines
from tictactoe.lab.trace import ROOT
from tictactoe.phrases.searching import Narrator
from tictactoe.rules import Line, cells_in

_MOST_SEPARATE_LINES = 20


def scene_at(narrator: Narrator, number: int) -> Scene:
    move = None if number == ROOT else narrator.trace.node(number).move
    return scene_of(narrator.trace.position_at(number), move)


def overlay_of(example: Example) -> Overlay:
    """A bot's wrong move, and the right ones."""
    parse = example.position.variant.grid.parse
    return Overlay(tuple(map(parse, example.best)), fault=(parse(example.move), "??"))


def preview_of(narrator: Narrator, number: int) -> Scene:
    """The scene for the Lab's board. An estimate shows the lines that were counted, and a cut
    the position where it happened."""
    node = narrator.trace.node(number)
    is_cut = node.source is None and not narrator.trace.whole
    scene = scene_at(narrator, node.parent if is_cut else number)
    scene = scene._replace(playable=True)
    if node.source is not Source.ESTIMATE or narrator.entries is not None:
        return scene
    masks = counted_lines(scene.position, narrator.setup.evaluation)
    lines = {mark: list(map(cells_in, masks[mark])) for mark in masks}
    if sum(map(len, lines.values())) > _MOST_SEPARATE_LINES:
        # Too many to tell apart, so leave out those that count for both sides and cancel.
        lines = {mark: _joined(set(lines[mark]) - set(lines[mark.other])) for mark in lines}
    counted = tuple((mark, line) for mark in lines for line in lines[mark])
    return scene._replace(overlay=Overlay(counted=counted))


def _joined(lines: set[Line]) -> list[Line]:
    """Lines that overlap become one longer line."""
    runs: list[Line] = []
    for line in sorted(lines):
        overlapping = (index for index, run in enumerate(runs) if len({*run} & {*line}) > 1)
        if (index := next(overlapping, None)) is None:
            runs.append(line)
        else:
            runs[index] = tuple(sorted({*runs[index], *line}))
    return runs

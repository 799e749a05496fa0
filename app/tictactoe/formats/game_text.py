"""The game text: what Save and Copy write, and what people type."""

from collections.abc import Iterator
from functools import partial

from tictactoe.errors import TicTacToeError
from tictactoe.formats import diagram, escapes, guessing, tags, text_parser
from tictactoe.formats.movetext import MoveText
from tictactoe.formats.parsed import (
    ListedGame,
    ParsedGame,
    Reading,
    Section,
    WrittenSetUp,
    no_game,
    sections,
)
from tictactoe.formats.replay import replay
from tictactoe.formats.text_parser import NOTHING_PLAYED, parse
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import Node, Shape
from tictactoe.rules import Ending, Grid, Mark, Position, Variant
from tictactoe.text import printable

_MOVES_PER_LINE = 12


def games(text: str) -> Iterator[ListedGame]:
    for game in sections(text, text_parser.cuts(text)):
        yield ListedGame(text_parser.heading(game.text), partial(_read, game), ".ttt", (game.text,))


def _read(game: Section, named: Variant | None) -> Reading:
    """Text with no move, board or tag is not a game."""
    if reading := diagram.read(game, named):
        return reading
    parsed = parse(game.text, first_line=game.line)
    if not parsed.holds_game:
        raise no_game()
    return guessing.read_as_likeliest(parsed.checked(), named)


def read_moves(text: str, default_variant: Variant, start: Position | None = None) -> Reading:
    """For text that should be moves, if any. Nothing is guessed, and a foul is refused."""
    parsed = parse(text, start.to_move if start else Mark.X).checked()
    if start is not None:
        parsed.variant, parsed.set_up = (
            start.variant,
            WrittenSetUp(1, start.variant.grid, lambda _: start),
        )
    try:
        return replay(parsed, parsed.variant or default_variant, fouls_lose=False)
    except TicTacToeError as error:
        raise (error if parsed.variant else guessing.with_advice(error)) from None


def cell_names(text: str) -> list[str]:
    """The cells named in a line that somebody typed, not yet checked against any board."""
    parsed = ParsedGame()
    MoveText(parsed).read(1, text)
    return [move.written for move in parsed.played]


def write(record: GameRecord) -> str:
    tree = record.tree
    head = {"Game": record.variant.name}
    set_up = {"Board": record.start.board} if record.is_set_up else {}
    head |= set_up | {mark.name: tags.written_name(record, mark) for mark in Mark}
    head |= tags.kept(record) | set_up
    if record.result:
        head["Result"] = record.result
    if record.decision and record.decision.ending is not Ending.DECLARED:
        head["Termination"] = record.decision.ending
    if tree.children and not record.moves:
        head |= [NOTHING_PLAYED]
    lines = [f'[{name} "{_quoted(value)}"]\n' for name, value in head.items()]
    body = "".join(_movetext(record, tree)).lstrip()
    return "".join([*lines, "\n", body, "\n" if body else ""])


def _quoted(value: str) -> str:
    return printable(value).replace("\\", "\\\\").replace('"', '\\"')


def _movetext(record: GameRecord, tree: Node) -> Iterator[str]:
    grid = record.variant.grid
    yield _annotations(tree, grid)
    gap, needs_number, on_this_line = " ", True, 0
    # Each is a bracket, or a move with its alternatives, its depth, and whether it was played.
    waiting: list[str | tuple[tuple[Node, ...], int, bool]] = []
    if tree.children:
        waiting.append((tree.children, 0, bool(record.moves)))
    while waiting:
        task = waiting.pop()
        if isinstance(task, str):
            gap, needs_number = " (" if task == "(" else " ", True
            yield "" if task == "(" else task
            continue
        (node, *others), depth, played = task
        is_numbered = needs_number or record.start.to_move.after(depth) is Mark.X
        number = f"{move_number(record, depth)} " if is_numbered else ""
        if number and on_this_line >= _MOVES_PER_LINE:
            gap, on_this_line = "\n" + gap[1:], 0
        yield f"{gap}{number}{grid.name(node.move)}{_annotations(node, grid)}"
        gap, needs_number, on_this_line = " ", False, on_this_line + 1
        if node.children and played and depth + 1 == len(record.moves):
            # What follows the last move was never played, so it goes in a bracket.
            others.insert(0, Node(node.move, node.children))
        elif node.children:
            waiting.append((node.children, depth + 1, played))
        for other in reversed(others):
            waiting += [")", ((other,), depth, False), "("]


def _annotations(node: Node, grid: Grid) -> str:
    if not any(node.annotations):
        return ""
    commands: dict[str, list[str]] = {"review": [node.review]} if node.review else {}
    for cell, shape, text in node.markup:
        label = f":{escapes.to_word(text)}" if shape is Shape.LABEL else ""
        commands.setdefault(shape, []).append(grid.name(cell) + label)
    for name, value in node.properties:
        commands.setdefault("sgf", []).append(f"{name}:{escapes.to_word(value)}")
    ours = "".join(f"[%{command} {' '.join(words)}]" for command, words in commands.items())
    return "".join(f" {{{text}}}" for text in (ours, escapes.to_comment(node.comment)) if text)


def move_number(record: GameRecord, earlier: int) -> str:
    """The number of the move that follows so many others: "7." for X's, and "7..." for O's."""
    turn, is_second = divmod(earlier + (record.start.to_move is Mark.O), 2)
    return f"{turn + 1}{'...' if is_second else '.'}"

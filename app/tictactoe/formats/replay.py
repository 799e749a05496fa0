"""A parsed game, played through by the rules into a record."""

from contextlib import suppress
from dataclasses import replace

from tictactoe.errors import IllegalMoveError, TicTacToeError
from tictactoe.formats import tags
from tictactoe.formats.parsed import ParsedGame, Place, Reading, WrittenMove, on_line
from tictactoe.game.record import GameRecord
from tictactoe.game.tree import NO_MOVE, Markup, Node
from tictactoe.rules import Cell, Ending, Mark, Position, Variant
from tictactoe.text import Text


def replay(parsed: ParsedGame, variant: Variant, fouls_lose: bool = True) -> Reading:
    """Unless `fouls_lose`, a forbidden move is an error like any other illegal one."""
    return _Replay(parsed, variant, fouls_lose).reading()


class _Replay:
    def __init__(self, parsed: ParsedGame, variant: Variant, fouls_lose: bool) -> None:
        self._parsed, self._grid, self._fouls_lose = parsed, variant.grid, fouls_lose
        self._positions = [_start(parsed, variant)]
        self._moves: list[Cell] = []
        self._notes = list(parsed.notes)
        self._foul: tuple[WrittenMove, Cell] | None = None
        self._skipped: list[TicTacToeError] = []
        self._cells: dict[object, Cell] = {}

    def reading(self) -> Reading:
        tree = self._tree()
        record = GameRecord(tuple(self._positions), tuple(self._moves), tree)
        if self._foul:
            record = self._lost_by_foul(record, *self._foul)
        if self._skipped:
            self._notes.append(
                Text(
                    "Variations with an illegal move were cut there, {count} in all. {first}",
                    count=len(self._skipped),
                    first=self._skipped[0].text,
                )
            )
        return Reading(tags.applied(record, self._parsed.tags, self._notes), tuple(self._notes))

    def _tree(self) -> Node:
        """Check the moves depth first, the main line before any other, and then build upwards."""
        root, played = self._parsed.root, self._parsed.played
        top: list[Node] = []
        checked = []
        waiting = [(move, self._positions[0], top) for move in reversed(root.children.values())]
        while waiting:
            move, before, siblings = waiting.pop()
            is_played = move.number <= len(played) and move is played[move.number - 1]
            try:
                cell = self._cell(move.place, move.written)
                _check(before, cell, move)
            except TicTacToeError as error:
                self._refuse(move, before, is_played, error)
                continue
            children: list[Node] = []
            checked.append((move, cell, children, siblings))
            if move.children or is_played:
                after = before.after(cell)
                waiting += [(child, after, children) for child in reversed(move.children.values())]
                if is_played:
                    self._positions.append(after)
                    self._moves.append(cell)
        while checked:
            move, cell, children, siblings = checked.pop()
            siblings.append(self._node(move, cell, children))
        return self._node(root, NO_MOVE, top)

    def _node(self, move: WrittenMove, cell: Cell, last_child_first: list[Node]) -> Node:
        children, comment = tuple(reversed(last_child_first)), "\n".join(move.comments)
        if not (move.markup or move.properties):
            return Node(cell, children, comment, move.review)
        markup = set()
        for place, shape, text in move.markup:
            with suppress(TicTacToeError):  # What is drawn off the board could not be seen.
                markup.add(Markup(self._cell(place, ""), shape, text))
        properties = sorted(dict.fromkeys(move.properties), key=lambda each: each[0])
        return Node(cell, children, comment, move.review, tuple(sorted(markup)), tuple(properties))

    def _cell(self, place: Place, written: str) -> Cell:
        if place not in self._cells:
            self._cells[place] = (
                self._grid.parse(place)
                if isinstance(place, str)
                else self._grid.checked_cell(*place, written)
            )
        return self._cells[place]

    def _refuse(
        self, move: WrittenMove, before: Position, is_played: bool, error: TicTacToeError
    ) -> None:
        cell = self._cells.get(move.place)
        in_turn = move.mark in (None, before.to_move) and not before.outcome
        if is_played and self._fouls_lose and in_turn and cell in before.forbidden():
            assert cell is not None
            self._foul = move, cell
        elif is_played or not self._parsed.skips_faulty_variations:
            raise move.fault(error) from None
        else:
            self._skipped.append(error if self._skipped else move.fault(error))

    def _lost_by_foul(self, record: GameRecord, move: WrittenMove, cell: Cell) -> GameRecord:
        name, loser = self._grid.name(cell), record.position.to_move
        self._notes.append(
            Text(
                "Move {number} ({move}) is forbidden, and loses the game.",
                number=move.number,
                move=name,
            )
        )
        if move.children:
            self._notes.append(Text("The moves after it were left out."))

        def commented(node: Node) -> Node:
            return replace(node, comment="\n".join(filter(None, [node.comment, *move.comments])))

        record = record.with_tree(record.tree.edited(record.moves, commented))
        return record.lose(loser, Ending.FOUL).with_tag(tags.FOUL, name)


def _start(parsed: ParsedGame, variant: Variant) -> Position:
    if not parsed.set_up:
        return variant.start() if parsed.first_side is Mark.X else variant.set_up(0, 0, Mark.O)
    try:
        return parsed.set_up.position(variant)
    except TicTacToeError as error:
        raise on_line(parsed.set_up.line, error) from None


def _check(position: Position, cell: Cell, move: WrittenMove) -> None:
    if position.outcome:
        raise IllegalMoveError(Text("The game ended at move {number}.", number=move.number - 1))
    if move.mark and move.mark is not position.to_move:
        raise IllegalMoveError(
            Text("It is out of turn: X is to move, and nobody may pass.")
            if position.to_move is Mark.X
            else Text("It is out of turn: O is to move, and nobody may pass.")
        )
    position.check(cell)

"""Calls a program as its `Convention` says: for a move, to test its helpers, or to count."""

import re
import sys
from abc import abstractmethod
from collections import Counter
from contextlib import suppress
from functools import cache, partial, reduce
from types import FrameType
from typing import Any, NamedTuple

from tictactoe.engine import Limit
from tictactoe.players import faults
from tictactoe.players.base import Forfeit, Player
from tictactoe.players.students.convention import HELPERS, Convention, shown_as_code
from tictactoe.players.students.program import Program, parameters
from tictactoe.players.students.reading import not_understood
from tictactoe.rules import Mark, Position, Variant, find_variant
from tictactoe.text import Text

_LONGEST_ANSWER = 100
_USUAL_SHARE = 0.6


class HelperFault(NamedTuple):
    function: str
    call: str
    returned: str
    """Or what it raised. It is empty if the fault is a change to its board."""
    right: str


class Student(Player):
    """A player written in Python, in a file or as a function, which a check can look into."""

    name: str
    convention = Convention("")
    written_move = ""
    """Its last move, as it wrote it."""

    @abstractmethod
    def load(self, limit: Limit) -> None:
        """Raises `Forfeit`. Afterwards its `convention` is known."""

    @abstractmethod
    def count(self, position: Position, limit: Limit) -> int: ...

    @abstractmethod
    def find_faults(self, test: str, limit: Limit) -> list[HelperFault]:
        """`test` names one of `Caller`'s."""


class Caller:
    def __init__(
        self, names: dict[str, Any], program: Program, convention: Convention, name: str
    ) -> None:
        self.names, self._program, self.convention, self._name = names, program, convention, name
        names.update(convention.given)

    def move(self, position: Position) -> tuple[str, str]:
        """The name of the cell, and the move as the program wrote it."""
        convention = self.convention
        function = self.names[convention.function]
        if convention.shape == "position":
            move = function(position)
            return faults.move_text(self._name, convention.function, position, move), faults.shown(
                move
            )
        lead = position.crosses.bit_count() - position.noughts.bit_count()
        if position.variant.name != "classic" or lead != (position.to_move is Mark.O):
            raise Forfeit(
                Text(
                    "{name}: {function} plays only classic, with X moving first.",
                    name=self._name,
                    function=convention.function,
                )
            )
        board = self._board(position)
        before, move = convention.cells(board), None
        try:
            move = convention.move_in(function(*convention.values(position, board)))
        except SystemExit:  # A script ends there, once its own move has ended the game.
            if convention.cells(board) == before:
                raise
        if isinstance(move, str) and convention.shape != "dict" and not move.isdigit():
            return move, repr(move)
        cell = convention.cell_of(move) if not isinstance(move, bool) else None
        added = [at for at, each in enumerate(convention.cells(board)) if each != before[at]]
        if cell is None and len(added) == 1 and not convention.has_helpers:
            cell, move = added[0], convention.own_move(added[0], convention.shape == "nested")
        longest = 2 if convention.shape in ("nested", "array") else 0
        if cell is None and isinstance(move, tuple | list | dict) and len(move) > longest:
            cause = Text(
                "It is not clear which part of {value} is the move.", value=faults.shown(move)
            )
            raise not_understood(self._name, cause)
        if cell is None:
            return faults.move_text(self._name, convention.function, position, move), ""
        return position.variant.grid.name(cell), shown_as_code(move)[:_LONGEST_ANSWER]

    def count(self, position: Position) -> int:
        """How many positions its search visits. Two calls in a row on one board are one visit."""
        searches, visits, boards = self._program.searches(), 0, [""]

        def watch(frame: FrameType, event: str, _: object) -> None:
            nonlocal visits
            if frame.f_code.co_name in searches and frame.f_globals is self.names:
                if event == "call":
                    given = [
                        v for v in frame.f_locals.values() if not isinstance(v, int | float | None)
                    ]
                    boards.append(repr([self.names.get(self.convention.shared), *given[:1]]))
                    visits += boards[-1] != boards[-2]
                elif event == "return":
                    boards.pop()

        usual = sys.getprofile()
        sys.setprofile(watch)
        try:
            self.move(position)
        finally:
            sys.setprofile(usual)
        return visits

    def helper_faults(self) -> list[HelperFault]:
        """Each is tested by itself: a right one stands in for any that has been found faulty."""
        found, theirs = [], dict(self.names)
        try:
            for name in HELPERS if self.convention.has_helpers else ():
                if name in self.names and (fault := self._test(name)):
                    found.append(fault)
                    self.names[name] = partial(self._right_answer, name)
            found += self._changes_its_board()
        finally:
            self.names.update(theirs)
        return found

    def missed_wins(self) -> list[HelperFault]:
        """For any other test for a win: a board where it departs from its own usual answers."""
        for name, function in self._program.functions.items():
            arity = len(parameters(function, required=True))
            if (
                name in self.names
                and re.search("win|won|eval", name.lower())
                and name not in self._program.searches()
                and arity <= 2
            ):
                with suppress(Exception):  # It is not called as we guessed.
                    if fault := self._odd_answer(name, parameters(function, required=True)):
                        return [fault]
        return []

    # Behind the scenes

    def _board(self, position: Position) -> Any:
        board = self.convention.board(position)
        if self.convention.shared:
            self.names[self.convention.shared] = board
        return board

    def _test(self, name: str) -> HelperFault | None:
        convention = self.convention
        for number, position in enumerate(_positions()):
            if bool(position.outcome) != {
                "utility": True,
                "winner": bool(position.outcome),
                "terminal": bool(position.outcome),
            }.get(name, False):
                continue
            board, moves = convention.board(position), position.moves()
            action = (
                [
                    convention.own_move(
                        moves[number % len(moves)], convention.shape in ("nested", "array")
                    )
                ]
                if name == "result"
                else []
            )
            call = f"{name}({', '.join(map(shown_as_code, [board, *action]))})"
            right = self._right_answer(name, board, *action)
            try:
                answer = self.names[name](board, *action)
                is_right = self._agrees(name, answer, right)
            except Exception as error:
                return HelperFault(name, call, repr(error)[:_LONGEST_ANSWER], shown_as_code(right))
            if convention.cells(board) != convention.cells(convention.board(position)):
                return HelperFault(name, call, "", "")
            if not is_right:
                return HelperFault(
                    name, call, shown_as_code(answer)[:_LONGEST_ANSWER], shown_as_code(right)
                )
        return None

    def _agrees(self, name: str, answer: Any, right: Any) -> bool:
        """A helper may have its own way to say "nobody", and its own size for a win."""
        convention = self.convention
        if name == "actions":
            return Counter(map(convention.cell_of, answer)) == Counter(
                map(convention.cell_of, right)
            )
        if name == "result":
            return convention.cells(answer) == convention.cells(right)
        if name == "winner" and right is None:
            return answer not in (convention.x, convention.o)
        if name == "utility":
            return bool((answer > 0) == (right > 0) and (answer < 0) == (right < 0))
        return bool(answer) == right if name == "terminal" else bool(answer == right)

    def _right_answer(self, name: str, board: Any, *action: Any) -> Any:
        convention = self.convention
        cells = convention.cells(board)
        crosses, noughts = (
            sum(1 << at for at, each in enumerate(cells) if each == symbol)
            for symbol in (convention.x, convention.o)
        )
        position = _by_marks()[crosses, noughts]
        winner = position.outcome and position.outcome.winner
        if name == "result":
            return convention.board(position.after(convention.cell_of(action[0]) or 0))
        return {
            "player": convention.symbol(position.to_move, position),
            "actions": {
                convention.own_move(cell, convention.shape in ("nested", "array"))
                for cell in position.moves()
            },
            "winner": convention.symbol(winner, position) if winner else None,
            "terminal": bool(position.outcome),
            "utility": {Mark.X: 1, Mark.O: -1, None: 0}[winner],
        }[name]

    def _changes_its_board(self) -> list[HelperFault]:
        """It may play its move there, but no more."""
        convention, position = self.convention, probes(self.convention.sides)[-1]
        if convention.shape == "position":
            return []
        board = self._board(position)
        with suppress(Exception, SystemExit):  # The moves will tell of it.
            self.names[convention.function](*convention.values(position, board))
            pairs = zip(
                convention.cells(board), convention.cells(convention.board(position)), strict=True
            )
            if sum(now != before for now, before in pairs) > (not convention.has_helpers):
                return [HelperFault(convention.function, convention.call(position), "", "")]
        return []

    def _odd_answer(self, name: str, names: list[str]) -> HelperFault | None:
        both = self.convention._replace(sides="xo")
        takes_board = bool(names) and (
            len(names) == 2 or not re.search("player|mark|letter|sym", names[0].lower())
        )
        for symbol in ([both.x], [both.o]) if len(names) > takes_board else ([],):
            answers: dict[Mark | None, list[tuple[str, str]]] = {Mark.X: [], Mark.O: [], None: []}
            for position in _positions():
                if (winner := position.outcome and position.outcome.winner) or not position.outcome:
                    values = [board := both.board(position)] * takes_board + symbol
                    self.names.update({both.shared: board} if both.shared else {})
                    call = f"{name}({', '.join(map(shown_as_code, values))})"
                    call = call if takes_board else f"{both.shared} = {board}; {call}"
                    answers[winner].append((shown_as_code(self.names[name](*values)), call))
            usual: dict[Mark | None, str] = {}
            for winner, said in answers.items():
                [(answer, count)] = Counter(answer for answer, _ in said).most_common(1)
                usual |= {winner: answer} if count > _USUAL_SHARE * len(said) else {}
            for winner, right in usual.items():
                for answer, call in answers[winner]:
                    if answer != right and (answer in usual.values() or winner):
                        return HelperFault(name, call, answer, right)
        return None


def probes(sides: str) -> list[Position]:
    """Where the work of a search is counted: early, so that there is much to prune."""
    lines = ("a3 c2", "b3 a2", "a3 c2 b1", "b3 a3 c2")
    positions = (
        reduce(Position.play, line.split(), find_variant("classic").start()) for line in lines
    )
    return [position for position in positions if position.to_move.value in sides]


@cache
def _positions() -> list[Position]:
    """All that classic play can reach, the emptiest first."""
    return list(_by_marks().values())


@cache
def _by_marks() -> dict[tuple[int, int], Position]:
    return {(p.crosses, p.noughts): p for ply in reachable(find_variant("classic")) for p in ply}


def reachable(variant: Variant) -> list[list[Position]]:
    """Every position of a small game, ply by ply."""
    plies = [[variant.start()]]
    while later := dict.fromkeys(p.after(move) for p in plies[-1] for move in p.moves()):
        plies.append(list(later))
    return plies

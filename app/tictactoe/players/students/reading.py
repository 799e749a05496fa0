"""Chooses how to call a program, by its source alone.

Trying several readings and keeping the one that plays best would hide a wrong sign.
"""

import ast
import math
import re
from collections import Counter
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from tictactoe.players.base import Forfeit
from tictactoe.players.students.convention import (
    BOARD,
    FREE_CELLS,
    HELPERS,
    MOVE_WORDS,
    MOVER,
    MOVER_IS,
    OTHER,
    Convention,
)
from tictactoe.players.students.program import (
    UNKNOWN,
    Program,
    assignments,
    changed_names,
    every,
    local_names,
    names_in,
    parameters,
)
from tictactoe.text import Text

ENTRIES = "choose_move", "minimax", "evaluate"
_SEARCH = r"mini?max|alphabeta|negamax"
_MOVER = (
    r"(best|optimal|comp|computer|ai|bot|cpu|next|determine|choose|pick|select|find|get)"
    r"\w*(move|action|turn|play)|(move|turn|play)\w*(comp|ai$|bot)"
)
_NO_MOVER = r"(moves|actions)$|player$|human|user|random|valid|legal"
_VALUE = r"score|val|eval|util|alpha|beta|^(v|m|best|max|min|maxv|minv)$"
_BOARD = r"board|state|grid|field|squares|cells|matrix|^(b|bo|brd|game|node)$"
_OWN = r"^(ai|bot|comp|computer|cpu|machine)|(ai|bot|comp|computer)$"
_RIVAL = r"human|opp|other|user|enemy"
_SHAPES = {"dict": "dict", "str": "string", "list": "flat", "tuple": "flat"}
_NO_ENTRY = -1
_EMPTIES = None, " ", "", "_", "-", ".", "*", "#", 0
_OUR_WORDS = {"legal_moves", "to_move", "play", "at", "variant", "moves", "after"}
_NUMPY = SimpleNamespace(
    int8=int,
    array=lambda rows, *_, **__: ["array", rows],
    zeros=lambda *_, **__: ["array", [[0] * 3] * 3],
    full=lambda _, value, *__, **___: ["array", [[value] * 3] * 3],
)


class NotUnderstoodError(Forfeit):
    """The program may well be right, so it gets no mark."""


def _is(pattern: str, name: str) -> bool:
    return bool(re.search(pattern, name.lower().replace("_", "")))


def entries(program: Program) -> list[ast.FunctionDef]:
    """The functions that may be the one that chooses a move, the likeliest first."""
    searches = program.searches()

    def rank(function: ast.FunctionDef) -> int:
        name, answers = function.name, _answers(program, function)
        is_score = [_is_value(program, answer, strictly=True) for answer in answers]
        has_tuple = any(isinstance(answer, ast.Tuple | ast.List | ast.Dict) for answer in answers)
        gives_move = has_tuple or not (any(is_score) or all(_is_value(program, a) for a in answers))
        reached = {f.name for f in every(ast.FunctionDef, function, *program.reach(function))}
        uses_search = bool(searches & reached)
        is_mover = (
            _is(f"{_MOVER}|{_SEARCH}", name) and name not in searches and not _is(_NO_MOVER, name)
        )
        takes_one = len(parameters(function, required=True)) <= 1
        if name != "choose_move" and ("input" in names_in(function) or name in HELPERS):
            return _NO_ENTRY
        is_plain = not program.is_interactive(function) and "sleep" not in ast.unparse(function)
        likeliest_first = [
            name == "choose_move",
            name == "minimax" and takes_one and (gives_move or not answers or not searches),
            name == "minimax" and takes_one and "player" in program.functions,
            name == "evaluate" and _is("^pos", "".join(parameters(function)[:1])),
            is_mover and gives_move and is_plain and (uses_search or not searches),
            gives_move and uses_search and _is(_SEARCH, name),
            is_mover and uses_search,
            gives_move and uses_search and is_plain,
            name == "evaluate" and not searches,
        ]
        return next((place for place, fits in enumerate(likeliest_first) if fits), _NO_ENTRY)

    ranks = {function: rank(function) for function in program.functions.values()}
    fitting = (function for function in ranks if ranks[function] != _NO_ENTRY)
    return sorted(fitting, key=lambda function: (ranks[function], not parameters(function)))


def given_elsewhere(program: Program) -> Convention | None:
    """For a function of the usual three that the file imports or assigns, and does not define."""
    imports = [
        each for each in every(ast.ImportFrom, *program.statements) if each.module != "tictactoe"
    ]
    names = {alias.asname or alias.name for alias in every(ast.alias, *imports)}
    names |= {getattr(target, "id", "") for target, _ in assignments(*program.statements)}
    return next((usual(name) for name in ENTRIES if name in names), None)


def usual(function: str, on_lists: bool = False) -> Convention:
    """With no source to read: three lists of "X", "O" and None for a minimax, else a position."""
    if function != "minimax" and not on_lists:
        return Convention(function)
    return Convention(function, "nested", ((BOARD, None),), tuple(enumerate([None] * 9)))


def read(program: Program, name: str, function: str = "", side: str = "") -> Convention:
    """`function` and `side` are the user's word, where the source would be read wrongly."""
    if function and function not in program.functions:
        raise NotUnderstoodError(
            Text("{name} has no function {function}.", name=name, function=function)
        )
    doubts, elsewhere = [], given_elsewhere(program)
    if (
        elsewhere
        and not function
        and not {*ENTRIES[: ENTRIES.index(elsewhere.function) + 1]} & program.functions.keys()
    ):
        return elsewhere._replace(sides=side or "xo")
    for entry in [program.functions[function]] if function else entries(program):
        try:
            return _Reader(program, entry).convention(side)
        except NotUnderstoodError as doubt:
            doubts.append(doubt.text)
    cause = Text("No function in it was found that takes a board and chooses a move.")
    if every(ast.ClassDef, program.tree):
        cause = Text("Its search works on a class of its own.")
    raise not_understood(name, next(iter(doubts), cause))


def not_understood(name: str, cause: Text) -> NotUnderstoodError:
    return NotUnderstoodError(Text("{name} was not understood. {cause}", name=name, cause=cause))


class _Reader:
    def __init__(self, program: Program, entry: ast.FunctionDef) -> None:
        self._program, self._entry, self._is_sure = program, entry, True
        self._code = [entry, *(f for f in program.reach(entry) if f is not entry)]
        helpers = [program.functions[name] for name in HELPERS if name in program.functions]
        # A program that first turns the board into another kind has helpers for that kind.
        passes_board_on = any(
            getattr(argument, "id", "") in parameters(entry)[:1]
            for call in every(ast.Call, entry)
            for argument in call.args
        )
        self._has_helpers = (
            len(helpers) >= 4
            and passes_board_on
            and any(helper in self._code for helper in helpers)
            and "player" in program.functions
            and all(len(parameters(f, required=True)) == 1 + (f.name == "result") for f in helpers)
        )
        self._code += [f for f in helpers if self._has_helpers and f not in self._code]
        self._stored = [
            self._value(value)
            for target, value in assignments(*self._code)
            if isinstance(target, ast.Subscript)
        ]

    def convention(self, side: str) -> Convention:
        entry = self._entry
        if self._takes_our_position():
            return Convention(entry.name, sides=side or "xo")
        shape, blank, shared = self._board()
        x, o = self._symbols(blank[0][1])
        arguments = self._arguments(x, o)
        if not shared and BOARD not in dict(arguments):
            raise NotUnderstoodError(
                Text("No board was found for {function}.", function=entry.name)
            )
        given = self._other_state(shared)
        first_index = (
            blank[0][0] if shape == "flat" and blank[0][0] else int(self._counts_from_one())
        )
        facts = side or self._sides(x, o, dict(arguments)), shared, self._value_at(), first_index
        return Convention(
            entry.name,
            shape,
            arguments,
            blank,
            x,
            o,
            *facts,
            self._is_transposed(),
            self._has_helpers,
            given,
            self._is_sure,
        )

    def _takes_our_position(self) -> bool:
        names = parameters(self._entry)[:1]
        if names in (["position"], ["pos"]) and not self._stored:
            return True
        asked = [a for a in every(ast.Attribute, *self._code) if a.attr in _OUR_WORDS]
        indexed = {getattr(each.value, "id", "") for each in every(ast.Subscript, *self._code)}
        if names_in(*asked) & set(names):
            return True
        return self._entry.name in ("choose_move", "evaluate") and not indexed & set(names)

    def _value(self, node: ast.expr) -> Any:
        value = self._program.value(node)
        return (
            self._only_value(node.id) if value is UNKNOWN and isinstance(node, ast.Name) else value
        )

    def _only_value(self, name: str) -> Any:
        """If it is only ever given one constant."""
        given = (v for t, v in assignments(self._program.tree) if getattr(t, "id", "") == name)
        values = list(map(self._program.value, given))
        return values[0] if values and values.count(values[0]) == len(values) else UNKNOWN

    # The board

    def _board(self) -> tuple[str, tuple[tuple[Any, Any], ...], str]:
        """Its shape, its empty cells, and the global that holds it, if any."""
        program = self._program
        used = set().union(*(names_in(f) - local_names(f) for f in self._code))
        makers = [
            f
            for f in program.functions.values()
            if _is("init|new|create|empty|make", f.name) and not parameters(f, True)
        ]
        written = [(getattr(t, "id", ""), v) for t, v in assignments(*program.statements)]
        written += [("board", r.value) for r in every(ast.Return, *makers) if r.value]
        if self._entry.name != "minimax" or len(parameters(self._entry)) > 1:
            written += [
                (getattr(t, "id", ""), v) for t, v in assignments(*program.functions.values())
            ]
        passed = names_in(*(call.args[0] for call in program.calls_of(self._entry) if call.args))
        for name, node in written:
            is_named = _is(_BOARD, name) or name in passed
            if (is_named or name in used) and (found := self._literal_board(node, is_named)):
                shared = [
                    n
                    for n, _ in written
                    if n in used and (n == name or _is("^(the)?(game)?board$", n))
                ]
                return *found, next(iter(shared), "")
        self._is_sure = len(self._code) <= 2 or self._has_helpers
        return self._board_by_use(), tuple(enumerate([self._empty()] * 9)), ""

    def _literal_board(
        self, node: ast.expr, is_named: bool
    ) -> tuple[str, tuple[tuple[Any, Any], ...]] | None:
        builtins = {each.__name__: each for each in (range, list, str, int, dict, len)}
        known = {"__builtins__": builtins, "np": _NUMPY, "numpy": _NUMPY}
        try:
            board = eval(compile(ast.Expression(node), "", "eval"), known | self._program.constants)
            shape = _SHAPES[type(board).__name__]
            if shape == "flat" and board[0] == "array":
                shape, board = "array", board[1]
            if shape == "array" or (shape == "flat" and list(map(type, board)) == [list] * 3):
                shape, board = (
                    "nested" if shape == "flat" else shape,
                    [*board[0], *board[1], *board[2]],
                )
            cells = list(board.items() if shape == "dict" else enumerate(board))
            kinds = {value for _, value in cells}
        except Exception:  # It needs the rest of the program, so it is no plain board.
            return None
        cells = cells[1:] if len(cells) == 10 and shape == "flat" else cells
        empties = [value for _, value in cells if value in _EMPTIES or len(kinds) == 1]
        if len(cells) != 9 or not (is_named or len(kinds) == 1):
            return None
        if len(kinds) >= 9:
            return shape, tuple(cells)
        return (shape, tuple((key, empties[0]) for key, _ in cells)) if empties else None

    def _board_by_use(self) -> str:
        items = [
            each
            for each in every(ast.Subscript, *self._code)
            if _is(_BOARD, getattr(each.value, "id", ""))
        ]
        if any(isinstance(each.slice, ast.Tuple) for each in items):
            return "array"
        is_nested = any(each.value in items for each in every(ast.Subscript, *self._code))
        return (
            "flat" if items and not is_nested and "row" not in names_in(*self._code) else "nested"
        )

    def _empty(self) -> Any:
        named = [
            value
            for name, value in self._program.constants.items()
            if _is("empty|blank|open|free", name)
        ]
        tests = [c for c in every(ast.Compare, *self._code) if isinstance(c.left, ast.Subscript)]
        compared = [self._value(test.comparators[0]) for test in tests]
        return next(
            (value for value in (*named, *compared, *self._stored) if value in (*_EMPTIES, *named)),
            None,
        )

    def _symbols(self, empty: Any) -> tuple[Any, Any]:
        """Those of X and of O. Where nothing names them, the computer's is O's."""
        constants = {
            n: v for n, v in self._program.constants.items() if type(v) in (int, str) and v != empty
        }
        used = [
            self._value(node)
            for node in every(ast.expr, *self._code)
            if isinstance(node, ast.Name | ast.Constant | ast.UnaryOp)
        ]
        named = [
            [
                v
                for n, v in constants.items()
                if _is(f"^(player|mark)?{m}(token|mark|player|piece)?$", n) and v in used
            ]
            for m in "xo"
        ]
        if all(named):
            return named[0][0], named[1][0]
        letters = Counter(value for value in used if value in ("x", "X", "o", "O", "0"))
        if empty != 0 or any(value in letters for value in self._stored if isinstance(value, str)):
            x = max("Xx", key=letters.__getitem__)
            return x, max("Oo0" if x == "X" else "oO0", key=letters.__getitem__)
        own = next((v for n, v in constants.items() if _is(_OWN, n) and v in (1, -1, 2)), None)
        numbers = (
            [1, 2]
            if 2 in (*self._stored, *(v for v in constants.values() if v in used))
            and -1 not in (*self._stored, *constants.values())
            else [1, -1]
        )
        return (numbers[1], numbers[0]) if own == numbers[0] else (numbers[0], numbers[1])

    def _other_state(self, shared: str) -> tuple[tuple[str, Any], ...]:
        """What the game sets. A constant can be set for it, but anything else would be stale."""
        program = self._program
        loop = [f for f in program.functions.values() if f not in self._code]
        kept = program.without_its_game(self._entry.name, None).body
        stale = changed_names(
            *loop,
            *(
                node
                for node in program.statements
                if node not in kept or "__name__" in names_in(node)
            ),
        )
        stale -= {shared, *(alias.asname or alias.name for alias in every(ast.alias, program.tree))}
        stale -= changed_names(*self._code)
        used = set().union(*(names_in(function) - local_names(function) for function in self._code))
        given = {name: self._only_value(name) for name in sorted(used & stale)}
        for name, value in given.items():
            if not isinstance(value, int | str):
                cause = Text(
                    "Its search depends on {variable}, which its game sets.", variable=name
                )
                raise NotUnderstoodError(cause)
        return tuple(given.items())

    # The call

    def _arguments(self, x: Any, o: Any) -> tuple[tuple[str, Any], ...]:
        entry, found = self._entry, list[tuple[str, Any]]()
        calls = self._program.calls_of(entry)
        outer = [c for c in calls if c not in every(ast.Call, *self._code)]
        counts_down = any(
            isinstance(n.op, ast.Sub) and _is("depth", getattr(n.left, "id", ""))
            for n in every(ast.BinOp, *self._code)
        )
        required = parameters(entry, required=True)
        for at, name in enumerate(parameters(entry)):
            given = [self._value(call.args[at]) for call in outer if at < len(call.args)]
            constant = given[0] if given and given.count(given[0]) == len(given) else UNKNOWN
            if at >= len(required) and not given:
                break
            if _is(_BOARD, name) and BOARD not in dict(found):
                found.append((BOARD, None))
            elif _is("^(alpha|beta|a)$", name) or name == "b":
                found.append(("constant", -math.inf if name.lower().startswith("a") else math.inf))
            elif _is("depth|ply", name):
                usual = (FREE_CELLS, None) if counts_down else ("constant", 0)
                found.append(usual if constant is UNKNOWN else ("constant", constant))
            elif isinstance(constant, bool) or _is("max", name):
                found.append(
                    ("constant", constant)
                    if isinstance(constant, bool)
                    else (MOVER_IS, self._maximiser(name, x, o))
                )
            elif _is(_RIVAL, name):
                found.append((OTHER, None))
            elif _is(f"player|turn|mark|symbol|letter|side|token|sign|{_OWN}", name):
                found.append((MOVER, constant if constant in (x, o) else None))
            elif at == 0:
                found.append((BOARD, None))
            else:
                raise NotUnderstoodError(
                    Text(
                        "It is not clear what to give {function} for {parameter}.",
                        function=entry.name,
                        parameter=name,
                    )
                )
        return tuple(found)

    def _maximiser(self, flag: str, x: Any, o: Any) -> Any:
        """The symbol that is placed where the flag is true."""
        for test in every(ast.If, self._entry) + every(ast.IfExp, self._entry):
            if getattr(test.test, "id", "") == flag:
                body = test.body if isinstance(test.body, list) else [test.body]
                if (symbol := self._first_placed(body, x, o)) is not UNKNOWN:
                    return symbol
        raise _two_readings()

    def _first_placed(self, code: Sequence[ast.AST], x: Any, o: Any) -> Any:
        nodes = [value for target, value in assignments(*code) if isinstance(target, ast.Subscript)]
        nodes.sort(key=lambda node: node.lineno)
        nodes += [
            argument
            for call in every(ast.Call, *code)
            for argument in call.args
            if not isinstance(argument, ast.Constant) or isinstance(argument.value, str)
        ]
        nodes += [node for node in code if isinstance(node, ast.expr)]
        values = (self._value(node) for node in nodes)
        return next(
            (value for value in values if type(value) is type(x) and value in (x, o)), UNKNOWN
        )

    def _sides(self, x: Any, o: Any, roles: dict[str, Any]) -> str:
        entry, own = self._entry, roles.get(MOVER)
        is_search = entry.name in self._program.searches()
        if (
            self._has_helpers
            or MOVER_IS in roles
            or (MOVER in roles and (own is None or is_search))
        ):
            return "xo"
        if own is None:
            flags = [name for name in parameters(entry) if _is("max", name)]
            own = self._maximiser(flags[0], x, o) if flags else self._first_placed(entry.body, x, o)
            if flags and ("constant", False) in [
                (role, value) for role, value in self._arguments(x, o) if value is False
            ]:
                own = o if own == x else x
        counts_marks = any(
            getattr(c.func, "attr", "") == "count" and c.args and self._value(c.args[0]) in (x, o)
            for c in every(ast.Call, *self._code)
        )
        if (
            entry.name == "minimax"
            and len(parameters(entry, True)) <= 1
            and (own is UNKNOWN or counts_marks)
        ):
            return "xo"
        if own is UNKNOWN and counts_marks:
            return "xo"
        if own is UNKNOWN:
            raise _two_readings()
        return "x" if own == x else "o"

    # The answer

    def _value_at(self) -> int | None:
        answers = (
            answer
            for answer in _answers(self._program, self._entry)
            if isinstance(answer, ast.Tuple | ast.List)
        )
        places = Counter(
            at
            for answer in answers
            for at, each in enumerate(answer.elts)
            if _is_value(self._program, each, strictly=True)
        )
        return max(places, key=places.__getitem__, default=None)

    def _counts_from_one(self) -> bool:
        shifted = [each.slice for each in every(ast.Subscript, *self._code)]
        if any(
            isinstance(n, ast.BinOp)
            and isinstance(n.op, ast.Sub)
            and self._value(n.right) == 1
            and _is(MOVE_WORDS, getattr(n.left, "id", ""))
            for n in shifted
        ):
            return True
        return any(
            isinstance(n, ast.BinOp) and isinstance(n.op, ast.Add) and self._value(n.right) == 1
            for n in _answers(self._program, self._entry)
        )

    def _is_transposed(self) -> bool:
        text = ast.unparse(ast.Module(list(self._code), []))
        return "[y][x]" in text and "[x][y]" not in text and "x, y" in text and "y, x" not in text


def _two_readings() -> NotUnderstoodError:
    return NotUnderstoodError(
        Text("It could be meant to play X or O. Say which, with --side x or --side o.")
    )


def _answers(program: Program, function: ast.FunctionDef) -> list[ast.expr]:
    """What it may return, followed through its local names and the functions that it calls."""
    inner = every(ast.Return, *every(ast.FunctionDef, *function.body))
    waiting = [
        (function, each.value)
        for each in every(ast.Return, function)
        if each.value and each not in inner
    ]
    found, followed = list[ast.expr](), {function.name}
    for owner, node in waiting:  # It grows.
        name = getattr(getattr(node, "func", node), "id", "")
        given = [
            value
            for target, value in assignments(owner)
            if isinstance(node, ast.Name) and getattr(target, "id", "") == name
        ]
        shaped = [
            value
            for value in given
            if isinstance(value, ast.Tuple | ast.List | ast.Dict | ast.BinOp)
        ]
        if isinstance(node, ast.Call) and (called := program.functions.get(name)):
            waiting += [
                (called, r.value)
                for r in every(ast.Return, called)
                if r.value and name not in followed
            ]
            followed.add(name)
        elif isinstance(node, ast.IfExp):
            waiting += [(owner, node.body), (owner, node.orelse)]
        elif not (isinstance(node, ast.Constant) and node.value is None):
            found += (
                shaped
                if (shaped and not _is_value(program, node))
                or any(not isinstance(v, ast.BinOp) for v in shaped)
                else [node]
            )
    return found


def _is_value(program: Program, node: ast.expr, strictly: bool = False) -> bool:
    """Whether it looks like a score, and not like a move. A bare number may be either."""
    if isinstance(node, ast.Tuple | ast.List | ast.Dict):
        return False
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
        return True
    if isinstance(node, ast.Subscript) and not _is(_VALUE, getattr(node.value, "id", "")):
        return False
    words = names_in(node) | {each.attr for each in every(ast.Attribute, node)}
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("max", "min"):
        return not node.keywords
    if any(
        _is(MOVE_WORDS, word) for word in words - program.functions.keys() if not _is(_VALUE, word)
    ):
        return False
    if isinstance(program.value(node), int | float):
        return not strictly
    return "inf" in ast.unparse(node).lower() or any(_is(f"{_VALUE}|depth", word) for word in words)

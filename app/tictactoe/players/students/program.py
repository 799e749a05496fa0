"""What a program's source says about it, without running it."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Kind = TypeVar("Kind")
UNKNOWN = object()
_INTERACTIVE = {"input", "raw_input", "stdin", "mainloop", "pygame", "Tk", "turtle"}
_MAGIC = re.compile(r"^(\s*)[%!].*", re.MULTILINE)


def parse_file(file: Path) -> ast.Module:
    """A notebook is its code cells, one after another. Raises what `ast.parse` does."""
    source: str | bytes = file.read_bytes()
    if file.suffix.lower() == ".ipynb":
        try:
            cells = [cell for cell in json.loads(source)["cells"] if cell["cell_type"] == "code"]
            source = _MAGIC.sub(r"\1pass", "\n".join("".join(cell["source"]) for cell in cells))
        except (LookupError, TypeError) as error:
            raise ValueError("not a notebook") from error
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source, file)


def every(kind: type[Kind], *trees: ast.AST) -> list[Kind]:
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def names_in(*trees: ast.AST) -> set[str]:
    return {node.id for node in every(ast.Name, *trees)}


def assignments(*trees: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each target with its value. `a, b = 1, 2` is two of them."""
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Assign | ast.AnnAssign) and (value := node.value):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                    yield from zip(target.elts, value.elts, strict=False)
                else:
                    yield target, value


def parameters(function: ast.FunctionDef, required: bool = False) -> list[str]:
    names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
    return names[: len(names) - len(function.args.defaults)] if required else names


class Program:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.functions = {
            node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)
        }
        for name in names_in(*(node for node in tree.body if isinstance(node, ast.Delete))):
            self.functions.pop(name, None)
        self.statements = [
            n for n in tree.body if not isinstance(n, ast.FunctionDef | ast.ClassDef)
        ]
        self.constants: dict[str, Any] = {}
        for target, value in assignments(*filter(_is_assignment, self.statements)):
            if isinstance(target, ast.Name) and (found := self.value(value)) is not UNKNOWN:
                self.constants.setdefault(target.id, found)

    def value(self, node: ast.expr) -> Any:
        """Of a literal or of a named constant, and otherwise `UNKNOWN`."""
        if isinstance(node, ast.Name):
            return self.constants.get(node.id, UNKNOWN)
        with suppress(ValueError, TypeError):
            return ast.literal_eval(node)
        return UNKNOWN

    def reach(self, *trees: ast.AST) -> list[ast.FunctionDef]:
        """The functions that this code calls, and those that they call."""
        found = [self.functions[name] for name in sorted(names_in(*trees) & self.functions.keys())]
        for function in found:  # It grows.
            called = sorted(names_in(*function.body) & self.functions.keys())
            found += [self.functions[name] for name in called if self.functions[name] not in found]
        return found

    def searches(self) -> set[str]:
        """The names of the recursive functions, inner ones and methods too."""
        calls: dict[str, set[str]] = {}
        for function in every(ast.FunctionDef, self.tree):
            inner = {each.name for each in every(ast.FunctionDef, *function.body)}
            called = (call.func for call in every(ast.Call, *function.body))
            calls[function.name] = {getattr(f, "id", getattr(f, "attr", "")) for f in called}
            calls[function.name] -= inner | _INTERACTIVE
        asks = {f.name for f in every(ast.FunctionDef, self.tree) if names_in(f) & _INTERACTIVE}
        for _ in calls:
            for called_names in calls.values():
                called_names.update(*(calls.get(name, ()) for name in list(called_names)))
        return {name for name in calls if name in calls[name]} - asks

    def is_interactive(self, node: ast.AST) -> bool:
        trees = node, *self.reach(node)
        attributes = {each.attr for each in every(ast.Attribute, *trees)}
        return bool((names_in(*trees) | attributes) & _INTERACTIVE)

    def calls_of(self, function: ast.FunctionDef) -> list[ast.Call]:
        """From outside it."""
        others = (node for node in self.tree.body if node is not function)
        return [c for c in every(ast.Call, *others) if getattr(c.func, "id", "") == function.name]

    def without_its_game(self, entry: str, roots: Iterable[str] | None) -> ast.Module:
        """Less whatever plays a game as it loads. Given `roots`, only what those functions need."""
        kept = [node for node in self.tree.body if not self._plays(node, entry)]
        if roots is not None:
            needed, size = set(roots), 0
            while size < (size := len(needed)):
                for node in (node for node in kept if self._serves(node, needed)):
                    own = local_names(node) if isinstance(node, ast.FunctionDef) else set()
                    needed |= names_in(node) - own
            kept = [node for node in kept if self._serves(node, needed)]
        return ast.Module(kept, [])

    def _plays(self, node: ast.stmt, entry: str) -> bool:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
            return False
        asks_for_moves = any(function.name == entry for function in self.reach(node))
        return self.is_interactive(node) or (asks_for_moves and not _is_assignment(node))

    def _serves(self, node: ast.stmt, needed: set[str]) -> bool:
        """Whether it gives one of these names a value, or changes it."""
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return node.name in needed
        if imported := {(a.asname or a.name).partition(".")[0] for a in every(ast.alias, node)}:
            is_toolkit = re.match("pygame|tkinter|turtle", getattr(node, "module", None) or "")
            return bool(imported & needed) or ("*" in imported and not is_toolkit)
        trees = (node,) if _is_assignment(node) else (node, *self.reach(node))
        return bool(changed_names(*trees) & needed) and "__name__" not in names_in(node)


def changed_names(*trees: ast.AST) -> set[str]:
    """Those that are assigned to, or whose items are, or whose methods are called for effect."""
    found = set()
    for tree in trees:
        stored = [n for n in ast.walk(tree) if isinstance(getattr(n, "ctx", None), ast.Store)]
        calls = [each.value for each in every(ast.Expr, tree) if isinstance(each.value, ast.Call)]
        names = {
            _root(node)
            for node in (*stored, *(c.func for c in calls if isinstance(c.func, ast.Attribute)))
        }
        if isinstance(tree, ast.FunctionDef):
            names -= local_names(tree)
        found |= names
    return found


def local_names(function: ast.FunctionDef) -> set[str]:
    assigned = {name.id for name in every(ast.Name, function) if isinstance(name.ctx, ast.Store)}
    shared = {name for each in every(ast.Global, function) for name in each.names}
    return (assigned | {each.arg for each in every(ast.arg, function)}) - shared


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return getattr(node, "id", "")


def _is_assignment(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign | ast.AnnAssign)

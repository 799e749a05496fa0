"""A Designer form as a module. Python keeps its bytecode, so a launch need not load `uic`."""

import io
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from PyQt6.QtWidgets import QWidget


class _FormLoader(SourceFileLoader):
    def source_to_code(self, *_: object, **__: object) -> CodeType:  # type: ignore[override]
        from PyQt6.uic.compile_ui import compileUi

        source, import_path = io.StringIO(), sys.path.copy()
        compileUi(self.path, source)  # type: ignore[no-untyped-call]
        # uic adds the current folder, from which a stray file could then be imported.
        sys.path[:] = import_path
        return compile(source.getvalue(), self.path, "exec")


def build(widget: QWidget, file: str) -> None:
    """Fill the widget from the form, and give it an attribute for each of the form's objects."""
    names: dict[str, Any] = {}
    exec(_FormLoader("form", file).get_code("form") or "", names)
    form = next(kind for name, kind in names.items() if name.startswith("Ui_"))()
    form.__dict__ = vars(widget)
    form.setupUi(widget)

"""Brings the catalogues up to date with the source: python tools/translations.py.

New sentences appear unfinished in `resources/translations/*.ts`. Translate them there, and run
this again to compile the `.qm` files. Compiling needs Qt's lrelease (Debian: qt6-l10n-tools).
"""

import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from tictactoe.phrases.language import CONTEXT

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("*.ts"))


def sentences() -> Iterator[str]:
    """The templates of `Text(...)` and `tr(...)`, which pylupdate6 does not know to look for."""
    for source in sorted((ROOT / "app").rglob("*.py")):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Text" | "tr"), [ast.Constant(str(template)), *_]):
                    yield template


def update(catalogue: Path) -> None:
    # On Windows pylupdate6 needs all its files on one drive.
    with tempfile.TemporaryDirectory(dir=catalogue.parent) as folder:
        marked = Path(folder, "sentences.py")
        calls = (f"QT_TRANSLATE_NOOP({CONTEXT!r}, {text!r})\n" for text in sentences())
        marked.write_text("".join(calls), encoding="utf-8")
        forms = [shutil.copy(form, folder) for form in sorted((ROOT / "ui").glob("*.ui"))]
        command = [sys.executable, "-m", "PyQt6.lupdate.pylupdate", "--no-obsolete", "--no-summary"]
        subprocess.run([*command, "--ts", catalogue, marked, *forms], check=True)
    tree = ElementTree.parse(catalogue)
    # Line numbers would change the file with every edit of the source.
    for message in tree.iter("message"):
        for location in message.findall("location"):
            message.remove(location)
    ElementTree.indent(tree)
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)


def main() -> None:
    lrelease = shutil.which("lrelease", path=f"/usr/lib/qt6/bin{os.pathsep}{os.environ['PATH']}")
    for catalogue in CATALOGUES:
        update(catalogue)
        if not lrelease:
            sys.exit("lrelease was not found. On Debian: apt-get install qt6-l10n-tools")
        subprocess.run([lrelease, catalogue], check=True)


if __name__ == "__main__":
    main()

"""Gathers the licence of everything that the bundle holds."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_NAMES = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
Licence = tuple[str, Path]
"""Whose it is, and its file."""


def gather(files: Iterable[tuple[str, str, str]], folder: Path) -> None:
    """`files` is PyInstaller's table: each one's place in the bundle, its source and its kind."""
    table = list(files)
    tops = {Path(place).parts[0].partition(".")[0] for place, _, _ in table}
    libraries = [Path(source) for _, source, kind in table if kind == "BINARY"]
    shutil.rmtree(folder, ignore_errors=True)
    found = (*_of_python(), *_of_packages(tops), *_of_debian(libraries), *_of_conda(libraries))
    for owner, file in dict.fromkeys(found):
        target = folder / owner / file.name
        if target.exists():
            target = target.with_name(f"{file.parent.name}-{file.name}")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def _of_python() -> Iterator[Licence]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        yield from (("Python", file) for file in Path(folder).glob("LICENSE*"))


def _of_packages(tops: set[str]) -> Iterator[Licence]:
    owners = metadata.packages_distributions()
    names = {name for top in tops - {"tictactoe"} for name in owners.get(top, ())}
    # These own no module. PyInstaller's code starts each program.
    for name in sorted({*names, "PyQt6-Qt6", "pyinstaller"}):
        texts = [
            Path(str(file.locate()))
            for file in metadata.files(name) or ()
            if file.parts[0].endswith(".dist-info") and _NAMES.search(str(file))
        ]
        if not texts:
            raise SystemExit(f"{name} is in the bundle, but its licence was not found.")
        yield from ((name, file) for file in texts)


def _of_debian(libraries: list[Path]) -> Iterator[Licence]:
    if not shutil.which("dpkg-query"):
        return
    system = [f"*/{file.name}" for file in libraries if file.parts[1] in ("lib", "usr")]
    listing = subprocess.run(["dpkg-query", "--search", *system], capture_output=True, text=True)
    for line in listing.stdout.splitlines():
        package = line.partition(":")[0]
        yield package, Path("/usr/share/doc", package, "copyright")


def _of_conda(libraries: list[Path]) -> Iterator[Licence]:
    names = {file.name for file in libraries}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any(Path(file).name in names for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            yield from ((package["name"], file) for file in texts if file.is_file())

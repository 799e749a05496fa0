"""Builds the bundle for the system that runs it: python -m tools.bundle [STEP].

The steps `freeze` and `installer` can be run apart, the second on any system that has NSIS.
"""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from argparse import ArgumentParser
from pathlib import Path

from tictactoe import __version__, paths
from tools.bundle.contents import ROOT

HERE = Path(__file__).parent
BUILD, WINDOWS = (ROOT / "build" / f"bundle-{system}" for system in (sys.platform, "win32"))
APP = BUILD / "tictactoe"
ICON = WINDOWS / "work" / "app.ico"
MOST_MEGABYTES = {".xz": 70, ".exe": 130}


def freeze() -> None:
    if sys.platform == "win32":
        draw_icon()
    places = ["--distpath", str(BUILD), "--workpath", str(BUILD / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR", *places]
    environment = os.environ | {"PYINSTALLER_CONFIG_DIR": str(BUILD / "cache")}
    subprocess.run([*command, HERE / "app.spec"], check=True, env=environment)
    shutil.copytree(BUILD / "work" / "licences", APP / "licences")
    shutil.copyfile(HERE / "README.txt", APP / "README.txt")


def archive() -> Path:
    name = f"tictactoe-{__version__}-{sys.platform}-{platform.machine()}.tar.xz"
    with tarfile.open(BUILD / name, "w:xz", preset=1) as packed:
        packed.add(APP, APP.name)
    return BUILD / name


def draw_icon() -> None:
    from PyQt6.QtCore import QSize
    from PyQt6.QtGui import QImageReader

    drawing = QImageReader(str(paths.bundled("resources", "icons/app.svg")))
    drawing.setScaledSize(QSize(256, 256))
    ICON.parent.mkdir(parents=True, exist_ok=True)
    if not drawing.read().save(str(ICON)):
        raise SystemExit("The icon could not be drawn.")


def installer() -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        raise SystemExit("The installer needs NSIS, and makensis was not found.")
    out = WINDOWS / f"tictactoe-{__version__}-setup.exe"
    values = {"VERSION": __version__, "APP": WINDOWS / APP.name, "ICON": ICON, "OUT": out}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", *definitions, HERE / "installer.nsi"], check=True)
    return out


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.bundle")
    parser.add_argument("step", nargs="?", choices=["freeze", "installer"])
    step = parser.parse_args().step
    if step != "installer":
        freeze()
    if step == "freeze":
        return
    packed = installer() if step or sys.platform == "win32" else archive()
    megabytes = packed.stat().st_size / 1e6
    print(f"{packed.relative_to(ROOT)}: {megabytes:.0f} MB")
    if megabytes > (most := MOST_MEGABYTES[packed.suffix]):
        raise SystemExit(f"That is more than {most} MB.")


if __name__ == "__main__":
    main()

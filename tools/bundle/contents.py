"""What goes into the bundle, and what stays out."""

import re
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from tools.kernels import compiler

ROOT = Path(__file__).parent.parent.parent
PACKAGE = ROOT / "app" / "tictactoe"
LINKS_KERNELS = sys.platform == "linux"
"""A shared library needs no llvmlite, which is 160 MB. Only Linux is sure to have a linker."""

LEFT_OUT = (
    *("antigravity", "this", "idlelib", "tkinter", "_tkinter", "turtle", "turtledemo", "test"),
    *("curses", "_curses", "_curses_panel", "readline", "dbm", "_dbm", "_gdbm", "nis", "crypt"),
    *("_crypt", "ssl", "_ssl", "_hashlib", "ensurepip", "venv", "distutils", "lib2to3"),
    *("pydoc_data", "msilib"),
    # NumPy and others would use these if the machine that builds has them.
    *("scipy", "yaml", "setuptools", "pytest", "psutil", "cffi", "pygments", "coverage"),
    *("numba", "numpy.f2py", "numpy.distutils"),
    *(["llvmlite"] if LINKS_KERNELS else []),
)
SYSTEM_LIBRARIES = (
    *("libxcb-cursor*", "libxcb-icccm*", "libxcb-image*", "libxcb-keysyms*", "libxcb-util*"),
    *("libxcb-render-util*", "libffi*", "libsqlite3*", "libbz2*", "liblzma*", "libexpat*"),
)
"""Those that a Linux desktop may lack. It has the others, in versions that suit its drivers."""

_UNUSED = re.compile(
    r"Qt6(Pdf|EglFS|Qml|Quick|VirtualKeyboard)|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic|tls|networkinformation|xcbglintegrations)/"
    r"|plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc)"
    r"|plugins/imageformats/(?!(lib)?qsvg)|platformthemes/libqgtk3"
    # Our sounds are plain WAV, which Qt plays without FFmpeg.
    r"|plugins/multimedia/|Qt6FFmpegStub|/(lib)?(avcodec|avformat|avutil|swresample|swscale)[-.]"
    r"|Qt6/translations/(?!qtbase_zh_CN)"
)


def is_used(place: str) -> bool:
    return not _UNUSED.search(place.replace("\\", "/"))


def modules() -> Iterator[str]:
    """All of ours, since many are imported by name, and the standard library, for users' bots."""
    for file in PACKAGE.rglob("*.py"):
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        yield ".".join(parts).removesuffix(".__init__")
    public = (name for name in sys.stdlib_module_names if name[0] != "_" and name not in LEFT_OUT)
    yield from filter(find_spec, public)
    yield from ("concurrent.futures.thread", "xml.etree.ElementTree", "PyQt6.QtSvg")


def data() -> Iterator[tuple[str, str]]:
    """Each file, with its folder in the bundle."""
    pages = "minimax*", "alpha-beta*", "bots", "marking"
    lesson = *(f"docs/{page}.md" for page in pages), "docs/images/lesson/*"
    patterns = "ui/*.ui", "resources/**/*.*", *lesson
    for file in (file for pattern in patterns for file in ROOT.glob(pattern)):
        if file.suffix != ".ts":
            yield str(file), str("tictactoe" / file.parent.relative_to(ROOT))
    for file in (*PACKAGE.rglob("*.json"), *PACKAGE.rglob("*.npz")):
        yield str(file), str(file.parent.relative_to(PACKAGE.parent))


def machine_code(scratch: Path) -> Iterator[tuple[str, str]]:
    """Likewise the compiled kernels."""
    for file in compiler.build():
        folder = file.parent.relative_to(PACKAGE.parent)
        if LINKS_KERNELS:
            library = scratch / file.with_suffix(".so").name
            link = ["ld", "-shared", "-Bsymbolic", "-z", "noexecstack", "-o", str(library)]
            subprocess.run([*link, file], check=True)
            file = library
        yield str(file), str(folder)

"""Checks that Qt can start. Left to itself it aborts, and blames libxcb-cursor for everything."""

import ctypes
import os
import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

_HAS_OWN_DISPLAY = sys.platform in ("win32", "darwin")


def is_available() -> bool:
    return _HAS_OWN_DISPLAY or _platform() is not None


def missing_library() -> str | None:
    """The first system library that Qt needs and cannot load."""
    try:
        import_module("PyQt6.QtWidgets")
        if not _HAS_OWN_DISPLAY and _platform() == "xcb":
            from PyQt6.QtCore import QLibraryInfo

            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except (ImportError, OSError) as error:
        named = re.search(r"lib[\w+-]+(?:\.\d+)*\.so[.\d]*", str(error))
        return named[0] if named else str(error)
    return None


def _platform() -> str | None:
    """The Qt platform that will be used, or None if it has no display to talk to."""
    for wish in (os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb").split(";"):
        name = wish.partition(":")[0]
        if name.startswith("wayland"):
            if _wayland_is_there():
                return name
        elif name != "xcb" or _x_server_answers():
            return name
    return None


def _wayland_is_there() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name and Path(os.environ.get("XDG_RUNTIME_DIR", ""), name).exists())


@cache
def _x_server_answers() -> bool:
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # `missing_library` will name it.
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open, because an X server resets when its last client leaves.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))

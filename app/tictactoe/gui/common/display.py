"""Checks that Qt can start. Left to itself it aborts, and blames libxcb-cursor for everything."""

import ctypes
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

_HAS_OWN_DISPLAY = sys.platform in ("win32", "darwin")


def is_available() -> bool:
    return _HAS_OWN_DISPLAY or bool(_platforms())


def qt_arguments() -> list[str]:
    """Qt tries Wayland unasked only where a variable speaks of it."""
    unasked = not os.environ.get("QT_QPA_PLATFORM") and _platforms() == ["wayland"]
    return ["-platform", "wayland"] if unasked else []


def allow_for_wine() -> None:
    """Qt aborts when it asks Wine 8 for the desktop's settings."""
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        from PyQt6.QtGui import QGuiApplication

        QGuiApplication.setDesktopSettingsAware(False)


def missing_library() -> str | None:
    """The system library that keeps Qt from starting, if there is one."""
    failure = None
    for platform in _platforms() or [""]:
        try:
            _load(platform)
        except (ImportError, OSError) as error:
            named = re.search(r"lib[\w+-]+(?:\.\d+)*\.so[.\d]*", str(error))
            failure = named[0] if named else str(error)
        else:
            return None
    return failure


def _load(platform: str) -> None:
    import_module("PyQt6.QtWidgets")
    from PyQt6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    for plugin in plugins.glob(f"libq{platform}*.so") if platform else ():
        ctypes.CDLL(str(plugin))


def _platforms() -> list[str]:
    """The platforms that Qt will try, less those that have no display to talk to."""
    if _HAS_OWN_DISPLAY:
        return []
    wishes = (os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb").split(";")
    checks: dict[str, Callable[[], bool]] = {"wayland": _wayland_is_there, "xcb": _x_server_answers}
    names = [re.split("[:-]", wish)[0] for wish in wishes]
    return [name for name in names if name not in checks or checks[name]()]


def _wayland_is_there() -> bool:
    socket = Path(
        os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    )
    return socket.is_absolute() and socket.exists()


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

"""Where the app's own files and the user's files live."""

from pathlib import Path

import platformdirs

APP_NAME = "tictactoe"
DESKTOP_ID = "app.tictactoe_qt.TicTacToe"
_PACKAGE = Path(__file__).parent


def bundled(folder: str, name: str) -> Path:
    """A file of `ui/` or `resources/`: inside the package once installed, else in the checkout."""
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent.parent
    return root / folder / name


def library_file() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False) / "library.sqlite3"


def log_file() -> Path:
    return platformdirs.user_log_path(APP_NAME, appauthor=False) / "errors.log"


def settings_file() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False) / "tictactoe.conf"

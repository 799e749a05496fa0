"""What the bots have printed during this game."""

from collections import deque

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.phrases.game import bot_name

MOST_LINES = 1000


class BotOutput(QObject):
    heard = pyqtSignal(str, str)
    """A bot's path and its line. Any thread may emit it."""
    added = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: deque[str] = deque(maxlen=MOST_LINES)
        self._speaker = ""
        self.heard.connect(self._add)

    @pyqtSlot()
    def clear(self) -> None:
        self.lines.clear()
        self._speaker = ""

    @pyqtSlot(str, str)
    def _add(self, bot: str, line: str) -> None:
        text = line if bot == self._speaker else f"— {bot_name(bot)} —\n{line}"
        self._speaker = bot
        self.lines.append(text)
        self.added.emit(text)

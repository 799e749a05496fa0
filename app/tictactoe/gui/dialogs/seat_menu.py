"""The choices for one seat, which its card opens: a person, a level or a bot."""

import shlex
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt6.QtCore import Qt, QUrl
from PyQt6.QtGui import QActionGroup, QDesktopServices, QGuiApplication
from PyQt6.QtWidgets import QFileDialog, QInputDialog, QLineEdit, QMenu, QMessageBox, QWidget

from tictactoe import paths, players
from tictactoe.errors import TicTacToeError
from tictactoe.gui.desktop import settings_store
from tictactoe.gui.look import forms
from tictactoe.gui.model import GameModel
from tictactoe.level import Level
from tictactoe.phrases import game as phrases
from tictactoe.phrases import say, tr
from tictactoe.play.seats import Seat
from tictactoe.rules import Mark
from tictactoe.settings import LONGEST_NAME, First, clean_name
from tictactoe.text import printable

_Button = QMessageBox.StandardButton


class SeatChoices:
    def __init__(self, window: QWidget, model: GameModel, mark: Mark) -> None:
        self._window, self._model, self._mark = window, model, mark
        self._seat = model.referee.record.seats.of(mark)

    def menu(self) -> QMenu:
        menu, variant = QMenu(self._window), self._model.referee.record.variant
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        group = QActionGroup(menu)

        def offer(label: str, player: str) -> None:
            action = forms.not_none(menu.addAction(label.replace("&", "&&")))
            action.setCheckable(True)
            action.setChecked(player == self._seat.player)
            action.triggered.connect(lambda: self._seat_player(player))
            group.addAction(action)

        def add(place: QMenu, label: str, act: Callable[[], None]) -> None:
            forms.not_none(place.addAction(label)).triggered.connect(lambda: act())

        offer(tr("A person"), "")
        if self._seat.is_person:
            add(menu, tr("Change the name…"), self._ask_for_name)
        menu.addSeparator()
        for level in Level:
            offer(phrases.computer_name(level, variant), level)
        menu.addSeparator()
        for bot in dict.fromkeys(filter(None, [self._seat.bot, *_recent_bots()[:3]])):
            offer(phrases.bot_name(bot), bot)
        bots = forms.not_none(menu.addMenu(tr("Bots")))
        add(bots, tr("Choose a bot…"), self._ask_for_bot)
        add(bots, tr("New bot…"), self._write_bot)
        if self._seat.bot:
            add(bots, tr("Open its folder"), self._open_folder)
            add(bots, tr("Copy the command for a match"), self._copy_match_command)
        menu.addSeparator()
        referee, turns = (
            self._model.referee,
            forms.not_none(menu.addAction(tr("Take turns to start"))),
        )
        turns.setCheckable(True)
        turns.setChecked(referee.settings.first is First.ALTERNATE)
        turns.triggered.connect(lambda on: self._model.annotate(partial(referee.take_turns, on)))
        return menu

    def _open_folder(self) -> None:
        """Not the file itself, which some systems would run instead of editing."""
        folder = Path(self._seat.bot).parent
        if not (folder.is_dir() and QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))):
            self._model.remarked.emit(tr("The bot is {file}.", file=printable(self._seat.bot)))

    def _copy_match_command(self) -> None:
        variant = self._model.referee.record.variant.name
        words = ["tictactoe", "match", self._seat.bot, Level.MEDIUM, "--game", variant]
        command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
        forms.not_none(QGuiApplication.clipboard()).setText(command)
        self._model.remarked.emit(
            tr("Copied. Paste it into a terminal: {command}", command=printable(command))
        )

    def _seat_player(self, player: str) -> None:
        referee = self._model.referee
        if why := players.refusal(Seat.of(player), referee.record.variant):
            self._model.remarked.emit(say(why))
        else:
            self._model.change(partial(referee.seat, self._mark, player))

    def _ask_for_name(self) -> None:
        forms.refine_style()
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(tr("Name"))
        dialog.setLabelText(tr("Who is playing?"))
        dialog.setTextValue(self._seat.name)
        dialog.findChild(QLineEdit).setMaxLength(LONGEST_NAME)
        dialog.textValueSelected.connect(lambda name: self._rename(clean_name(name)))
        forms.present(dialog)

    def _rename(self, name: str) -> None:
        self._model.annotate(partial(self._model.referee.rename, self._mark, name))

    def _ask_for_bot(self) -> None:
        recent = _recent_bots()
        folder = Path(recent[0]).parent if recent else paths.bundled("resources", "bots")
        kinds = f"{tr('Python bots')} (*.py);;{tr('Gomocup programs')} (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Choose a bot"), str(folder), kinds)
        if name in recent:
            self._seat_bot(name)
        elif name:
            self._ask_for_trust(name)

    def _ask_for_trust(self, name: str) -> None:
        forms.refine_style()
        box = QMessageBox(self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setWindowTitle(tr("Choose a bot"))
        box.setText(tr("Let {file} play?", file=phrases.bot_name(name)))
        box.setInformativeText(
            tr("A bot is a program, and runs with your rights. Choose only files that you trust.")
        )
        box.setStandardButtons(_Button.Yes | _Button.Cancel)
        forms.not_none(box.button(_Button.Yes)).clicked.connect(lambda: self._seat_bot(name))
        forms.present(box)

    def _write_bot(self) -> None:
        suggestion, kind = str(Path.home() / "my_bot.py"), f"{tr('Python bots')} (*.py)"
        name, _ = QFileDialog.getSaveFileName(self._window, tr("New bot"), suggestion, kind)
        if not name:
            return
        # The dialog has asked about overwriting only the name that it was given.
        path = Path(name if name.endswith(".py") else f"{name}.py")
        try:
            players.write_template(path, overwrite=name.endswith(".py"))
        except TicTacToeError as error:
            self._model.remarked.emit(say(error.text))
            return
        self._seat_bot(str(path))
        self._model.remarked.emit(
            tr(
                "Your bot is {file}. Edit it, and the next game uses your changes. "
                "It runs with your rights, like any program.",
                file=printable(str(path)),
            )
        )

    def _seat_bot(self, name: str) -> None:
        try:
            bot = players.find_seat(name).bot
        except TicTacToeError as error:
            self._model.remarked.emit(say(error.text))
        else:
            settings_store.add_recent_file(bot, settings_store.BOTS)
            self._seat_player(bot)


def _recent_bots() -> list[str]:
    return settings_store.recent_files(settings_store.BOTS)

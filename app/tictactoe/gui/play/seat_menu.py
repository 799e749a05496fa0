"""The choices for one seat, which its card opens: a level, a person or a bot."""

import shlex
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt6.QtCore import Qt, QUrl
from PyQt6.QtGui import QAction, QActionGroup, QDesktopServices, QGuiApplication
from PyQt6.QtWidgets import QMenu, QWidget

from tictactoe import players
from tictactoe.game.seats import Person, Seat
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.lab.bot_dialog import choose_bot
from tictactoe.gui.look import forms
from tictactoe.gui.play import choices
from tictactoe.gui.play.people import ask_for_name
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.referee import Referee
from tictactoe.rules import Mark
from tictactoe.storage import settings_file
from tictactoe.text import printable


def seat_player(model: GameModel, referee: Referee, mark: Mark, seat: Seat) -> None:
    if why := players.refusal(seat, model.game.record.variant):
        model.remarked.emit(say(why))
    else:
        counted = model.game.counts
        model.change(partial(referee.seat, mark, seat))
        if counted and not model.game.counts:
            model.remarked.emit(tr("A side has changed hands, so this game will not be scored."))


def seat_menu(window: QWidget, model: GameModel, referee: Referee, mark: Mark) -> QMenu:
    menu, people, variant = QMenu(window), referee.people, model.game.record.variant
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    current, group = model.game.seats.of(mark), QActionGroup(menu)
    take = partial(seat_player, model, referee, mark)

    def add(label: str, act: Callable[[], object]) -> QAction:
        action = forms.not_none(menu.addAction(label.replace("&", "&&")))
        action.triggered.connect(lambda: act())
        return action

    def offer(seats: dict[Seat, str]) -> None:
        menu.addSeparator()
        for seat, name in seats.items():
            action = add(name, partial(take, seat))
            action.setCheckable(True)
            action.setChecked(seat.key == current.key)
            group.addAction(action)

    def add_person(name: str) -> None:
        take(people.add(name).seat)

    def rename(person: Person, name: str) -> None:
        people.rename(person, name)
        model.change(referee.follow_people)

    def ask_for_bot() -> None:
        if bot := choose_bot(window, settings_file.recent_files(settings_file.BOTS)):
            take(Seat(bot=bot))

    people.refresh()
    levels, humans, bots = choices.seat_groups(people.all, variant, current)
    if not current.is_human:
        offer(levels)
    offer(humans)
    add(tr("Someone new…"), partial(ask_for_name, window, "", add_person))
    if person := people.with_id(current.person):
        add(
            tr("Change the name…"),
            partial(ask_for_name, window, person.name, partial(rename, person)),
        )
    if current.is_human:
        offer(levels)
    offer(bots)
    add(tr("Choose a bot…"), ask_for_bot)
    if current.bot:
        add(tr("Open its folder"), partial(_open_folder, model, current.bot))
        add(tr("Copy the command for a match"), partial(_copy_match_command, model, current.bot))
    return menu


def _open_folder(model: GameModel, bot: str) -> None:
    """Not the file itself, which some systems would run instead of editing."""
    folder = Path(bot).parent
    if not (folder.is_dir() and QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))):
        model.remarked.emit(tr("The bot is {file}.", file=printable(bot)))


def _copy_match_command(model: GameModel, bot: str) -> None:
    words = ["tictactoe", "match", bot, Level.MEDIUM, "--game", model.game.record.variant.name]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    forms.not_none(QGuiApplication.clipboard()).setText(command)
    model.remarked.emit(
        tr("Copied. Paste it into a terminal: {command}", command=printable(command))
    )

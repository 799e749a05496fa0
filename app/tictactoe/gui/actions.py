"""What each of the main window's actions does, and when it can. Each goes to the place it needs."""

import sys
from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QObject, pyqtSlot
from PyQt6.QtGui import QAction, QKeySequence

from tictactoe.errors import TicTacToeError
from tictactoe.game.game import Options
from tictactoe.game.study import Editor
from tictactoe.gui.coach.why import Explaining, can_explain
from tictactoe.gui.common import forms
from tictactoe.gui.common.help import ShortcutsDialog, about_box
from tictactoe.gui.learn.solving import Solving
from tictactoe.gui.main_window import MainWindow
from tictactoe.gui.places import Place
from tictactoe.gui.play.new_game import NewGameDialog
from tictactoe.gui.play.people import PeopleDialog
from tictactoe.gui.play.side import RulesDialog
from tictactoe.gui.settings_dialog import SettingsDialog
from tictactoe.gui.study.details import DetailsDialog, markup_menu
from tictactoe.gui.study.library import LibraryDialog
from tictactoe.gui.study.set_up import SetUp
from tictactoe.phrases import say
from tictactoe.referee import needs_new_game
from tictactoe.rules import Cell

_Standard = QKeySequence.StandardKey
_TO_THE_END = 1 << 30


class Actions(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._model, self._places, self._study = window.model, window.places, window.places.study
        for place, acts in self._table().items():
            for name, act in acts.items():
                window.action(name).triggered.connect(partial(self._run, place, act))
                # So that its key works even while no menu shows it.
                window.addAction(window.action(name))
        self._use_platform_shortcuts()
        window.playSide.opponentWanted.connect(lambda: self._choose_game().opponentList.setFocus())
        window.board.menuWanted.connect(self._offer_markup)
        self._places.changed.connect(self.enable)
        self._model.thinkingChanged.connect(self.enable)

    def _table(self) -> dict[Place | None, dict[str, Callable[[], object]]]:
        window, model, places, study = self._window, self._model, self._places, self._study
        return {
            Place.PLAY: {
                "New": model.new_game,
                "Resign": model.resign,
                "MoveNow": model.move_now,
                "Pause": lambda: model.pause(not model.paused),
            },
            Place.STUDY: {
                "First": partial(study.go, ()),
                "Earlier": partial(study.step, -1),
                "Later": partial(study.step, 1),
                "Last": partial(study.step, _TO_THE_END),
                "PreviousVariation": partial(self._go_to_neighbour, -1),
                "NextVariation": partial(self._go_to_neighbour, 1),
                "MainLine": study.make_main_line,
                "DeleteVariation": lambda: study.change(study.editor.delete_variation),
                "Moves": self._go_to_moves,
                "Review": study.review,
                "Details": self._details,
                "MarkCell": lambda: self._offer_markup(window.board.cursor_button.cell),
                "PlayFromHere": study.play_from_here,
            },
            Place.LAB: {"Lesson": lambda: window.lab_page().show_lesson()},
            None: {
                **{place.name.title(): partial(places.go, place) for place in Place},
                "Back": places.go_back,
                "Values": partial(self._toggle_on_board, values=True, line=False),
                "Line": partial(self._toggle_on_board, values=False, line=True),
                "SetUp": places.set_up,
                "TryAgain": self._try_again,
                "Undo": lambda: places.mode.undo(),
                "Redo": lambda: places.mode.redo(),
                "Hint": lambda: places.mode.give_hint(),
                "Numbers": lambda: places.show_numbers(not places.numbered),
                "Open": window.transfers.ask_to_open,
                "Save": window.transfers.ask_to_save,
                "CopyGame": window.transfers.copy_game,
                "CopyPicture": window.transfers.copy_picture,
                "PasteGame": window.transfers.paste_game,
                "ChooseGame": self._choose_game,
                "People": lambda: forms.present(PeopleDialog(model, window)),
                "Library": self._library,
                "Settings": self._settings,
                "Rules": self._rules,
                "Shortcuts": lambda: forms.present(ShortcutsDialog(window)),
                "About": lambda: forms.present(about_box(window)),
                "Quit": window.close,
            },
        }

    def _run(self, place: Place | None, act: Callable[[], object]) -> None:
        places = self._places
        if place is not None and (
            place is not places.place or places.mode not in (places.play, places.study)
        ):
            places.go(place)
        act()
        self.enable()

    @pyqtSlot()
    def enable(self) -> None:
        places, game, mode = self._places, self._model.game, self._places.mode
        on_board, setting_up = places.shows_board, isinstance(mode, SetUp)
        editor, in_study = self._study.editor, places.place is Place.STUDY
        if not in_study and not setting_up:
            document, path = mode.to_study()
            (editor := Editor(document, lambda _: None)).go(path)
        path, walks = editor.cursor.path, not setting_up
        for name, enabled in {
            "Undo": on_board and mode.can_undo,
            "Redo": on_board and mode.can_redo,
            "Hint": on_board and mode.can_hint,
            "Resign": game.can_resign and places.place is Place.PLAY,
            "MoveNow": game.computer_to_move,
            "Pause": game.turn and (game.options.clock or not game.seats.humans),
            "First": walks and path,
            "Earlier": walks and path,
            "Later": walks and editor.line != path,
            "Last": walks and editor.line != path,
            "PreviousVariation": walks and editor.neighbour(-1),
            "NextVariation": walks and editor.neighbour(1),
            "MainLine": mode is self._study and editor.in_variation,
            "DeleteVariation": mode is self._study and editor.can_delete,
            "PlayFromHere": mode is self._study and mode.can_hint,
            "Review": walks and editor.record.moves,
            "SetUp": walks,
            "Details": mode is self._study,
            "MarkCell": mode is self._study,
            "TryAgain": on_board and self._retry(),
        }.items():
            self._window.action(name).setEnabled(bool(enabled))
        for name, checked in {
            **{place.name.title(): place is places.place for place in Place},
            "Pause": self._model.paused,
            "Values": in_study and self._study.values_shown,
            "Line": in_study and self._study.line_shown,
            "Numbers": places.numbered,
        }.items():
            self._window.action(name).setChecked(checked)

    def _use_platform_shortcuts(self) -> None:
        action = self._window.action
        for name, standard in (
            ("Redo", _Standard.Redo),
            ("Undo", _Standard.Undo),
            ("Quit", _Standard.Quit),
            ("Settings", _Standard.Preferences),
        ):
            own = action(name).shortcut()
            others = (keys for keys in QKeySequence.keyBindings(standard) if keys != own)
            action(name).setShortcuts([own, *others])
        action("Study").setShortcuts([action("Study").shortcut(), QKeySequence("F9")])
        if sys.platform == "darwin":
            # There Ctrl stands for Command, which with H hides the app and with M minimises it.
            action("Hint").setShortcut("Ctrl+I")
            action("MoveNow").setShortcut("Ctrl+Shift+M")
            # Qt would guess from an entry's words, and take "Set up" for the settings.
            for entry in self._window.findChildren(QAction):
                if entry.menuRole() is QAction.MenuRole.TextHeuristicRole:
                    entry.setMenuRole(QAction.MenuRole.NoRole)

    # Study

    def _toggle_on_board(self, values: bool, line: bool) -> None:
        """From another place, it goes to Study and switches them on."""
        study = self._study
        if self._places.place is Place.STUDY:
            study.show_on_board(study.values_shown != values, study.line_shown != line)
        else:
            self._places.go(Place.STUDY)
            study.show_on_board(study.values_shown or values, study.line_shown or line)

    @pyqtSlot(int)
    def _offer_markup(self, cell: Cell) -> None:
        if self._places.mode is self._study:
            menu = markup_menu(self._study, cell, self._window)
            menu.popup(self._window.board.screen_point(cell))

    def _details(self) -> None:
        def apply() -> None:
            try:
                self._study.correct(dialog.applied_to(self._study.editor.document))
            except TicTacToeError as error:
                self._model.noticed.emit(say(error.text))

        dialog = DetailsDialog(self._study.editor.document, self._window)
        dialog.accepted.connect(apply)
        forms.present(dialog)

    def _go_to_neighbour(self, offset: int) -> None:
        self._study.go(self._study.editor.neighbour(offset) or self._study.editor.cursor.path)

    def _go_to_moves(self) -> None:
        side = self._window.study_side()
        side.tabs.setCurrentIndex(0)
        side.moveList.setFocus()

    def _retry(self) -> Callable[[], None] | None:
        """What Try again would do now."""
        mode, places = self._places.mode, self._places
        if isinstance(mode, Solving) and mode.exercise.retries:
            return mode.advance
        if isinstance(mode, Explaining) and mode.can_retry:
            return mode.try_again
        if mode is places.study and places.study.reviewer.faults_to_retry:
            return places.study.try_again
        is_over = mode is places.play and can_explain(self._model.game.record)
        return places.play.explain if is_over else None

    def _try_again(self) -> None:
        if retry := self._retry():
            retry()

    # Dialogs

    def _choose_game(self) -> NewGameDialog:
        dialog = NewGameDialog(self._model, self._window)
        dialog.chosen.connect(self._start_game)
        forms.present(dialog)
        return dialog

    @pyqtSlot(object)
    def _start_game(self, options: Options) -> None:
        """Another level alone goes on with the game, as it does in the settings."""
        model = self._model
        only_level = options != model.options and not needs_new_game(options, model.options)
        if only_level and model.game.turn:
            model.change_options(options)
        else:
            model.new_game(options)
        self._places.go(Place.PLAY)

    def _settings(self) -> None:
        dialog = SettingsDialog(self._model.settings, self._model.options, self._window)
        dialog.settingsChosen.connect(self._model.change_settings)
        dialog.optionsChosen.connect(self._change_options)
        forms.present(dialog)

    @pyqtSlot(object)
    def _change_options(self, options: Options) -> None:
        begins = needs_new_game(options, self._model.options)
        self._model.change_options(options)
        if begins:
            self._places.go(Place.PLAY)

    def _library(self) -> None:
        dialog = LibraryDialog(self._model, self._study.search, self._window)
        dialog.chosen.connect(self._places.open_stored)
        dialog.searched.connect(self._study.set_search)
        forms.present(dialog)

    def _rules(self) -> None:
        variant = self._places.scene().position.variant
        forms.present(RulesDialog(variant, self._window))

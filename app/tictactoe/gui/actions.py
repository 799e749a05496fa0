"""What each of the main window's actions does, and when it can."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtGui import QAction

from tictactoe.gui.modes.practice import Practice
from tictactoe.gui.modes.set_up import SetUp

if TYPE_CHECKING:
    from tictactoe.gui.window import MainWindow


def connect(window: "MainWindow") -> None:
    stage, model, study = window.stage, window.model, window.model.referee.study
    transfers, dialogs, panel = window.transfers, window.dialogs, window.panel
    to_the_board: dict[QAction, Callable[[], object]] = {
        window.actionNew: model.new_game,
        window.actionChooseGame: dialogs.choose_game,
        window.actionSetUp: partial(stage.enter, SetUp),
        window.actionResign: model.resign,
        window.actionOpen: transfers.ask_to_open,
        window.actionSave: transfers.ask_to_save,
        window.actionGames: dialogs.past_games,
        window.actionSettings: dialogs.settings,
        window.actionUndo: lambda: stage.mode.undo(),
        window.actionRedo: lambda: stage.mode.redo(),
        window.actionPasteGame: transfers.paste_game,
        window.actionAnalyze: partial(_analyse, window),
        window.actionPlayFromHere: model.play_from_here,
        window.actionBack: stage.go_back,
        window.actionMoveNow: model.move_now,
        window.actionPause: lambda: model.pause(window.actionPause.isChecked()),
        window.actionHint: lambda: stage.mode.hint(),
        window.actionPuzzles: partial(_puzzles, window),
        window.actionValues: lambda: stage.advisor.show_values(window.actionValues.isChecked()),
        window.actionLine: lambda: stage.advisor.show_line(window.actionLine.isChecked()),
        window.actionNumbers: lambda: stage.show_numbers(window.actionNumbers.isChecked()),
        window.actionReview: panel.show_review,
        window.actionTryAgain: partial(_try_again, window),
        window.actionPanel: lambda: panel.set_open(window.actionPanel.isChecked()),
    }
    # These work in the panel, or change nothing, so they leave the keyboard where it is.
    others: dict[QAction, Callable[[], object]] = {
        window.actionQuit: window.close,
        window.actionCopyGame: transfers.copy_game,
        window.actionCopyPicture: transfers.copy_picture,
        window.actionMoves: panel.show_moves,
        window.actionSearch: panel.show_search,
        window.actionFirst: partial(model.go, ()),
        window.actionEarlier: partial(model.change, study.step_back),
        window.actionLater: partial(model.change, study.step_forward),
        window.actionLast: partial(model.change, study.go_to_end),
        window.actionPreviousVariation: lambda: model.go(study.neighbour(-1) or study.cursor.path),
        window.actionNextVariation: lambda: model.go(study.neighbour(1) or study.cursor.path),
        window.actionMainLine: model.make_main_line,
        window.actionDeleteVariation: partial(model.change, study.delete_variation),
        window.actionProgress: dialogs.progress,
        window.actionRules: dialogs.rules,
        window.actionShortcuts: dialogs.shortcuts,
        window.actionAbout: dialogs.about,
    }
    for action in to_the_board:
        action.triggered.connect(lambda: window.board.setFocus())
    for action, act in (to_the_board | others).items():
        action.triggered.connect(lambda _, act=act: act())


def enable(window: "MainWindow") -> None:
    stage, referee = window.stage, window.model.referee
    study, record, in_game = referee.study, referee.record, not stage.aside
    path, setting_up = study.cursor.path, isinstance(stage.mode, SetUp)
    in_variation = in_game and study.branches_at is not None
    walks, later = not (setting_up or stage.base.apart), study.line != path
    for action, enabled in (
        (window.actionUndo, stage.mode.can_undo),
        (window.actionRedo, stage.mode.can_redo),
        (window.actionSetUp, walks),
        (window.actionAnalyze, stage.mode.can_analyse),
        (window.actionValues, not stage.base.apart),
        (window.actionLine, not stage.base.apart),
        (window.actionMoves, not stage.base.apart),
        (window.actionResign, referee.can_resign and in_game and not study.active),
        (window.actionFirst, walks and path),
        (window.actionEarlier, walks and path),
        (window.actionLater, walks and later),
        (window.actionLast, walks and later),
        (window.actionPreviousVariation, walks and study.neighbour(-1)),
        (window.actionNextVariation, walks and study.neighbour(1)),
        (window.actionMainLine, in_variation),
        (window.actionDeleteVariation, in_variation),
        (window.actionPlayFromHere, in_game and study.active and stage.advisor.position),
        (window.actionMoveNow, in_game and not study.active and _can_move(window)),
        (window.actionPause, in_game and not (record.seats.people or record.outcome)),
        (window.actionHint, stage.mode.can_hint),
        (window.actionReview, stage.reviewer.available and walks),
        (window.actionTryAgain, stage.reviewer.peoples_faults and walks),
    ):
        action.setEnabled(bool(enabled))
    for action, checked in (
        (window.actionAnalyze, study.analysing and walks),
        (window.actionPuzzles, stage.base.apart),
        (window.actionPause, referee.paused),
        (window.actionValues, stage.advisor.shown.values),
        (window.actionLine, stage.advisor.shown.line),
        (window.actionNumbers, stage.numbered),
    ):
        action.setChecked(checked)


def _can_move(window: "MainWindow") -> bool:
    model = window.model
    can_search = model.compiling is None or model.referee.has_stand_in
    return (model.referee.record.computer_to_move or model.stalled) and can_search


def _analyse(window: "MainWindow") -> None:
    study = window.model.referee.study
    window.stage.mode.analyse()
    if study.analysing and not window.stage.base.apart:
        window.panel.show_analysis()
    enable(window)


def _puzzles(window: "MainWindow") -> None:
    from tictactoe.gui.modes.puzzles.solving import Solving

    if window.stage.base.apart:
        window.stage.leave()
    else:
        window.stage.enter(Solving)


def _try_again(window: "MainWindow") -> None:
    if isinstance(mode := window.stage.mode, Practice):
        mode.advance()
    else:
        window.stage.enter(Practice)

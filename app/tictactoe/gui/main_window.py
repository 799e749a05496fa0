"""The main window. It loads its form, and shows whatever `Places` says is on show."""

import contextlib
from functools import partial

from PyQt6.QtCore import Qt, pyqtSlot
from PyQt6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PyQt6.QtWidgets import (
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from tictactoe import players
from tictactoe.errors import LibraryError
from tictactoe.game.seats import Person, Seat
from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.common import forms, sounds, theme
from tictactoe.gui.common.announcer import Announcer
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.status_line import Button, ButtonRows, NoticeBar, StatusLine
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.lab.page import LabPage
from tictactoe.gui.learn.page import LearnPage, PuzzleSide
from tictactoe.gui.learn.solving import Solving
from tictactoe.gui.places import Place, Places
from tictactoe.gui.play.people import edit_person
from tictactoe.gui.play.side import PlaySide
from tictactoe.gui.study.set_up import SetUp, SetUpSide
from tictactoe.gui.study.side import StudySide
from tictactoe.gui.transfers import Transfers
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Position, Variant
from tictactoe.storage import settings_file

_TOOLS = {Place.PLAY: ("New", "Undo", "Hint"), Place.STUDY: ("Library", "SetUp", "Undo")}
_WIDTH_FOR_WORDS, _CRAMPED_BOARD, _USUAL_BOARD, _ROOMY_BOARD = 46, 18, 36, 50
"""In lines of text."""
_MOST_GROWTH = 1.4


class MainWindow(QMainWindow):
    """All but Play's side is built when it is first needed."""

    central: QWidget
    header: QWidget
    tools: QWidget
    pages: QStackedWidget
    boardPage: QWidget
    boardLayout: QHBoxLayout
    board: BoardWidget
    sides: QStackedWidget
    playSide: PlaySide
    variantButton: QPushButton
    rulesButton: QToolButton
    notices: NoticeBar
    menus: QMenuBar
    fileMenu: QMenu
    recentMenu: QMenu
    moveMenu: QMenu
    studyMenu: QMenu

    def __init__(self, model: GameModel, places: Places) -> None:
        super().__init__()
        self.setStyleSheet(theme.style_sheet(self.font()))
        forms.load(self, "main_window")
        self.model, self.places = model, places
        self.transfers = Transfers(self, places, model, self.recentMenu)
        self.announcer = Announcer(self)
        self._study_side: StudySide | None = None
        self._puzzle_side: PuzzleSide | None = None
        self._set_up_side: SetUpSide | None = None
        self._learn: LearnPage | None = None
        self._lab: LabPage | None = None
        self._heard, self._roominess = ("", ""), 1.0
        self.playSide.follow(model)
        self._adopt(self.header)
        self._adopt(self.playSide)
        self._connect()
        forms.fit_on_screen(self, forms.font_growth(self))
        self.restoreGeometry(settings_file.window_state("geometry"))

    def action(self, name: str) -> QAction:
        action: QAction = getattr(self, f"action{name}")
        return action

    @property
    def status(self) -> StatusLine:
        return not_none(self.sides.currentWidget()).findChild(StatusLine)

    def put_away(self) -> None:
        """Before it closes, or another takes its place."""
        if self._lab:
            self._lab.hide()
            self._lab.shutdown()
        settings_file.save_window_state(geometry=self.saveGeometry())
        self.hide()

    def restyle(self) -> None:
        """Words grow beside a large board. Beside a small one, the largest shrink."""
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * max(1, self._roominess))
        self.central.setFont(font)
        self.setStyleSheet(theme.style_sheet(font, min(1, self._roominess)))
        forms.set_icons(self)

    def _connect(self) -> None:
        board, places, model = self.board, self.places, self.model
        board.cellChosen.connect(places.choose)
        board.enterPressed.connect(places.press_main_button)
        board.cellErased.connect(lambda cell: places.mode.put(cell, None))
        board.markTyped.connect(lambda cell, mark: places.mode.put(cell, mark))
        board.wheelTurned.connect(self._step)
        board.markPlaced.connect(lambda: self._sound("move"))
        places.changed.connect(self.refresh)
        places.entered.connect(self.enter)
        places.refused.connect(self._forget_message)
        places.celebrated.connect(self._celebrate)
        places.study.edited.connect(self.notices.clear_remark)
        places.searchWanted.connect(self._search)
        model.thinkingChanged.connect(self._show_status)
        model.gameChanged.connect(self.notices.clear_remark)
        model.gameEnded.connect(self._end_game)
        model.noticed.connect(self.notices.warn)
        model.remarked.connect(self.notices.remark)
        model.botPrinted.connect(self._point_to_bot_output)
        self.transfers.reported.connect(self.notices.remark)
        self.notices.shown.connect(self._announce_notice)
        self.notices.dismissed.connect(self._take_focus)
        self.variantButton.clicked.connect(self.action("ChooseGame").trigger)
        self.rulesButton.clicked.connect(self.action("Rules").trigger)

    # The parts

    def _adopt(self, part: QWidget) -> None:
        """A form names the action of each of its tool buttons."""
        for button in part.findChildren(QToolButton):
            if name := button.property("action"):
                button.setDefaultAction(self.action(name))
        for rows in part.findChildren(ButtonRows):
            rows.pressed.connect(self.board.setFocus)

    def study_side(self) -> StudySide:
        if not self._study_side:
            places = self.places
            side = self._study_side = StudySide(places.study, self)
            side.lastButton.clicked.connect(
                lambda: places.study_stored(places.study.last_study or 0)
            )
            side.explorer.gameChosen.connect(places.open_at_this_position)
            side.moveList.addActions([self.action("MainLine"), self.action("DeleteVariation")])
        return self._study_side

    def puzzle_side(self) -> PuzzleSide:
        if not self._puzzle_side:
            self._puzzle_side = PuzzleSide(self)
            self._puzzle_side.closeButton.clicked.connect(self.places.go_back)
        return self._puzzle_side

    def learn_page(self) -> LearnPage:
        if not self._learn:
            self._learn = LearnPage(self.model, self)
            self.pages.addWidget(self._learn)
            self._learn.stepChosen.connect(self.places.take_step)
            self._learn.exerciseChosen.connect(self.places.solve)
            self._learn.fileWanted.connect(self.transfers.ask_for_problems)
        return self._learn

    def lab_page(self) -> LabPage:
        if not self._lab:
            lab = self._lab = LabPage(self)
            self.pages.addWidget(lab)
            lab.set_position(self.model.game.record.start)
            lab.botChosen.connect(self._play_bot)
            lab.presenting.connect(self._present)
            lab.bots.outputView.setPlainText("\n".join(self.model.bot_lines))
            self.model.botPrinted.connect(lab.bots.outputView.appendPlainText)
        return self._lab

    def _side(self) -> QWidget:
        """The one for the mode on show, brought up to date."""
        mode = self.places.mode
        for puzzle in self.places.modes:
            if isinstance(puzzle, Solving):
                self.puzzle_side().refresh(puzzle)
                return self.puzzle_side()
        if isinstance(mode, SetUp):
            if self._set_up_side and self._set_up_side.mode is not mode:
                self._set_up_side.deleteLater()
                self._set_up_side = None
            self._set_up_side = self._set_up_side or SetUpSide(mode, self)
            return self._set_up_side
        if self.places.place is Place.STUDY:
            self.study_side().refresh(mode)
            return self.study_side()
        self.playSide.refresh(shows_cards=mode is self.places.play or self._roominess >= 1)
        return self.playSide

    # Showing

    @pyqtSlot()
    def enter(self) -> None:
        """Another place or mode is on show."""
        self.notices.clear_remark()
        self._take_focus()
        self._heard = "", ""  # Moving the focus has cut it short.
        self._show_status()

    @pyqtSlot()
    def refresh(self) -> None:
        places, scene = self.places, self.places.scene()
        self.setWindowTitle(tr("{game} – Tic-tac-toe", game=scene.position.variant.title))
        for button in self.tools.findChildren(QToolButton):
            button.setVisible(button.property("action") in _TOOLS.get(places.place, ()))
        for menu in (self.fileMenu, self.studyMenu):
            not_none(menu.menuAction()).setVisible(places.place is Place.STUDY)
        not_none(self.moveMenu.menuAction()).setVisible(places.shows_board)
        if places.shows_board:
            self.board.animated = self.model.settings.animation
            self.board.show_scene(scene)
            if self.sides.indexOf(side := self._side()) < 0:
                self._adopt(side)
                self.sides.addWidget(side)
            self.sides.setCurrentWidget(side)
            self.pages.setCurrentWidget(self.boardPage)
            self._show_status()
        elif places.place is Place.LEARN:
            self.learn_page().refresh()
            self.pages.setCurrentWidget(self.learn_page())
        else:
            self.pages.setCurrentWidget(self.lab_page())

    @pyqtSlot()
    def _show_status(self) -> None:
        places, mode = self.places, self.places.mode
        if not places.shows_board:
            return
        preface, message = mode.preface(), places.message()
        self.status.show_status("\n".join(filter(None, (message, mode.detail()))), mode.buttons())
        heard, self._heard = self._heard, (preface, message)
        if heard != self._heard:
            self.announcer.announce(sentences("" if preface == heard[0] else preface, message))

    # Slots

    @pyqtSlot(str)
    def _announce_notice(self, notice: str) -> None:
        """It cuts the status short, so that is said again."""
        self.announcer.announce(sentences(notice, self._heard[1]))

    @pyqtSlot()
    def _forget_message(self) -> None:
        """The same refusal twice must be announced twice."""
        self._heard = self._heard[0], ""

    @pyqtSlot()
    def _take_focus(self) -> None:
        not_none(self.board if self.places.shows_board else self.pages.currentWidget()).setFocus()

    @pyqtSlot(int)
    def _step(self, moves: int) -> None:
        if self.places.mode is self.places.study:
            self.places.study.step(moves)

    def _sound(self, name: str) -> None:
        if self.model.settings.sound:
            sounds.play(name)

    @pyqtSlot()
    def _celebrate(self) -> None:
        self.board.celebrate()
        self._sound("win")

    @pyqtSlot()
    def _end_game(self) -> None:
        game = self.model.game
        if game.record.outcome and game.record.outcome.winner not in game.seats.humans:
            self._sound("end")
        if not self.model.person.picture and not self.notices.isVisible():
            self._offer_picture(self.model.person)

    def _offer_picture(self, person: Person) -> None:
        with contextlib.suppress(LibraryError):
            if self.model.game.counts and self.model.library.finished_games(person.id) == 1:
                choose = partial(edit_person, self.model, person, self)
                offer = tr("That was your first game! Would you like a picture and a name?")
                self.notices.remark(offer, [Button(tr("Yes, please"), choose)])

    @pyqtSlot(object)
    def _search(self, position: Position) -> None:
        self.lab_page().set_position(position)

    @pyqtSlot()
    def _point_to_bot_output(self) -> None:
        if len(self.model.bot_lines) == 1:
            self.notices.remark(tr("What the bot prints is in the Lab, under Bots."))

    @pyqtSlot(str, object)
    def _play_bot(self, bot: str, variant: Variant) -> None:
        model, seat = self.model, Seat(bot=bot)
        if why := players.refusal(seat, variant.start()):
            self.notices.remark(say(why))
        else:
            model.new_game(
                model.options._replace(variant=variant, you=model.person.seat, opponent=seat)
            )
            self.places.go(Place.PLAY)

    @pyqtSlot(bool)
    def _present(self, presenting: bool) -> None:
        for bar in (self.menus, self.header):
            bar.setVisible(not presenting)
        others = self.windowState() & ~Qt.WindowState.WindowFullScreen
        self.setWindowState(others | Qt.WindowState.WindowFullScreen if presenting else others)

    # Events

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """In a tall window the side goes below the board. In a narrow one, tools are icons."""
        line, ways, styles = self.fontMetrics().height(), QHBoxLayout.Direction, Qt.ToolButtonStyle
        self.boardLayout.setDirection(
            ways.TopToBottom if self.height() > self.width() * 1.15 else ways.LeftToRight
        )
        has_words = self.width() > _WIDTH_FOR_WORDS * line
        for button in self.tools.findChildren(QToolButton):
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if has_words else styles.ToolButtonIconOnly
            )
        lines = min(self.height(), self.width() * 0.6) / line
        roominess = max(0, min(1, (lines - _CRAMPED_BOARD) / (_USUAL_BOARD - _CRAMPED_BOARD)))
        roominess = round(roominess * max(1, min(_MOST_GROWTH, lines / _ROOMY_BOARD)), 1)
        if roominess != self._roominess:
            self._roominess = roominess
            self.restyle()
            self.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent | None) -> None:
        if event and (data := event.mimeData()) and (data.hasUrls() or data.hasText()):
            # Never a move: that would make the file manager delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent | None) -> None:
        if event and (data := event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.transfers.take(data)

    def closeEvent(self, event: QCloseEvent | None) -> None:
        self.put_away()
        in_study = self.places.place is Place.STUDY
        studying = self.places.study.editor.document.ref.id if in_study else None
        self.model.change_settings(self.model.settings._replace(studying=studying))
        self.model.shut_down()
        super().closeEvent(event)

"""The window's four places, which of them is on show, and which mode has the board there."""

import contextlib
from collections.abc import Callable
from datetime import date
from enum import IntEnum
from functools import partial

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.puzzles.problems import Problem
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.errors import LibraryError, TicTacToeError
from tictactoe.formats.files import Collection
from tictactoe.game.game import PlayedGame
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Person
from tictactoe.game.study import Document, Study
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.coach.collector import Collector
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.learn.problems import ProblemSetter
from tictactoe.gui.learn.solving import Solving
from tictactoe.gui.modes.mode import Mode
from tictactoe.gui.play.mode import Playing
from tictactoe.gui.study.mode import Studying
from tictactoe.gui.study.set_up import SetUp
from tictactoe.phrases import say, sides
from tictactoe.referee import Referee
from tictactoe.rules import Cell, Line, Mark


class Place(IntEnum):
    PLAY = 0
    LEARN = 1
    STUDY = 2
    LAB = 3


class Places(QObject):
    """Each place has a stack of modes. Learn's page and the Lab have no board, and so no mode."""

    changed = pyqtSignal()
    entered = pyqtSignal()
    """There is another place or another mode."""
    refused = pyqtSignal()
    celebrated = pyqtSignal()
    searchWanted = pyqtSignal(object)
    """A position has been taken to the Lab."""

    def __init__(self, model: GameModel, referee: Referee) -> None:
        super().__init__(model)
        self._model, self._referee = model, referee
        self.collector = Collector(model.analysis, model.storage)
        self.play = Playing(model, referee, self.collector)
        self.study = Studying(model.analysis, Study(model.game.record), self._keep)
        self._stacks: dict[Place, list[Mode]] = {place: [] for place in Place}
        self._visited = [Place.PLAY]
        """The way that Esc leads back."""
        self._visible: Mode | None = self.play
        self._refusal, self._chosen = "", -1
        self._left_at: dict[int | None, Line] = {}
        """Where the cursor last stood in each stored study."""
        self._add(Place.PLAY, self.play)
        self._add(Place.STUDY, self.study)
        self.study.reviewer.graded.connect(self.collector.collect)
        self.study.remarked.connect(model.remarked)
        self.problems = ProblemSetter(model.analysis)
        self.problems.ready.connect(self.solve)
        self.problems.ended.connect(partial(self.go, Place.LEARN))
        self.problems.remarked.connect(model.remarked)
        model.settingsChanged.connect(self._refresh)

    # What is on show

    @property
    def place(self) -> Place:
        return self._visited[-1]

    @property
    def modes(self) -> list[Mode]:
        """The place's stack. Where there is no board, that of the last place that had one."""
        return next(stack for place in reversed(self._visited) if (stack := self._stacks[place]))

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    @property
    def shows_board(self) -> bool:
        return bool(self._stacks[self.place])

    @property
    def stones(self) -> bool:
        return shows_stones(self._model.settings, self.mode.scene().position.variant)

    @property
    def numbered(self) -> bool:
        settings = self._model.settings
        return settings.numbered_stones if self.stones else settings.numbered_marks

    def scene(self) -> Scene:
        scene = self.mode.scene()
        if self._refusal and (foul := scene.position.forbidden().get(self._chosen)):
            scene = scene._replace(overlay=scene.overlay._replace(threats=foul.lines))
        # A numbered line on the board would clash with the game's own numbers.
        numbered = self.numbered and not scene.overlay.expected
        return scene._replace(stones=self.stones, numbers=scene.numbers if numbered else None)

    def message(self) -> str:
        return self._refusal or self.mode.message()

    # What is done on the board

    @pyqtSlot(int)
    def choose(self, cell: Cell) -> None:
        try:
            self.mode.choose(cell)
        except TicTacToeError as error:
            self._refusal, self._chosen = say(error.text), cell
            self.refused.emit()
            self.changed.emit()

    @pyqtSlot(int)
    def press_main_button(self, cell: Cell) -> None:
        main = (button.action for button in self.mode.buttons() if button.main and button.enabled)
        next(main, partial(self.choose, cell))()

    def show_numbers(self, shown: bool) -> None:
        settings = self._model.settings
        if self.stones:
            self._model.change_settings(settings._replace(numbered_stones=shown))
        else:
            self._model.change_settings(settings._replace(numbered_marks=shown))

    # Going about

    def go(self, place: Place) -> None:
        """To the place's own mode or page. To Study or the Lab, the position goes along."""
        travels = place is not self.place and (self.shows_board or place not in self._visited)
        if place is Place.STUDY and travels:
            self.mode.note_help()
            self.study.open(*self.mode.to_study())
        elif place is Place.LAB and travels and (position := self.mode.subject()):
            self.modes[0].note_help()
            self.searchWanted.emit(position)
        del self._stacks[place][0 if place is Place.LEARN else 1 :]
        self._arrive(place)

    @pyqtSlot()
    def go_back(self) -> None:
        """Leave the mode on top, or else the place."""
        if self.shows_board and self.mode not in (self.play, self.study):
            self.modes.pop()
        elif self.place is not Place.PLAY:
            self._visited.pop()
        self._arrive(self.place)

    @pyqtSlot(object)
    def open_mode(self, mode: Mode) -> None:
        self._add(self.place, mode)
        self._arrive(self.place)

    @pyqtSlot(object)
    def solve(self, exercise: Exercise) -> None:
        self.go(Place.LEARN)
        mode = Solving(self._model, self._referee.person.id, exercise)
        mode.problemWanted.connect(self.problems.set)
        self.open_mode(mode)

    def solve_file(self, collection: Collection) -> None:
        progress = self._model.storage.progress(self._referee.person.id)
        solved = Course(progress.attempts, (), date.today()).solved
        self.problems.set(Problem(collection, self._model.game.record.variant), solved)

    def set_up(self) -> None:
        """At the start of a study that has a set-up of its own, it corrects that one."""
        study, path = self.study.shown()
        at_start = self.mode is self.study and study.record.is_set_up and not path
        corrected = study if at_start and isinstance(study, Study) and study.listed else None
        mode = SetUp(self.mode.scene().position, corrected)
        mode.accepted.connect(self._correct_study if corrected else self.open_in_study)
        if self.place is not Place.STUDY:
            self.go(Place.STUDY)
        del self.modes[1:]
        self.open_mode(mode)

    @pyqtSlot(object)
    def open_in_study(self, document: Document, path: Line | None = None) -> None:
        del self._stacks[Place.STUDY][1:]
        self.study.open(document, path)
        self._note_studied(document)
        self._arrive(Place.STUDY)

    @pyqtSlot(object)
    def open_file(self, study: Study) -> None:
        document = self._referee.open_study(study)
        self.open_in_study(document, () if document.record.is_problem else None)
        self._model.storage.follow_up()

    @pyqtSlot(int)
    def open_stored(self, game_id: int) -> None:
        """An unfinished game of this person's goes on in Play. Anything else is for Study."""
        game, person = self._model.game, self._referee.person.id
        try:
            found = game if game_id == game.ref.id else self._referee.open_stored(game_id)
        except LibraryError as error:
            self._model.noticed.emit(say(error.text))
            return
        if isinstance(found, PlayedGame) and found.turn and found.is_open_to(person):
            if found is not game:
                self._model.change(partial(self._referee.play_on, found))
            self.go(Place.PLAY)
        else:
            if found is game:
                self.play.note_help()
            self.open_in_study(found, () if found.record.is_problem else None)

    @property
    def last_study(self) -> int | None:
        """The id of the study that this person had open last, unless it is open now."""
        with contextlib.suppress(LibraryError):
            last = self._model.storage.library.last_studied(self._referee.person.id)
            return None if last == self.study.editor.document.ref.id else last
        return None

    @pyqtSlot()
    def open_last_study(self) -> None:
        if last := self.last_study:
            path = self._left_at.get(last)
            self.open_stored(last)
            if path is not None and self.study.editor.record.tree.at(path):
                self.study.go(path)

    def delete_stored(self, game_ids: list[int]) -> None:
        """Raises `LibraryError`."""
        self._referee.delete(game_ids)
        self._model.change(lambda: None)
        if self.study.editor.document.ref.id in game_ids:
            del self._stacks[Place.STUDY][1:]
            self.study.open(*self.play.to_study())
            self.play.note_help()
        del self._stacks[Place.PLAY][1:]
        self._arrive(self.place)

    @pyqtSlot(object)
    def choose_person(self, person: Person) -> None:
        self._hand_over(partial(self._referee.choose_person, person))

    @pyqtSlot()
    def follow_people(self) -> None:
        self._hand_over(self._referee.follow_people)

    @pyqtSlot(object)
    def _correct_study(self, study: Study) -> None:
        self.go_back()
        self.study.correct(study)

    def _hand_over(self, action: Callable[[], None]) -> None:
        """Nothing of the last person's stays on show."""
        in_learn = self.place is Place.LEARN
        self._model.change(action)
        self.go(Place.PLAY)
        if in_learn:
            self.go(Place.LEARN)

    @pyqtSlot(object, object)
    def _play_from(self, record: GameRecord, side: Mark | None) -> None:
        """From a played game, against the same opponent."""
        source, opponent = self.modes[0].shown()[0], None
        is_yours = isinstance(source, PlayedGame) and source.seats.side_of(self._referee.person.id)
        if isinstance(source, PlayedGame) and is_yours and not isinstance(self.mode, SetUp):
            side = source.your_side if source.options.opponent.is_human else side or is_yours
            opponent = source.options.opponent
        self._model.change(partial(self._referee.play_from, record, side, opponent))
        self.go(Place.PLAY)

    def _add(self, place: Place, mode: Mode) -> None:
        self._stacks[place].append(mode)
        mode.changed.connect(self._refresh)
        mode.opened.connect(self.open_mode)
        mode.finished.connect(self.go_back)
        mode.celebrated.connect(self.celebrated)
        mode.playWanted.connect(self._play_from)
        mode.studyWanted.connect(partial(self.go, Place.STUDY))

    def _arrive(self, place: Place) -> None:
        self.problems.request.cancel()
        if place is Place.PLAY or (place in self._visited and not self.shows_board):
            del self._visited[self._visited.index(place) + 1 :]
        else:
            self._visited = [*(other for other in self._visited if other is not place), place]
        if Place.LEARN not in self._visited:
            self._stacks[Place.LEARN].clear()
        old, self._visible = self._visible, self.mode if self.shows_board else None
        for mode in (old, self._visible) if old is not self._visible else ():
            if mode:
                mode.set_visible(mode is self._visible)
        self._refresh()
        self.entered.emit()

    def _keep(self, document: Document) -> None:
        self._model.keep(document)
        self._note_studied(document)

    def _note_studied(self, document: Document) -> None:
        if isinstance(document, Study) and document.ref.id:
            with contextlib.suppress(LibraryError):
                self._model.storage.library.note_studied(document, self._referee.person.id)

    @pyqtSlot()
    def _refresh(self) -> None:
        self._refusal = ""
        self._left_at[self.study.editor.document.ref.id] = self.study.editor.cursor.path
        sides.use_stones(self.stones)
        self.changed.emit()

"""The window's four places, which of them is on show, and which mode has the board there."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.puzzles.problems import Problem
from tictactoe.coach.training.course import Exercise
from tictactoe.coach.training.path import Duel, Lesson
from tictactoe.errors import LibraryError, TicTacToeError
from tictactoe.formats.files import Collection
from tictactoe.game.game import Options, PlayedGame
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat
from tictactoe.game.study import Document, Study, mirrored
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.coach.reviewer import Collector
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.learn.solving import ProblemSetter, Solving
from tictactoe.gui.mode import Mode
from tictactoe.gui.play.mode import Playing
from tictactoe.gui.study.mode import Studying
from tictactoe.gui.study.set_up import SetUp
from tictactoe.phrases import say, tr, training
from tictactoe.phrases.game import sentences
from tictactoe.phrases.sides import shows_stones
from tictactoe.rules import Cell, Line, Mark
from tictactoe.storage import positions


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

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self.collector = Collector(model)
        self.play, self.study = Playing(model, self.collector), Studying(model)
        self._stacks: dict[Place, list[Mode]] = {place: [] for place in Place}
        self._visited = [Place.PLAY]
        """The way that Esc leads back."""
        self._visible: Mode | None = self.play
        self._refusal, self._chosen = "", -1
        self._add(Place.PLAY, self.play)
        self._add(Place.STUDY, self.study)
        self.study.reviewer.graded.connect(self.collector.collect)
        self.problems = ProblemSetter(model)
        self.problems.ready.connect(self.solve)
        self.problems.ended.connect(partial(self.go, Place.LEARN))
        self.problems.remarked.connect(model.remarked)
        model.personChanged.connect(self._hand_over)
        model.deleted.connect(self._follow_deletion)
        model.gameChanged.connect(self._follow_new_game)
        model.dayChanged.connect(self._refresh)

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
        return shows_stones(self.mode.scene().position.variant)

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
        self.changed.emit()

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
        self._solve_here(exercise)

    @pyqtSlot(object)
    def take_step(self, step: Lesson | Duel) -> None:
        if isinstance(step, Lesson):
            self.solve(Exercise.of(step))
            return
        model, opponent = self._model, Seat(level=step.level)
        first, left = model.settings.first_against(opponent), model.game
        model.new_game(
            Options(step.variant, model.person.seat, opponent, first, model.options.seconds)
        )
        self.go(Place.PLAY)
        kept = tr("Undo brings back your unfinished game.") if left.turn and left.has_begun else ""
        model.remarked.emit(
            sentences(tr("Your goal: {step}.", step=training.step_name(step)), kept)
        )

    def solve_file(self, collection: Collection) -> None:
        self.problems.set(Problem(collection), self._model.course().solved)

    def set_up(self) -> None:
        """At the start of a study that has a set-up of its own, it corrects that one."""
        study, path = self.study.shown()
        at_start = self.mode is self.study and study.record.is_set_up and not path
        corrected = study if at_start and isinstance(study, Study) and study.listed else None
        mode = SetUp(self._model, self.mode.scene().position, corrected)
        mode.accepted.connect(self._correct_study if corrected else self.open_in_study)
        if self.place is not Place.STUDY:
            self.go(Place.STUDY)
        del self.modes[1:]
        self.open_mode(mode)

    def open_in_study(self, document: Document, path: Line | None = None) -> None:
        if document.ref is self._model.game.ref:
            self.play.note_help()
        del self._stacks[Place.STUDY][1:]
        self.study.open(document, path)
        self._arrive(Place.STUDY)

    def open_stored(self, game_id: int, words: Sequence[str] = ()) -> None:
        """At a comment with the `words`, if any. One's own unfinished game goes on in Play."""
        if not (found := self._stored(game_id)):
            return
        path = found.record.tree.path_to_comment(words)
        if (
            path is None
            and isinstance(found, PlayedGame)
            and found.turn
            and found.is_open_to(self._model.person.id)
        ):
            if found is not self._model.game:
                self._model.play_on(found)
            self.go(Place.PLAY)
        else:
            self.open_in_study(found, path)

    @pyqtSlot(int)
    def study_stored(self, game_id: int) -> None:
        if found := self._stored(game_id):
            self.open_in_study(found)

    @pyqtSlot(int)
    def open_at_this_position(self, game_id: int) -> None:
        """One of the explorer's games. If it has a mirror image, a copy is turned to fit."""
        position = self.study.editor.cursor.position
        if not (
            (found := self._stored(game_id))
            and (place := positions.find_in(found.record, position))
        ):
            return
        ply, mirror = place
        is_turned = found.record.positions[ply].board != position.board
        document = mirrored(found, mirror) if is_turned else found
        self.open_in_study(document, document.record.moves[:ply])
        if is_turned:
            self._model.remarked.emit(tr("This is a copy of the game, turned to fit your board."))

    def _stored(self, game_id: int) -> Document | None:
        try:
            return self._model.open_stored(game_id)
        except LibraryError as error:
            self._model.noticed.emit(say(error.text))
            return None

    @pyqtSlot(object)
    def _solve_here(self, exercise: Exercise) -> None:
        mode = Solving(self._model, exercise)
        mode.problemWanted.connect(self.problems.set)
        self.open_mode(mode)

    @pyqtSlot(object)
    def _follow_deletion(self, game_ids: list[int]) -> None:
        if {self.study.editor.document.ref.id, self.study.last_study} & set(game_ids):
            del self._stacks[Place.STUDY][1:]
            self.study.forget(game_ids)
            self._arrive(self.place)

    @pyqtSlot()
    def _follow_new_game(self) -> None:
        """Why? and Try again were about the last one."""
        if len(self._stacks[Place.PLAY]) > 1:
            del self._stacks[Place.PLAY][1:]
            self._arrive(self.place)

    @pyqtSlot(object)
    def _correct_study(self, study: Study) -> None:
        self.go_back()
        self.study.correct(study)

    @pyqtSlot()
    def _hand_over(self) -> None:
        """Nothing of the last person's stays on show."""
        in_learn = self.place is Place.LEARN
        self.go(Place.PLAY)
        self.study.forget()
        if in_learn:
            self.go(Place.LEARN)

    @pyqtSlot(object, object)
    def _play_from(self, record: GameRecord, side: Mark | None) -> None:
        """From a played game, against the same opponent."""
        source, opponent = self.modes[0].shown()[0], None
        if isinstance(source, PlayedGame) and not isinstance(self.mode, SetUp):  # noqa: SIM102
            if your_side := source.seats.side_of(self._model.person.id):
                opponent = source.seats.of(your_side.other)
                side = your_side if opponent.is_human else side or your_side
        self._model.play_from(record, side, opponent)
        self.go(Place.PLAY)

    def _add(self, place: Place, mode: Mode) -> None:
        self._stacks[place].append(mode)
        mode.changed.connect(self._refresh)
        mode.opened.connect(self.open_mode)
        mode.finished.connect(self.go_back)
        mode.celebrated.connect(self.celebrated)
        mode.playWanted.connect(self._play_from)
        mode.stepWanted.connect(self.take_step)
        mode.exerciseWanted.connect(self._solve_here)
        mode.studyWanted.connect(partial(self.go, Place.STUDY))

    def _arrive(self, place: Place) -> None:
        self.problems.job.cancel()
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

    @pyqtSlot()
    def _refresh(self) -> None:
        self._refusal = ""
        self.changed.emit()

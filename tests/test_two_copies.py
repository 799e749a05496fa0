"""Two copies of the app on one library, doing at random everything that a user can.

No finished game may change, vanish, double or change its owner. The only exceptions are Undo of
the game in play, and Delete. Whatever was typed, drawn or set up stays in the library, unless the
copy that had it on show took it away.
"""

import contextlib
from dataclasses import replace
from random import Random

import pytest

from tests.playing import editor_of
from tictactoe.errors import TicTacToeError
from tictactoe.game.clock import Clock
from tictactoe.game.game import Choices, First, PlayedGame
from tictactoe.game.opening_rules import SWAP2
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Seat
from tictactoe.game.study import COPY_TAG, Study
from tictactoe.game.tree import Shape
from tictactoe.level import Level
from tictactoe.rules import Mark, find_variant
from tictactoe.storage.origins import study_of
from tictactoe.storage.search import Filter

FINISHED = """SELECT id, token, game, board, moves, result, decision, own,
    x_player, o_player, x_person, o_person FROM games
    WHERE kind = 'game' AND kept AND result IS NOT NULL"""


def work_in(document):
    """Each comment, label and event is a random number, and so tells where it came from."""
    record = document.record
    found = {record.tag("Event"), record.start.board if record.is_set_up else None}
    for node in record.tree.walk():
        found |= {node.comment, *(drawn.text for drawn in node.markup)}
    return found - {"", None}


def work_by_game(library, known):
    found = library.database.run(lambda db: db.execute("SELECT id, revision FROM games").fetchall())
    for game_id, revision in map(tuple, found):
        if (game_id, revision) not in known:
            known[game_id, revision] = work_in(library.open(game_id))
    return {game_id: known[game_id, revision] for game_id, revision in found}


class Copy:
    """One running app. Each method that begins with `do_` is something that its user does."""

    def __init__(self, launch, rng, now):
        self.now = now
        self.launch, self.rng, self.referee = launch, rng, launch()
        self.editor = editor_of(self.referee)
        self.taken_away = set()

    def any_seat(self):
        people = [person.seat for person in self.referee.people.all]
        return self.rng.choice([*people, Seat(), Seat(level=self.rng.choice(list(Level)))])

    def any_stored(self):
        ids = self.referee.library.find(Filter(), most=6)
        return self.rng.choice(ids or [0])

    def do_move(self):
        for _ in range(self.rng.choice([1, 1, 9])):
            game = self.referee.game
            if game.turn and game.opening and (step := game.opening.step):
                self.referee.answer(Choices((self.rng.choice(step.allowed[:3]),)))
            elif game.turn:
                self.referee.answer(self.rng.choice(game.record.position.moves()[:2]))

    def do_think(self):
        self.referee.start_clock()
        self.now[0] += self.rng.choice([1, 5, 100])
        self.referee.stop_clock()

    def do_go_on(self):
        self.referee.paused = False

    def do_undo(self):
        game = self.referee.game
        self.referee.undo()
        return [game.ref.token] if game.can_undo else []

    def do_redo(self):
        self.referee.redo()

    def do_resign(self):
        self.referee.resign()

    def do_hint(self):
        self.referee.note_help()

    def do_new(self):
        self.referee.new_game()

    def do_change_options(self):
        options, opponent = self.referee.options, self.any_seat()
        variant = find_variant(self.rng.choice(["classic", "classic", "misere", "5x5k5"]))
        clock = self.rng.choice([None, Clock(10, 1)])
        options = options._replace(opening_rule=self.rng.choice([SWAP2, SWAP2, None]), clock=clock)
        if opponent.key != (you := self.referee.person.seat).key:
            options = options._replace(you=you, opponent=opponent)  # As the new-game sheet does.
        self.referee.change_options(
            options._replace(variant=variant, first=self.rng.choice(list(First)))
        )

    def do_hand_over(self):
        self.referee.people.refresh()
        self.referee.choose_person(self.rng.choice(self.referee.people.all))

    def do_change_people(self):
        people, name = self.referee.people, self.rng.choice(["Mia", "Leo", "Ann", "Bob"])
        person = self.rng.choice(people.all)
        changes = (people.add, name), (people.rename, person, name), (people.remove, person)
        change, *arguments = self.rng.choice(changes[:2] * 2 + changes[2:])
        change(*arguments)
        self.referee.follow_people()

    def do_relaunch(self):
        self.referee.library.close()
        self.referee = self.launch(self.referee.settings)
        self.do_study()

    def do_open(self):
        referee, game_id = self.referee, self.any_stored()
        found = referee.game if game_id == referee.game.ref.id else referee.open_stored(game_id)
        if isinstance(found, PlayedGame) and found.turn and found.is_open_to(referee.person.id):
            referee.play_on(found)
        else:
            self.editor = editor_of(referee, found)

    def do_paste(self):
        study, _ = self.referee.open_file(study_of(self.referee.game.written))
        self.editor = editor_of(self.referee, study)

    def do_study(self):
        self.editor = editor_of(self.referee)

    def do_edit(self):
        editor = self.editor
        for _ in range(4):
            editor.step(self.rng.randint(-3, 2))
            had = work_in(editor.document)
            self.rng.choice(
                [
                    lambda: editor.try_move(self.rng.randrange(9)),
                    lambda: editor.annotate(editor.cursor.path, comment=str(self.rng.random())),
                    lambda: editor.draw(self.rng.randrange(9), Shape.LABEL, str(self.rng.random())),
                    self.edit_details,
                    self.correct_study,
                    editor.make_main_line,
                    editor.delete_variation,
                    editor.undo,
                    editor.redo,
                ]
            )()
            self.taken_away |= had - work_in(editor.document)

    def edit_details(self):
        document = self.editor.document
        record = document.record.with_details({"Event": str(self.rng.random())})
        self.editor.replace_document(replace(document, record=record, listed=True))

    def correct_study(self):
        if isinstance(study := self.editor.document, Study):
            start = study.record.variant.set_up(1 << self.rng.randrange(3), 0, Mark.X)
            self.editor.replace_document(study.with_start(start))

    def do_set_up(self):
        start = find_variant("gomoku").set_up(1 << self.rng.randrange(225), 0, Mark.X)
        self.referee.keep(study := Study(GameRecord.replay(start), listed=True))
        self.editor = editor_of(self.referee, study)

    def do_play_from_here(self):
        self.referee.play_from(self.editor.cursor.record)

    def do_delete(self):
        self.referee.delete([game_id := self.any_stored()])
        self.do_study()
        return [game_id]


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 30))]
)
def test_no_work_is_lost_and_no_finished_game_changes_doubles_or_changes_owner(
    seed, make_referee, monkeypatch
):
    time = [0.0]
    monkeypatch.setattr("tictactoe.referee.awake_seconds", lambda: time[0])
    rng, library = Random(seed), make_referee().library
    watcher, known, work = library.database, {}, {}
    copies = [Copy(make_referee, rng, time) for _ in range(2)]
    deeds = [name for name in vars(Copy) if name.startswith("do_")]
    deeds += ["do_move"] * 8 + ["do_edit", "do_undo", "do_relaunch"] * 2
    before, ever = {}, set()
    for step in range(400):
        copy, deed, excused = rng.choice(copies), rng.choice(deeds), []
        in_play, shown = copy.referee.game.ref, work_in(copy.editor.document)
        copy.taken_away = set()
        with contextlib.suppress(TicTacToeError):
            excused = getattr(copy, deed)() or []
        if deed not in ("do_edit", "do_open", "do_paste") and copy.editor.document.ref is in_play:
            copy.do_study()  # As Study does, whenever it is entered from Play.
        now = {
            row[0]: tuple(row) for row in watcher.run(lambda db: db.execute(FINISHED).fetchall())
        }
        for game_id, row in before.items():
            assert now.get(game_id) == row or {game_id, row[1]} & set(excused), (step, deed)
        scored = [row[1:] for row in now.values() if row[7]]
        assert len(set(scored)) == len(scored), (step, deed)
        earlier, work = work, work_by_game(library, known)
        kept = set().union(*work.values())
        owed = set().union(*(earlier[game_id] for game_id in earlier.keys() - set(excused)))
        assert owed - copy.taken_away <= kept, (step, deed)
        if deed in ("do_edit", "do_set_up"):
            assert work_in(copy.editor.document) - shown <= kept, (step, deed)
        assert copy.referee.game.is_open_to(copy.referee.person.id), (step, deed)
        game = copy.referee.game
        assert bool(game.opening) == bool(game.options.opening_rule), (step, deed)
        assert all("Another copy" in str(n) for n in copy.referee.autosave.take_notices())
        before, ever = now, ever | now.keys()
    assert len(ever) > 10
    records = [library.open(game_id).record for game_id in library.find(Filter())]
    for record in records:
        assert record.tree.legal_from(record.start).size == record.tree.size
    start = find_variant("classic").start()
    begun = [r for r in records if r.start == start and r.moves and not r.tag(COPY_TAG)]
    assert sum(each.games for each in library.continuations(start, Filter())) == len(begun)

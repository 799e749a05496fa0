"""Driving a referee by the names of cells."""

from tictactoe.game.study import Editor
from tictactoe.storage.search import Filter

X_WINS = "a1 b1 a2 b2 a3"
O_WINS = "a1 b1 a2 b2 c3 b3"


def cells(referee, moves):
    return tuple(map(referee.game.record.variant.grid.parse, moves.split()))


def play(referee, moves):
    """Both sides' moves, the computer's too."""
    for cell in cells(referee, moves):
        referee.answer(cell)


def editor_of(referee, document=None):
    return Editor(document or referee.game, referee.keep)


def try_out(editor, ply, moves):
    """A variation after `ply` moves of the game."""
    editor.go(editor.record.moves[:ply])
    for name in moves.split():
        editor.try_move(editor.record.variant.grid.parse(name))
    return editor


def moves_of(referee):
    return " ".join(referee.game.record.variant.grid.names(referee.game.record.moves))


def counted(referee, person=None):
    tallies = referee.library.tallies((person or referee.person).id)
    return [(t.wins, t.assisted_wins, t.draws, t.losses) for t in tallies]


def stored(referee):
    return sorted(entry.moves for entry in entries(referee))


def entries(referee, **wanted):
    return referee.library.entries(referee.library.find(Filter(**wanted)))


def against(referee, opponent, **options):
    """As the sheet for a new game does."""
    referee.change_options(referee.options._replace(opponent=opponent, **options))

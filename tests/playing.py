"""Driving a referee by the names of cells."""

X_WINS = "a1 b1 a2 b2 a3"
O_WINS = "a1 b1 a2 b2 c3 b3"


def cells(referee, moves):
    return tuple(map(referee.record.variant.grid.parse, moves.split()))


def play(referee, moves):
    """Both sides' moves, the computer's too."""
    for cell in cells(referee, moves):
        (referee.play_computer if referee.record.computer_to_move else referee.play)(cell)


def try_out(referee, ply, moves):
    """A variation after `ply` moves of the game."""
    referee.study.go_to_move(ply)
    for cell in cells(referee, moves):
        referee.study.try_move(cell)


def moves_of(referee):
    return " ".join(referee.record.variant.grid.names(referee.record.moves))


def counted(referee):
    return [(t.wins, t.assisted_wins, t.draws, t.losses) for t in referee.library.tallies()]


def stored(referee):
    return sorted(entry.moves for entry in referee.library.entries(None, 10_000))


def resume(referee):
    if last := referee.autosave.resume():
        referee.resume(last)
    return referee

"""The move to try in a lost position. To a search all are alike, but people block."""

from tictactoe.engine.evaluation import appeal
from tictactoe.engine.results import Analysis
from tictactoe.rules import Cell, Position, cells_in

_MOST_TRIES = 12


def last_stand(position: Position, analysis: Analysis) -> Cell:
    """Distances that are only upper bounds say little, so there the eye draws up a short list."""
    me, grid = position.to_move, position.variant.grid
    plies = {grid.parse(name): value.plies or 0 for name, value in analysis.moves.items()}
    weights = appeal(position, watchful=True)
    threats = () if position.variant.lines_lose else position.threats(me.other)
    blocks = {threat.cell for threat in threats if threat.ends_game} or position.forks(me.other)
    tries = sorted(plies, key=lambda cell: (cell not in blocks, -weights[cell], cell))
    if analysis.exact_plies or position.regions() or position.variant.lines_lose:
        return max(tries, key=plies.__getitem__)

    # Each threat that defends nothing puts the end off by two plies, and gains less than that.
    gaps = (line & position.free() for line in position.open_lines(me))
    paired = {cell for gap in gaps if gap.bit_count() == 2 for cell in cells_in(gap)}
    delays = [cell for cell in paired if cell in plies and cell not in blocks]
    delays = [cell for cell in delays if position.after(cell).threats(me)]
    padding = 2 * len(delays) + 1
    return max(tries[:_MOST_TRIES], key=lambda cell: plies[cell] - padding * (cell in delays))

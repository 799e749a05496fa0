"""A position as text. Colour only repeats what the characters already say."""

from tictactoe.phrases import tr
from tictactoe.rules import Cell, Mark, Position

_COLOURS = {Mark.X: "\x1b[1;34m", Mark.O: "\x1b[1;31m"}
_RESET = "\x1b[0m"


def draw(position: Position, last_move: Cell | None, colour: bool) -> str:
    """Cell names label the left and bottom; `row col` numbers label the right and top."""
    grid = position.variant.grid
    corners = [grid.locate(region.cells[0]) for region in position.regions()] or [(0, 0)]
    first_columns, first_rows = ({corner[axis] for corner in corners} for axis in (0, 1))

    def across(items: list[str], divider: str) -> str:
        parts = [(divider if i in first_columns else "") + item for i, item in enumerate(items)]
        return "".join(parts) + divider

    columns = range(grid.width)
    rule = "   " + across(["---"] * grid.width, "+")
    lines = ["   " + across([f"{column:>2} " for column in columns], " ") + "col"]
    for row in range(grid.height):
        if row in first_rows:
            lines.append(rule)
        cells = [_cell(position, grid.cell(column, row), last_move, colour) for column in columns]
        lines.append(f"{grid.row_label(row):>2} {across(cells, '|')} row {row}")
    lines += [rule, "   " + across([f" {grid.column_label(c)} " for c in columns], " ").rstrip()]
    if position.regions() and not position.outcome:
        lines.append(tr("Play on a _ cell. Small letters fill a board that has been won."))
    if position.fading():
        lines.append(tr("A small letter is the mark that vanishes next."))
    if position.forbidden():
        lines.append(tr("A ! cell is forbidden to the side to move."))
    return "\n".join(lines)


def _cell(position: Position, cell: Cell, last_move: Cell | None, colour: bool) -> str:
    mark = position.mark_at(cell)
    symbol = "." if not mark else mark.value if cell in position.fading() else mark.name
    if cell in position.forbidden():
        symbol = "!"
    for region in position.regions():
        if cell in region.cells and region.owner:
            mark, symbol = region.owner, region.owner.value
        elif cell in region.cells and region.playable and not mark:
            symbol = "_"
    if mark and colour:
        symbol = f"{_COLOURS[mark]}{symbol}{_RESET}"
    if position.outcome and any(cell in line for line in position.outcome.lines):
        return f"*{symbol}*"
    return f"[{symbol}]" if cell == last_move else f" {symbol} "

"""Tables, for a terminal and for a notebook. The first row is the heading."""

from collections.abc import Sequence

Table = Sequence[Sequence[str | float]]


def as_text(table: Table) -> str:
    return "\n".join(line.rstrip() for line in _tabulated(table, "plain").split("\n"))


def as_html(table: Table) -> str:
    return _tabulated(table, "html")


def _tabulated(table: Table, style: str) -> str:
    import tabulate  # It would slow every launch.

    # A name such as 007 stays text.
    columns = zip(*table, strict=True)
    sides = ["left" if all(isinstance(value, str) for value in c) else "right" for c in columns]
    cells = [[value if isinstance(value, str) else f"{value:g}" for value in row] for row in table]
    rows = cells if style == "plain" else cells[1:]
    heads = () if style == "plain" else cells[0]
    return str(tabulate.tabulate(rows, heads, style, disable_numparse=True, colalign=sides))

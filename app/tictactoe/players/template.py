"""The files that "New bot…" and "New minimax…" write."""

from pathlib import Path

from tictactoe import paths
from tictactoe.errors import RecordError
from tictactoe.text import Text, printable


def write_template(path: Path, overwrite: bool = False, name: str = "template") -> None:
    """`overwrite` is for when the user has been asked, as a file dialog does."""
    source = paths.bundled("resources", f"bots/{name}.py").read_bytes()
    try:
        if path.suffix.lower() != ".py":
            raise RecordError(Text("A bot's name must end in .py."))
        _write(path, source, overwrite)
    except RecordError as error:
        raise error.reworded(
            Text("Cannot save {file}: {cause}", file=printable(str(path)), cause=error.text)
        ) from None


def _write(path: Path, source: bytes, overwrite: bool) -> None:
    try:
        with path.open("wb" if overwrite else "xb") as file:
            file.write(source)
    except FileExistsError:
        raise RecordError(Text("There is a file of that name already.")) from None
    except OSError as error:
        raise RecordError(Text("The system says: {message}.", message=error.strerror)) from None

# PyInstaller's recipe: four small programs that share one folder of libraries.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent.parent))
from tools.bundle import contents, entry, licences

found = Analysis(
    [entry.__file__],
    pathex=[str(contents.PACKAGE.parent)],
    datas=[*contents.data(), *contents.machine_code(Path(workpath))],
    hiddenimports=list(contents.modules()),
    excludes=list(contents.LEFT_OUT),
    # The machine code is named after the kernels' source files.
    module_collection_mode={"tictactoe.engine.kernels": "py"},
    # Or each program would hold a copy of every module.
    noarchive=True,
)
if sys.platform == "linux":
    found.exclude_system_libraries(list_of_exceptions=contents.SYSTEM_LIBRARIES)
files = [
    (place, source, kind)
    for place, source, kind in (*found.binaries, *found.datas)
    if contents.is_used(place)
]
licences.gather(files, Path(workpath).parent / "licences")


def program(name, *options, console=True):
    return EXE(
        PYZ(found.pure),
        found.scripts,
        [(option, None, "OPTION") for option in options],
        name=name,
        console=console,
        icon=str(Path(workpath).parent / "app.ico") if sys.platform == "win32" else None,
        exclude_binaries=True,
        upx=False,
    )


COLLECT(
    program("tictactoe"),
    program("tictactoe-gui", console=False),
    program("pbrain-tictactoe"),
    program(entry.PYTHON, "u", "hash_seed=0"),
    files,
    name="tictactoe",
    upx=False,
)

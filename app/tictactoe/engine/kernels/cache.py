"""Compiles the kernels once, in a child process, and keeps them in the user's cache folder.

A child, because compiling holds the interpreter for many seconds and cannot be interrupted.
It works in a folder of its own and renames that into place. It ends when its parent does, and a
lock lets only one run at a time, while other copies of the app wait for its work.
Loading damaged machine code would crash, so each folder carries a checksum of its contents.
"""

import atexit
import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from importlib import import_module
from pathlib import Path

import numba
from llvmlite import binding
from numba.core.codegen import get_host_cpu_features

from tictactoe import paths
from tictactoe.engine.kernels import jit
from tictactoe.engine.limit import Limit
from tictactoe.errors import EngineError
from tictactoe.process_group import ProcessGroup
from tictactoe.text import Text

_KERNEL_MODULES = ("rows.search", "rows.proof", "rows.threes", "ultimate.search")
SCRATCH = "compiling-"
_CHECKSUM = "checksum"
_TEMPORARY = "tictactoe-kernels-"
_POLL_SECONDS = 0.01
_UNUSED_SECONDS = 30 * 24 * 3600

_lock, _loading = threading.Lock(), threading.Lock()
_folder: Path | None = None
_compilation: "_Compilation | None" = None
_loaded = False


def load(limit: Limit) -> None:
    """Make every kernel ready to call."""
    if not _loaded:
        _load_from(prepare(limit))


def is_ready() -> bool:
    """Load the kernels if they have been compiled. Otherwise begin that, and do not wait."""
    found = _folder_or_compilation()
    if isinstance(found, _Compilation) and found.running:
        return False
    load(Limit())
    return True


def prepare(limit: Limit) -> Path:
    """The folder of compiled kernels. Cancelling stops the wait, but not the compiling."""
    global _folder, _compilation
    found = _folder_or_compilation()
    if isinstance(found, Path):
        return found
    try:
        _folder = found.wait(limit)
    except EngineError:
        _compilation = None
        raise
    return _folder


def _folder_or_compilation() -> "Path | _Compilation":
    global _folder, _compilation
    with _lock:
        if found := _folder or _compilation:
            return found
        target = paths.kernel_cache() / fingerprint()
        if is_intact(target):
            _folder = _usable(target)
            return _folder
        _compilation = _Compilation(target)
        return _compilation


def _load_from(folder: Path) -> None:
    global _loaded
    with _loading:
        jit.build(folder)
        _loaded = True


def import_kernels() -> None:
    for module in _KERNEL_MODULES:
        import_module(f"{__package__}.{module}")


def fingerprint() -> str:
    """Changes with anything that the machine code depends on, and with nothing else."""
    import_kernels()
    # Numba keys each file on the processor too, and on a miss it compiles in this process.
    processor = [binding.get_host_cpu_name(), get_host_cpu_features()]
    overrides = [numba.config.CPU_NAME, numba.config.CPU_FEATURES]
    facts = [sys.version, numba.__version__, processor, overrides]
    return hashlib.sha256(b"".join([repr(facts).encode(), *jit.ingredients()])).hexdigest()[:16]


def is_intact(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def publish(scratch: Path, target: Path) -> None:
    """Move freshly compiled kernels into place, unless another copy was quicker."""
    (scratch / _CHECKSUM).write_bytes(_checksum(scratch))
    if target.exists() and not is_intact(target):
        shutil.rmtree(target, ignore_errors=True)
    with contextlib.suppress(OSError):
        scratch.rename(target)
    with contextlib.suppress(OSError):
        for other in target.parent.iterdir():
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other, ignore_errors=True)


def _usable(folder: Path) -> Path:
    """Numba will not even read from a folder that it cannot write to."""
    if all(os.access(inner, os.W_OK) for inner in folder.iterdir() if inner.is_dir()):
        with contextlib.suppress(OSError):
            os.utime(folder)  # Marks it as in use.
        return folder
    copy = _temporary_folder()
    for file in folder.glob("*/*.nb?"):
        (copy / file.parent.name).mkdir(exist_ok=True)
        shutil.copyfile(file, copy / file.relative_to(folder))
    return copy


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for file in sorted(folder.rglob("*.nb?")):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest().encode()


class _Compilation:
    """Waits for its turn, and then runs the child, which prints a fraction after each kernel."""

    def __init__(self, target: Path) -> None:
        self._target = target
        self._fraction = 0.0
        self._last_words = ""
        self._made: Path | None = None
        self._group: ProcessGroup | None = None
        self._thread = threading.Thread(target=self._run, name="compiling", daemon=True)
        self._thread.start()
        atexit.register(self._clean_up)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def wait(self, limit: Limit) -> Path:
        reported = None
        while self.running:
            limit.stop.check()
            if limit.on_compile and reported != self._fraction:
                reported = self._fraction
                limit.on_compile(reported)
            time.sleep(_POLL_SECONDS)
        if not self._made:
            cause = self._last_words
            raise EngineError(Text("The engine could not be compiled: {cause}", cause=cause))
        if limit.on_compile:
            limit.on_compile(1.0)
        return self._made

    def _run(self) -> None:
        try:
            with contextlib.ExitStack() as stack:
                target = self._take_turn(stack)
                if not is_intact(target):
                    self._compile(target)
            if is_intact(target):
                # Here, so that a brain need not load them on the clock.
                _load_from(target)
                self._made = target
        except OSError as error:
            self._last_words = str(error)

    def _take_turn(self, stack: contextlib.ExitStack) -> Path:
        """Returns where the kernels are to go."""
        from filelock import FileLock

        cache = self._target.parent
        try:
            cache.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=cache).close()
            stack.enter_context(FileLock(cache.with_suffix(".lock")))
        except OSError:
            # With no cache to write to, the kernels last for this run only.
            return _temporary_folder() / self._target.name
        # Also before compiling, for what a killed copy of the app has left.
        _remove_scratch(cache)
        stack.callback(_remove_scratch, cache)
        return self._target

    def _compile(self, target: Path) -> None:
        self._group = group = ProcessGroup()
        try:
            with group.start(
                [sys.executable, "-P", "-m", f"{__package__}.compile", str(target)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            ) as child:
                for line in child.stdout or ():
                    try:
                        self._fraction = float(line)
                    except ValueError:
                        self._last_words = line.decode(errors="replace").strip() or self._last_words
        finally:
            group.kill()
        self._last_words = self._last_words or str(child.returncode)

    def _clean_up(self) -> None:
        if self._group:
            self._group.kill()
            self._thread.join()


def _remove_scratch(cache: Path) -> None:
    for folder in cache.glob(f"{SCRATCH}*"):
        shutil.rmtree(folder, ignore_errors=True)


def _temporary_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix=_TEMPORARY))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder

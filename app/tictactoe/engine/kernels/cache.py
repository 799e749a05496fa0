"""Compiles the kernels once, in a child process, and keeps them in the user's cache folder.

A child, because compiling holds the interpreter for many seconds and cannot be interrupted.
It works in a folder of its own and renames that into place, so that two copies never clash.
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

from tictactoe import paths
from tictactoe.engine.budget import Budget
from tictactoe.engine.kernels import jit
from tictactoe.errors import EngineError
from tictactoe.text import Text

_KERNEL_MODULES = ("rows.search", "rows.proof", "ultimate.search")
_CHECKSUM = "checksum"
_TEMPORARY = "tictactoe-kernels-"
_POLL_SECONDS = 0.01
_UNUSED_SECONDS = 30 * 24 * 3600

_lock = threading.Lock()
_folder: Path | None = None
_compilation: "_Compilation | None" = None


def load(budget: Budget) -> None:
    """Make every kernel ready to call."""
    folder = prepare(budget)
    with _lock:
        jit.build(folder)


def prepare(budget: Budget) -> Path:
    """The folder of compiled kernels. Cancelling stops the wait, but not the compiling."""
    global _folder, _compilation
    with _lock:
        if _folder is None and _compilation is None:
            target = paths.kernel_cache() / fingerprint()
            if is_intact(target):
                _folder = _usable(target)
            else:
                _compilation = _Compilation(target)
        if _folder is not None:
            return _folder
        compilation = _compilation
    assert compilation
    try:
        _folder = compilation.wait(budget)
    except EngineError:
        _compilation = None
        raise
    return _folder


def import_kernels() -> None:
    for module in _KERNEL_MODULES:
        import_module(f"{__package__}.{module}")


def fingerprint() -> str:
    """Changes with anything that the machine code depends on, and with nothing else."""
    import_kernels()
    facts = [sys.version, numba.__version__, binding.get_host_cpu_name()]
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
    copy = Path(tempfile.mkdtemp(prefix=_TEMPORARY))
    atexit.register(shutil.rmtree, copy, ignore_errors=True)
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
    """The child process, which prints a fraction after each kernel."""

    def __init__(self, target: Path) -> None:
        self._target = target
        self._fraction = 0.0
        self._last_words = ""
        try:
            self._scratch = _scratch_folder(target.parent)
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.compile", self._scratch, target],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise _failure(str(error)) from error
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        atexit.register(self._clean_up)

    def wait(self, budget: Budget) -> Path:
        reported = None
        while self._listener.is_alive():
            budget.check()
            if budget.compiling and reported != self._fraction:
                reported = self._fraction
                budget.compiling(reported)
            time.sleep(_POLL_SECONDS)
        for folder in (self._target, self._scratch):
            if is_intact(folder):
                if budget.compiling:
                    budget.compiling(1.0)
                return folder
        raise _failure(self._last_words or str(self._child.returncode))

    def _listen(self) -> None:
        with self._child:
            for line in self._child.stdout or ():
                try:
                    self._fraction = float(line)
                except ValueError:
                    self._last_words = line.strip() or self._last_words

    def _clean_up(self) -> None:
        self._child.kill()
        self._listener.join()
        shutil.rmtree(self._scratch, ignore_errors=True)


def _scratch_folder(cache: Path) -> Path:
    try:
        cache.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix="compiling-", dir=cache))
    except OSError:
        # With no cache to write to, the kernels last for this run only.
        return Path(tempfile.mkdtemp(prefix=_TEMPORARY))


def _failure(cause: str) -> EngineError:
    return EngineError(Text("The engine could not be compiled: {cause}", cause=cause))

"""A child process that ends with this one, however this one ends.

The child's own children end too, unless they detach themselves from the group.
"""

import subprocess
import sys
from collections.abc import Sequence
from typing import Any

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE
    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    class ProcessGroup:
        """A job object. Windows ends its processes when the only handle, ours, closes."""

        def __init__(self) -> None:
            self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            size = ctypes.sizeof(limits)
            if not _kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size
            ):
                raise ctypes.WinError(ctypes.get_last_error())

        def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
            # A child would inherit a bundle's folder of DLLs, and load those in place of its own.
            bundle = getattr(sys, "_MEIPASS", None)
            if bundle:
                _kernel.SetDllDirectoryW(None)
            try:
                process = subprocess.Popen(
                    command, creationflags=subprocess.CREATE_NO_WINDOW, **options
                )
            finally:
                if bundle:
                    _kernel.SetDllDirectoryW(bundle)
            _kernel.AssignProcessToJobObject(self._job, wintypes.HANDLE(process._handle))  # type: ignore[attr-defined]
            return process

        def kill(self) -> None:
            job, self._job = self._job, wintypes.HANDLE()
            _kernel.CloseHandle(job)

else:
    # The child is also killed by its number, in case it has left for a group of its own.
    _WATCH = """
        trap '' HUP INT TERM
        read child && { read nothing; kill -s KILL -- "-$child" "$child"; }
        kill -s KILL 0
    """

    class ProcessGroup:
        """A process group, led by a shell that kills it when a pipe from us closes.

        The child cannot watch that pipe itself: it may be stuck, or somebody else's program.
        """

        def __init__(self) -> None:
            self._leader = subprocess.Popen(
                ["/bin/sh", "-c", _WATCH],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )

        def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
            process = subprocess.Popen(command, process_group=self._leader.pid, **options)
            assert self._leader.stdin
            self._leader.stdin.write(b"%d\n" % process.pid)
            return process

        def kill(self) -> None:
            with self._leader:
                pass  # Leaving closes the pipe, and waits for the shell to have done its job.

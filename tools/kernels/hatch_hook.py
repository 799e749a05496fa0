"""Hatch runs this when it builds a wheel, so that the wheel carries the compiled kernels."""

import platform
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "app"))]
        from tools.kernels import compiler

        files = compiler.build()
        build_data["artifacts"] += [file.relative_to(self.root).as_posix() for file in files]
        # The machine code knows nothing of Python, so it suits every version.
        system = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        system = system.replace("universal2", platform.machine())
        build_data["pure_python"], build_data["tag"] = False, f"py3-none-{system}"

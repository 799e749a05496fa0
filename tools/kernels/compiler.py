"""Compiles the kernels with Numba: python -m tools.kernels.compiler.

It writes an object file for each kind of processor, unless those of this source are there.
"""

import gc
import os
import platform
import sys
from functools import cache
from pathlib import Path
from typing import Any

from tictactoe.engine.kernels import intrinsics, machine_code
from tictactoe.engine.kernels.machine_code import BASELINE, WITH_AVX2

IS_X86 = platform.machine().lower() in ("x86_64", "amd64")
PROCESSORS = {WITH_AVX2: "x86-64-v3", BASELINE: "x86-64"} if IS_X86 else {BASELINE: "generic"}
"""Our name for each, and LLVM's."""


@cache
def under_numba() -> dict[Any, Any]:
    """Each kernel's Numba dispatcher. Afterwards any code that Numba compiles can call kernels."""
    import numba
    from numba.core.registry import cpu_target

    from tools.kernels import intrinsics as instructions

    machine_code.object_file(BASELINE)  # It imports every kernel.
    for name, declared in vars(intrinsics).items():
        if isinstance(declared, intrinsics.Intrinsic):
            cpu_target.typing_context.refresh()
            kind = cpu_target.typing_context.resolve_value_type(getattr(instructions, name))
            vars(declared)["_numba_type_"] = kind
    simple: dict[object, Any] = {int: numba.int64, bool: numba.boolean, None: numba.void}
    simple[tuple[int, int]] = numba.types.UniTuple(numba.int64, 2)
    dispatchers = {}
    for kernel in machine_code.KERNELS:
        dispatcher = dispatchers[kernel] = numba.njit(
            kernel.__wrapped__,
            forceinline=kernel.inline,
            nogil=True,
            error_model="numpy",
            no_cfunc_wrapper=True,
            no_cpython_wrapper=True,
        )
        kernel._numba_type_ = numba.typeof(dispatcher)
        *arguments, returned = (
            simple.get(hint) or numba.from_dtype(hint.layout)
            for hint in kernel.__annotations__.values()
        )
        dispatcher.compile(returned(*arguments))
        dispatcher.disable_compile()
    return dispatchers


def _linked() -> str:
    """One LLVM module, which shows each kernel under its `symbol`, and nothing else."""
    from llvmlite import binding

    whole, symbols = None, {}
    for kernel, dispatcher in under_numba().items():
        [(signature, compiled)] = dispatcher.overloads.items()
        symbols[compiled.fndesc.mangled_name] = machine_code.symbol(kernel)
        module = binding.parse_assembly(dispatcher.inspect_llvm(signature))
        if whole:
            whole.link_in(module)
        else:
            whole = module
    assert whole
    for value in (*whole.functions, *whole.global_variables):
        if value.name in symbols:
            value.linkage, value.name = "external", symbols[value.name]
        elif not value.is_declaration:
            value.linkage = "internal"
    return str(whole)


def _machine_code(assembly: str, processor: str) -> bytes:
    from llvmlite import binding

    # llvmlite loads ELF on Windows, as Numba has it do.
    triple = binding.get_process_triple() + ("-elf" if sys.platform == "win32" else "")
    machine = binding.Target.from_triple(triple).create_target_machine(
        cpu=processor, opt=3, reloc="pic", codemodel="small"
    )
    module, passes = binding.parse_assembly(assembly), binding.create_new_module_pass_manager()
    passes.add_global_dead_code_eliminate_pass()
    tuning = binding.create_pipeline_tuning_options()
    passes.run(module, binding.create_pass_builder(machine, tuning))
    return bytes(machine.emit_object(module))


def build() -> list[Path]:
    files = {machine_code.object_file(name): llvm for name, llvm in PROCESSORS.items()}
    tools_changed = max(file.stat().st_mtime for file in Path(__file__).parent.glob("*.py"))
    if not all(file.exists() and file.stat().st_mtime >= tools_changed for file in files):
        print("Compiling the engine for the big games. It takes about half a minute.", flush=True)
        # Numba optimises for the best of them, whatever this machine is.
        os.environ |= {"NUMBA_CPU_NAME": next(iter(files.values())), "NUMBA_CPU_FEATURES": ""}
        # Numba makes millions of objects that last, and the collector would go through them often.
        gc.set_threshold(100_000)
        assembly = _linked()
        machine_code.FOLDER.mkdir(exist_ok=True)
        for stale in machine_code.FOLDER.glob(f"{sys.platform}-*"):
            stale.unlink()
        for file, processor in files.items():
            unfinished = file.with_suffix(".unfinished")
            unfinished.write_bytes(_machine_code(assembly, processor))
            unfinished.replace(file)
    return list(files)


if __name__ == "__main__":
    build()

"""python -m tests.benchmarks QUICK|LONG [MODULE[.FUNCTION]...]: prints a table of figures.

Each module lists its QUICK benchmarks, which guard what has been reached, and its LONG ones, which
take minutes or hours and may have goals that are still ahead. A missed target fails the run.
"""

import sys
from importlib import import_module

from tests.isolation import isolated_home

MODULES = """window solving five library reading bots coach puzzles
    database review levels ultimate strength club"""


def main(kind, *names):
    verdicts = []
    print("| Work | Measured | Target |\n| --- | --- | --- |")
    for name in names or MODULES.split():
        module_name, _, function = name.partition(".")
        module = import_module(f"tests.benchmarks.{module_name}")
        for benchmark in [getattr(module, function)] if function else getattr(module, kind, []):
            for work, measured, target, met in benchmark():
                verdicts.append(met)
                print(f"| {work} | {measured} | {target}{' MISSED' * (met is False)} |", flush=True)
    print(f"\nMissed: {verdicts.count(False)}. Not measured: {verdicts.count(None)}.")
    return False in verdicts or True not in verdicts


if __name__ == "__main__":
    with isolated_home():
        sys.exit(main(*sys.argv[1:]))

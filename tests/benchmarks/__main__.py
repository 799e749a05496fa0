"""python -m tests.benchmarks MODULE[.FUNCTION]...: prints a table, and fails on a missed target."""

import sys
from importlib import import_module

from tests.isolation import isolated_home


def main(names):
    missed = 0
    print("| Work | Measured | Target |\n| --- | --- | --- |")
    for name in names:
        module_name, _, function = name.partition(".")
        module = import_module(f"tests.benchmarks.{module_name}")
        for benchmark in [getattr(module, function)] if function else module.BENCHMARKS:
            for work, measured, target, met in benchmark():
                missed += not met
                print(f"| {work} | {measured} | {target}{'' if met else ' MISSED'} |", flush=True)
    return bool(missed)


if __name__ == "__main__":
    with isolated_home():
        sys.exit(main(sys.argv[1:]))

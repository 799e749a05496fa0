"""A module that is imported when it is first used. `importlib.util.LazyLoader` would do, but before
Python 3.12 two threads can see it half loaded."""

from importlib import import_module


class OnDemand:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> object:
        return getattr(import_module(self._name), attribute)

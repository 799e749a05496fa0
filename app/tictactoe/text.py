"""Sentences that any layer can write now and the front ends translate later."""

import re
from collections.abc import Callable
from unicodedata import normalize

_QUOTE_LIMIT = 40
_ACCENTS = re.compile("[\u0300-\u036f]")
# Bidirectional overrides can make a name read as something else.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u2028\u2029")


class Text:
    """An English template and its values. `str()` gives English; `phrases.say` translates."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        values = {
            key: value.render(translate) if isinstance(value, Text) else value
            for key, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


def printable(text: str) -> str:
    """Somebody else's text on one line, with nothing that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(" " if c in "\t\r\n" else "\ufffd" if _is_control(c) else c for c in text)


def plain(text: str) -> str:
    """With full-width and other fancy forms as plain characters.

    Each is taken alone, since normalising a long run of combining marks takes quadratic time.
    """
    return (
        text
        if text.isascii()
        else text.translate({ord(c): normalize("NFKC", c) for c in set(text)})
    )


def excerpt(text: str) -> str:
    """Somebody else's text, short enough to quote in a message."""
    return printable(text if len(text) <= _QUOTE_LIMIT else text[:_QUOTE_LIMIT] + "...")


def _is_control(character: str) -> bool:
    code = ord(character)
    return code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or character in _REORDERING


def folded(text: str) -> str:
    """For searching: in small letters, and without accents."""
    if not text.isascii():
        parts = {ord(c): normalize("NFKD", c) for c in set(text)}
        text = text.translate({code: _ACCENTS.sub("", part) for code, part in parts.items()})
    return text.casefold()

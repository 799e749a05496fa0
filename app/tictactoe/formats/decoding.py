"""Bytes to text: UTF-8, or the encoding that an SGF file declares, or else chardet's guess."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from tictactoe.formats.parsed import no_game
from tictactoe.text import Text

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_GUESSES = ("gb18030", "cp932", "cp1251", "cp1252")
"""Two names are often all there is to go by, and each further rival garbles more Chinese ones."""
_DECLARATION = re.compile(
    rb"[^\[{(]*+\(.{0,2000}?(?<![A-Z])CA\s*+\[\s*+"
    rb"((?i:gb|big5|shift|sjis|euc|iso|latin|koi8|windows|cp)[\w-]{0,20})\s*+\]",
    re.DOTALL,
)
# Programs declare the standard, and then write their system's extension of it.
_EXTENSIONS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "shift_jis": "cp932"}
_NOT_ASCII = re.compile(rb"[\0\x80-\xff]")
_BINARY = re.compile(r"[\x00-\x06]")
_THREE_BYTES = re.compile("[^\0-\u07ff]")


class Decoded(NamedTuple):
    text: str
    guess: str = ""
    """The encoding's name, if it was guessed."""


def decode(data: bytes) -> Decoded:
    """The text of a file. Anything that is not text is refused."""
    encoding, guess = encoding_of(data)
    text = data.decode(encoding, "replace")
    if _BINARY.search(text):
        raise no_game()
    return Decoded(text.lstrip("\ufeff"), guess)


def encoding_of(data: bytes) -> tuple[str, str]:
    """The encoding, and its name for a note if it is only a guess."""
    declared = _declared(data)
    with suppress(UnicodeError):
        text = data.decode()
        # An editor may convert a file and leave its declaration. But a short Chinese name can
        # pass for UTF-8 by chance, so against that declaration it takes a character of 3 bytes.
        if "\0" not in text and (declared != "gb18030" or _THREE_BYTES.search(text)):
            return "utf-8", ""
    if declared:
        return declared, ""
    import chardet  # Few files need it, and it would slow every launch.

    # chardet reads only the beginning of what it is given.
    first = _NOT_ASCII.search(data)
    sample = data[first.start() // 1024 * 1024 :] if first else data
    found = chardet.detect(sample, include_encodings=_UNICODE + _GUESSES, compat_names=False)
    encoding = found["encoding"] or "utf-8"
    return encoding, "" if encoding in _UNICODE[1:] else encoding.upper()


def encoding_note(guess: str) -> tuple[Text, ...]:
    note = Text(
        "Its encoding was guessed to be {encoding}. If names or comments look wrong, "
        "save it as UTF-8.",
        encoding=guess,
    )
    return (note,) if guess else ()


def _declared(data: bytes) -> str | None:
    if not (found := _DECLARATION.match(data)):
        return None
    try:
        name = codecs.lookup(found[1].decode()).name
    except LookupError:
        return None
    return _EXTENSIONS.get(name, name)

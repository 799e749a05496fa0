"""Bytes to text: UTF-8, or the encoding that an SGF file declares, or else chardet's guess."""

import codecs
import locale
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tictactoe.formats.parsed import no_game
from tictactoe.text import Text

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_GUESSES = ("gb18030", "cp932", "cp1251", "cp1252", "cp1250", "cp1257")
_LOOK_LIKE_CHINESE = ("cp950", "cp949", "koi8-r")
"""Two names are often all there is to go by, so a reader of simplified Chinese is spared these."""
_DECLARATION = re.compile(
    rb"[^\[{(]*+\(.{0,2000}?(?<![A-Z])CA\s*+\[\s*+"
    rb"((?i:gb|big5|shift|sjis|euc|iso|latin|koi8|windows|cp|ks|ms)[\w-]{0,20})\s*+\]",
    re.DOTALL,
)
# Programs declare the standard, and then write their system's extension of it.
_EXTENSIONS = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "cp950", "shift_jis": "cp932"}
_EXTENSIONS["euc_kr"] = "cp949"
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_FOREIGN_WORDS = re.compile(rb"[A-Za-z]{0,20}+(?:[\x80-\xff].?[A-Za-z ]{0,20}+)++")
_SAMPLE_BYTES = 1 << 20
_BINARY = re.compile(r"[\x00-\x06]")
_THREE_BYTES = re.compile("[^\0-\u07ff]")


class Decoded(NamedTuple):
    text: str
    encoding: str = "utf-8"
    is_guess: bool = False


def decode(data: bytes) -> Decoded:
    """The text of a file. Anything that is not text is refused."""
    [decoded] = decode_parts([data])
    if _BINARY.search(decoded.text):
        raise no_game()
    return decoded


def decode_parts(parts: Sequence[bytes]) -> list[Decoded]:
    """Each by its own declaration. Those that have none share one guess."""
    known = list(map(_known_encoding, parts))
    unknown = b"".join(part for part, encoding in zip(parts, known, strict=True) if not encoding)
    guess = _guess(unknown) if unknown else ""
    return [
        Decoded(
            part.decode(encoding or guess, "replace").lstrip("\ufeff"),
            encoding or guess,
            is_guess=not encoding and guess not in _UNICODE[1:],
        )
        for part, encoding in zip(parts, known, strict=True)
    ]


def encoding_note(encoding: str) -> Text:
    return Text(
        "Its encoding was guessed to be {encoding}. If names or comments look wrong, "
        "save it as UTF-8.",
        encoding=encoding.upper(),
    )


def _known_encoding(data: bytes) -> str | None:
    declared, text = _declared(data), data.decode(errors="replace")
    spoilt = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - spoilt
    if "\0" in text or (declared and spoilt):
        return declared
    # An editor may convert a file and leave its declaration. But a short Chinese name can
    # pass for UTF-8 by chance, so against that declaration it takes a character of 3 bytes.
    if declared == "gb18030" and not _THREE_BYTES.search(text):
        return declared
    return "utf-8" if 2 * spoilt <= sound else None  # A cut character spoils only itself.


def _declared(data: bytes) -> str | None:
    if found := _DECLARATION.match(data):
        with suppress(LookupError):
            name = codecs.lookup(found[1].decode()).name
            return _EXTENSIONS.get(name, name)
    return None


def _guess(data: bytes) -> str:
    import chardet  # Few files need it, and it would slow every launch.

    if b"\0" not in data and (first := _NOT_ASCII.search(data)):
        # Long runs of ASCII would swamp the guess.
        start = max(0, first.start() - 20)
        data = b" ".join(_FOREIGN_WORDS.findall(data, start, start + _SAMPLE_BYTES))
    language = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    reads_chinese = language.startswith(("zh_CN", "zh_SG", "Chinese (Simplified)"))
    candidates = _UNICODE + _GUESSES + (() if reads_chinese else _LOOK_LIKE_CHINESE)
    found = chardet.detect(data, include_encodings=candidates, compat_names=False)
    return found["encoding"] or "utf-8"

"""Bytes to text, in the encodings that people's editors save."""

import codecs
import contextlib
import re

from tictactoe.records.record import no_game

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SGF_CHARSET = re.compile(rb"CA\[((?i:big5|s(?:hift)?.?jis|euc|iso-8859|windows|koi8)[\w-]{0,8})\]")
# Chinese comes as runs of high bytes; a Western accent or curly quote stands alone.
_LOOKS_CHINESE = re.compile(rb"[\x81-\xfe]{2}|[\x81-\xfe][0-9][\x81-\xfe][0-9]")
_BINARY = re.compile(r"[\x00-\x06]")


def decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        with contextlib.suppress(UnicodeError, LookupError):
            text = data.decode(encoding)
            if not _BINARY.search(text):
                return text.lstrip("\ufeff")
    raise no_game()


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        even, odd = data[::2].count(0), data[1::2].count(0)
        return ["utf-16-be" if even > odd else "utf-16-le"]
    declared = [name.decode() for name in _SGF_CHARSET.findall(data)[:1]]
    chinese = ["gb18030"] if _LOOKS_CHINESE.search(data) else []
    return ["utf-8", *declared, *chinese, "cp1252", "gb18030"]

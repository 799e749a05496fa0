"""Bytes to text, in the encodings that people's editors save."""

import codecs
import re
from itertools import islice
from typing import NamedTuple

from tictactoe.records.parsed import no_game

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_BINARY = re.compile(r"[\x00-\x06]")
_SGF = re.compile(rb"[^\[{(]*+\([^\[{]*+\[")
_DECLARATION = re.compile(rb"(?<![A-Z])CA\s{0,9}\[\s{0,9}([\w .:-]{1,30}?)\s{0,9}\]")
# Programs declare the standard, and then write their system's extension of it.
_EXTENSIONS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
}
_DOUBLE_BYTE = ("gb2312", "gbk", "gb18030", "big5", "cp950", "euc_kr", "cp949", "euc_jp")
_THREE_BYTES = re.compile("[^\0-\u07ff]")
# Python also has codecs that are no character sets, such as punycode.
_CHARACTER_SET = re.compile("utf-8$|gb|big5|shift_jis|euc|iso8859|koi8|mac|tis|cp(?:8[5-6]|9|125)")
_ALIASES = {"windows-31j": "cp932", "x-sjis": "cp932", "x-gbk": "gbk", "gb-2312": "gbk"}

_CANDIDATES = {
    "gb18030": "GB18030",
    "cp1252": "Windows-1252",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
    "big5": "Big5",
    "euc-jp": "EUC-JP",
    "cp1251": "Windows-1251",
    "koi8-r": "KOI8-R",
    "cp1250": "Windows-1250",
    "iso8859-2": "ISO 8859-2",
}
_EVERYDAY = {"gb18030": "gb2312", "cp932": "shift_jis", "cp949": "iso2022_kr"}
"""The part of each big encoding that ordinary text keeps to."""
_RARE_IN_BIG5 = b"\xc9"
_ODDS = {"cp1252": 2.0}
"""Most Latin names read plausibly in every Latin encoding, and this is the commonest."""
_SAMPLE_WORDS, _SAMPLE_LENGTH = 1000, 20_000
_FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,20}+[\x80-\xff](?:[0-9][\x80-\xff][0-9]|[@-\xff])*+")
_GAME_WORDS = re.compile(
    "[黑黒白][胜勝方棋]|和棋|棋[谱譜]|五子棋|[连連]珠|[흑백]승|오목|[Рр][эе]ндзю|[黑黒白][A-Oa-o][0-9]"
)
"""Words that no wrong encoding gives by chance."""

_HAN, _KANA = "\u4e00-\u9fff", "\u3041-\u30fa"
_CYRILLIC, _ACCENTED = "\u0400-\u04ff", "\xc0-\u017f"
_GARBLED = re.compile(
    rf"[\x80-\x9f\xa4-\xaa\xac-\xaf\xb1-\xb6\xb8-\xba\xbc-\xbe÷‚ƒ†‡‰\u02c0-\u02ff]"
    rf"|[\u2500-\u259f\ue000-\uf8ff\uff61-\uff9f]"  # Box drawing, private use, half-width kana.
    r"|(?<=[A-Za-zÀ-ſ])[«»¡¿°](?=[A-Za-zÀ-ſ])"
    rf"|[{_ACCENTED}]{{5}}|\b[À-ÞĀ-ſ]{{2}}\b|[a-zß-ÿа-я][À-ÞА-Я]|[ß-ÿ][A-Z]"
    rf"|[A-Za-z][{_CYRILLIC}]|[{_CYRILLIC}{_HAN}][a-z]{{2}}|[a-z]{{2}}[{_HAN}]|[{_CYRILLIC}][A-Za-z]"
)


class Decoded(NamedTuple):
    text: str
    guess: str = ""
    """The encoding's name, if nothing in the bytes made it certain."""


def decode(data: bytes) -> Decoded:
    """A byte order mark or a declaration is believed, unless the bytes belie it."""
    decoded = _decode(data)
    if decoded is None or _BINARY.search(decoded.text):
        raise no_game()
    return decoded._replace(text=decoded.text.lstrip("\ufeff"))


def _decode(data: bytes) -> Decoded | None:
    if marked := _marked_encoding(data):
        text = _attempt(data, marked)
        return None if text is None else Decoded(text)
    declared, as_utf8 = _declared_encoding(data), _attempt(data, "utf-8")
    # An editor may convert a file and leave its declaration. But two bytes of Chinese can pass
    # for UTF-8 by chance, so against such a declaration it takes a character of three.
    if as_utf8 is not None and (declared not in _DOUBLE_BYTE or _THREE_BYTES.search(as_utf8)):
        return Decoded(as_utf8)
    if declared:
        for encoding in (_EXTENSIONS.get(declared, declared), declared):
            if (text := _attempt(data, encoding)) is not None:
                return Decoded(text)
    return _repaired(data, declared or "utf-8") or _guessed(data)


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return None


def _declared_encoding(data: bytes) -> str | None:
    found = _SGF.match(data) and _DECLARATION.search(data)
    name = found[1].decode().lower() if found else ""
    try:
        encoding = codecs.lookup(_ALIASES.get(name, name)).name
    except LookupError:
        return None
    return encoding if _CHARACTER_SET.match(encoding) else None


def _repaired(data: bytes, encoding: str) -> Decoded | None:
    """The text, if no more than a few characters are broken, as when a comment was cut short."""
    text = data.decode(_EXTENSIONS.get(encoding, encoding), "replace")
    foreign = len(text) - len(text.encode("ascii", "ignore"))
    return Decoded(text, encoding.upper()) if text.count("\ufffd") * 10 <= foreign else None


def _guessed(data: bytes) -> Decoded | None:
    """Rule out the encodings that give rubbish, and let chardet choose among the rest.

    By itself it errs too often, when a pair of names is all that there is to go by.
    """
    words = islice(_FOREIGN_WORD.finditer(data), _SAMPLE_WORDS)
    sample = b" ".join(word[0] for word in words)
    texts = {name: text for name in _CANDIDATES if (text := _attempt(data, name))}
    samples = {name: sample.decode(name, "ignore")[:_SAMPLE_LENGTH] for name in texts}
    for name, text in samples.items():
        if _GAME_WORDS.search(text):
            return Decoded(texts[name])
    faults = {name: _faults(text, name) for name, text in samples.items()}
    likely = [name for name in faults if faults[name] == min(faults.values())]
    if not likely:
        return None
    choice = likely[0] if len({samples[name] for name in likely}) == 1 else _detect(sample, likely)
    return Decoded(texts[choice], _CANDIDATES[choice])


def _faults(text: str, encoding: str) -> int:
    """Rubbish counts double, and a character that is only rare counts once."""
    faults = 2 * len(_GARBLED.findall(text))
    if everyday := _EVERYDAY.get(encoding):
        faults += len(text) - len(text.encode(everyday, "ignore").decode(everyday))
    if encoding == "big5":
        faults += sum(character.encode(encoding) >= _RARE_IN_BIG5 for character in text)
    if encoding == "cp949":
        faults += len(re.findall(f"[{_HAN}]", text))
    if encoding == "euc-jp":
        faults += not re.search(f"[{_KANA}]", text)
    return faults


def _detect(sample: bytes, encodings: list[str]) -> str:
    import chardet

    found = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=encodings, no_match_encoding=encodings[0]
    )
    confidence = {_attempt(sample, f["encoding"] or "ascii"): f["confidence"] for f in found[::-1]}
    return max(
        encodings, key=lambda name: confidence.get(_attempt(sample, name), 0) * _ODDS.get(name, 1)
    )

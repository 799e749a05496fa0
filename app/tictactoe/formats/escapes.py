"""Any text between two delimiters, and back. What is written is safe to print in a terminal."""

import re

ESCAPED_COLON = "\N{MODIFIER LETTER COLON}"
_UNSAFE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
_NOT_REVIEW = re.compile(r"[^ -~]|[][{}]")
_CODE = r"\\u(?P<code>[0-9a-f]{4})"

# Readers trim a comment, and take [% for the start of a command.
_FOR_COMMENT = re.compile(rf"(?P<sign>[\\{{}}]|\[(?=%))|[{_UNSAFE}]|\A\s|\s\Z")
_IN_COMMENT = re.compile(rf"{_CODE}|\\(?P<sign>[\\{{}}[])")
_FOR_WORD = re.compile(rf"(?P<sign>\\)|[][{{}}\s{_UNSAFE}]")
# SGF asks for no escape of [, but with one a comment can never look like the start of a game.
_FOR_SGF = re.compile(rf"(?P<sign>[][\\])|[{_UNSAFE}]")
_IN_SGF = re.compile(rf"{_CODE}|\\\n|\\(?P<sign>.)")


def to_comment(text: str) -> str:
    return _FOR_COMMENT.sub(_escaped, text)


def from_comment(text: str) -> str:
    """A backslash that escapes nothing stays, as people type it."""
    return _IN_COMMENT.sub(_unescaped, text.strip())


def to_word(text: str) -> str:
    """As one word of a command in a comment. `from_comment` reads it."""
    return _FOR_WORD.sub(_escaped, text)


def to_sgf(text: str) -> str:
    return _FOR_SGF.sub(_escaped, text)


def to_sgf_keeping_colons(text: str) -> str:
    return to_sgf(text).replace(ESCAPED_COLON, "\\:")


def from_sgf_keeping_colons(text: str) -> str:
    """For a value that we only keep, in which a plain colon may part two halves."""
    return _IN_SGF.sub(lambda it: ESCAPED_COLON if it["sign"] == ":" else _unescaped(it), text)


def from_sgf(text: str) -> str:
    return _IN_SGF.sub(_unescaped, text) if "\\" in text else text


def is_review(text: str) -> bool:
    """Whether the coach could have written this, so that it needs no escapes in game text."""
    return not _NOT_REVIEW.search(text)


def _escaped(found: re.Match[str]) -> str:
    return f"\\{found[0]}" if found["sign"] else f"\\u{ord(found[0]):04x}"


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found["code"], 16)) if found["code"] else found["sign"] or ""

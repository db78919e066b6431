"""Text from bytes, however an editor saved them, and the same bytes from that text."""

import codecs
import json
import re
import string
from contextlib import suppress
from functools import cache
from typing import NamedTuple

UTF_8, WINDOWS_1252, MARK = "utf-8", "cp1252", "\ufeff"

# Those that a few words tell apart. The Latin ones are too alike, so all but one must be named.
_GUESSED = (WINDOWS_1252, "cp1251", "cp932", "gb18030", "cp949", "big5")
_LEAST_CONFIDENCE = 0.001  # which a few symbols, such as "±5° ½", do not reach in any language
_AS_WINDOWS_MEANS = {"shift_jis": "cp932", "gb2312": "gbk", "gb18030": "gbk", "big5hkscs": "cp950"}
_NAMES = {"cp932": "Shift-JIS", "cp950": "Big5"}
_WORDS = re.compile(rb'(?<![^"\n])[^"\n\x80-\xff]*+[\x80-\xff][^"\n]*+')
_ASCII = string.printable.replace("\\", "\\u0041")  # which a codec of escapes would change


class Decoded(NamedTuple):
    text: str  # with its byte-order mark, if it has one
    encoding: str  # as Python calls it
    is_guess: bool = False


def decode(data: bytes, encoding: str = "") -> Decoded:
    """Unicode is known by itself. Other text is in this `encoding`, or else in the likeliest.

    Raises UnicodeDecodeError unless `encode` gives the same bytes back, and for damaged UTF-8.
    """
    unicode: str = json.detect_encoding(data)
    if unicode in ("utf-16", "utf-32"):
        unicode += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    if unicode != UTF_8 or (encoding.startswith("utf") and not data.isascii()):
        unicode = unicode.removesuffix("-sig")
        return Decoded(data.decode(unicode), unicode)
    try:
        text = data.decode()
    except UnicodeDecodeError as failure:
        return _from_code_page(data, encoding, failure)
    return Decoded(text, encoding if text.isascii() and is_code_page(encoding) else UTF_8)


def encode(text: str, encoding: str) -> bytes:
    """JSON text, with an escape for each character that the encoding cannot hold."""
    if not is_code_page(encoding):
        return text.encode(encoding or UTF_8)
    unfit = (c for c in set(text) if c.encode(encoding, "replace").decode(encoding) != c)
    spellings = {ord(character): json.dumps(character)[1:-1] for character in unfit}
    twins = _twins_in_shift_jis() if encoding == "cp932" else {}
    return text.translate(spellings | twins).encode(encoding, "surrogateescape")


def is_code_page(encoding: str) -> bool:
    return bool(encoding) and not encoding.startswith("utf")


def encoding_named(name: str) -> str:
    """What `decode` takes for a name that a person gave. Raises ValueError, with a sentence."""
    if not name:
        return ""
    with suppress(LookupError, ValueError):
        encoding = codecs.lookup(re.sub("(?i)^windows-(?=9)", "cp", name.strip())).name
        if encoding.startswith(("utf-8", "utf-16", "utf-32")):
            return UTF_8
        if _ASCII.encode().decode(encoding) == _ASCII and _ASCII.encode(encoding):
            return _AS_WINDOWS_MEANS.get(encoding, encoding)
    raise ValueError("Name an encoding such as Windows-1251, Shift-JIS or UTF-8.")


def called(encoding: str) -> str:
    return _NAMES.get(encoding) or re.sub("^CP(?=125)", "Windows-", encoding.upper())


def _from_code_page(data: bytes, named: str, not_unicode: UnicodeDecodeError) -> Decoded:
    encoding = named or _guess(data)
    text, as_unicode = data.decode(encoding), data.decode(errors="ignore")
    letters = len(as_unicode) - len(as_unicode.encode("ascii", "ignore"))
    is_mostly_unicode = letters >= len(data) - len(as_unicode.encode())
    # Two-byte letters can look like UTF-8 by chance, so a person who names those is believed.
    if "\0" in text or (is_mostly_unicode and (not named or len(text) == len(data))):
        raise not_unicode
    if (written := encode(text, encoding)) != data:
        pairs = enumerate(zip(written, data, strict=False))
        start = next((offset for offset, (one, other) in pairs if one != other), 0)
        raise UnicodeDecodeError(encoding, data, start, start + 1, "would not be written back")
    return Decoded(text, encoding, is_guess=not named)


def _guess(data: bytes) -> str:
    import chardet  # slow to import, and the client seldom needs it

    words = b" ".join(_WORDS.findall(data))  # keys and brackets would make any file look English
    found = chardet.detect(words, include_encodings=_GUESSED, compat_names=False)
    is_told = found["confidence"] >= _LEAST_CONFIDENCE
    return encoding_named((is_told and found["encoding"]) or WINDOWS_1252)


@cache
def _twins_in_shift_jis() -> dict[int, str]:
    """Some letters have two codes, of which Windows writes the later and Python the earlier."""
    codes = (bytes([lead, trail]) for lead in range(0xFA, 0xFD) for trail in range(0x40, 0xFD))
    letters = ((code.decode("cp932", "ignore"), code) for code in codes)
    return {
        ord(letter): code.decode("ascii", "surrogateescape")
        for letter, code in letters
        if letter.encode("cp932").startswith((b"\xed", b"\xee"))
    }

"""Text from bytes, however an editor saved them."""

import codecs
import re

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32", "UTF-32"),
    (codecs.BOM_UTF32_BE, "utf-32", "UTF-32"),
    (codecs.BOM_UTF8, "utf-8-sig", "UTF-8 with a byte-order mark"),
    (codecs.BOM_UTF16_LE, "utf-16", "UTF-16"),
    (codecs.BOM_UTF16_BE, "utf-16", "UTF-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5\xd0\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding unless that is plain UTF-8.

    Raises UnicodeDecodeError for damaged text, and for UTF-8 mixed with another encoding.
    """
    for mark, codec, name in _MARKS:
        if data.startswith(mark):
            return data.decode(codec), name
    if len(data) >= 2 and (data[0] == 0) != (data[1] == 0):
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le"), "UTF-16"
    try:
        return data.decode(), None
    except UnicodeDecodeError:
        if _UTF8_LETTER.search(data):
            raise
        return data.decode("cp1252"), "Windows-1252"

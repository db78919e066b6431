"""Text from bytes, however an editor saved them."""

import json
import re

WINDOWS_1252 = "Windows-1252"

# Signs of damaged Unicode, which Windows-1252 would garble: UTF-8 letters, NUL, a byte-order mark.
_GARBLED = re.compile(rb"[\xc2-\xc5\xd0\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]|\0|\A\xef\xbb")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding unless that is plain UTF-8.

    Raises UnicodeDecodeError for damaged text, and for UTF-8 mixed with another encoding.
    """
    from charset_normalizer import from_bytes  # slow to import, and the client seldom needs it

    unicode = json.detect_encoding(data).removesuffix("-sig")
    # A sample of one byte leaves the choice to what decodes. Given more, the library weighs how
    # natural the text looks, and takes UTF-8 with many symbols, such as "±5° ½", for Windows-1252.
    match = from_bytes(
        data, cp_isolation=[unicode, "cp1252"], steps=1, chunk_size=1, threshold=float("inf")
    ).best()
    if match is None or (match.encoding == "cp1252" and _GARBLED.search(data)):
        return data.decode(unicode), None  # which raises, and says where the damage begins
    if match.encoding == "utf_8":
        return str(match), "UTF-8 with a byte-order mark" if match.bom else None
    return str(match), WINDOWS_1252 if match.encoding == "cp1252" else unicode[:6].upper()

"""The size limits, and a scan that applies them before a file is parsed into memory."""

import re
from itertools import accumulate

MAX_BYTES = 64 * 1024 * 1024
MAX_FILES = 20_000  # in one upload
MAX_DEPTH = 64
MAX_RECORDS = 100_000
MAX_VALUES = 6_000_000
MAX_ITEMS = 200
MAX_NAME = 200
MAX_INTEGER = 2_147_483_647

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_ONE_BRACKET = bytes.maketrans(b"{}", b"[]")
_DEPTH_STEPS = bytes.maketrans(b"[]", b"\x01\xff")
_INNERMOST = re.compile(rb"\[,*+\]")
_CHUNK = 1 << 20


def excess(text: str) -> str | None:
    """Say which limit this comment-free JSON text passes, if any."""
    outline = _outline(text)
    if b"," * MAX_RECORDS in outline:
        return _TOO_MANY_RECORDS
    if outline.count(b",") + outline.count(b"[") > MAX_VALUES:
        return f"holds more than {MAX_VALUES:,} values"
    steps = memoryview(outline[: 3 * MAX_VALUES].translate(_DEPTH_STEPS, b",")).cast("b")
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        return f"is nested more than {MAX_DEPTH} levels deep"
    while outline.count(b",") >= MAX_RECORDS:
        flatter = _without_innermost(outline)
        if b"," * MAX_RECORDS in flatter:
            return _TOO_MANY_RECORDS
        if len(flatter) == len(outline):
            break
        outline = flatter
    return None


_TOO_MANY_RECORDS = f"has more than {MAX_RECORDS:,} records in one list"


def _outline(text: str) -> bytes:
    """Only the commas and brackets outside of strings, with braces as brackets."""
    data = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    data = data.translate(_ONE_BRACKET, _NOT_STRUCTURE).replace(b'""', b"")
    parts, in_string = [], False
    for start in range(0, len(data), _CHUNK):
        pieces = data[start : start + _CHUNK].split(b'"')
        parts.append(b"".join(pieces[in_string::2]))
        in_string ^= len(pieces) % 2 == 0
    return b"".join(parts)


def _without_innermost(outline: bytes) -> bytes:
    """Remove the innermost lists, a chunk at a time to bound the memory that it takes."""
    parts, start = [], 0
    while start < len(outline):
        end = outline.find(b"[", start + _CHUNK)
        end = len(outline) if end < 0 else end
        parts.append(_INNERMOST.sub(b"", outline[start:end]))
        start = end
    return b"".join(parts)

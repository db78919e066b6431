"""The names that a game's files may have: paths that stay inside a folder, on any system."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from unicodedata import category, normalize

from pathvalidate import is_valid_filename

from apps.documents.limits import MAX_NAME

SUFFIXES = (".json", ".jsonc", ".json5")
MANIFEST, _MANIFEST_ASIDE = "manifest.json", ".contentdb/manifest.json"
# Too long to be a device such as COM1. The library takes a tenth of a millisecond for each name.
_PLAIN = re.compile(r"[\w-]{5,}(\.json)?", re.ASCII)


def path_fault(path: str) -> str:
    """What is wrong with the path, as the rest of a sentence about its file; empty if nothing."""
    parts = path.split("/")
    if not path.lower().endswith(SUFFIXES):
        return "needs a name that ends in .json, .jsonc or .json5."
    if len(path) > MAX_NAME:
        return f"has a path of more than {MAX_NAME} characters."
    if {"", ".", "..", ".git"} & {part.lower() for part in parts}:
        return "has a path that leaves the game's folder. Write it like creatures/castle.json."
    if not path.isprintable() and not all(c.isprintable() or category(c) == "Zs" for c in path):
        return "has an invisible character in its name. Remove it."
    if not all(_PLAIN.fullmatch(part) or is_valid_filename(part, "universal") for part in parts):
        return 'has a name that Windows refuses, such as CON, or one with < > : " \\ | ? or *.'
    if (top := parts[0].lower()) == "contentdb.lock" or top.startswith(".contentdb"):
        return f"lies under {top}, which is a name that pull needs for itself. Rename that."
    return ""


def manifest_beside(paths: Iterable[str]) -> str:
    """Where a bundle has its manifest, which makes way for a game's own file of that name."""
    is_taken = any(path.partition("/")[0].lower() == MANIFEST for path in paths)
    return _MANIFEST_ASIDE if is_taken else MANIFEST


def starts_of(path: str) -> list[str]:
    """Each folder on the way with its slash, and the path itself."""
    return list(accumulate(re.split("(?<=/)", path)))


def as_compared(start: str) -> str:
    """Equal for the names that Windows or macOS cannot tell apart."""
    return normalize("NFC", start.removesuffix("/")).casefold()


def clashing_paths(paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each path that Windows or macOS cannot keep beside an earlier one, with that one."""
    seen: dict[str, tuple[str, str]] = {}
    for path in paths:
        for start in starts_of(path):
            spelt, owner = seen.setdefault(as_compared(start), (start, path))
            if spelt != start:
                yield path, owner
                break

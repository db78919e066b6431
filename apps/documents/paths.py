"""The names that a game's files may have: paths that stay inside a folder, on any system."""

from collections.abc import Iterable, Iterator
from unicodedata import normalize

from pathvalidate import is_valid_filename

from apps.documents.limits import MAX_NAME


def path_fault(path: str) -> str:
    """What is wrong with the path, as the rest of a sentence about its file; empty if nothing."""
    parts = path.split("/")
    if not path.lower().endswith(".json"):
        return "needs a name that ends in .json."
    if len(path) > MAX_NAME:
        return f"has a path of more than {MAX_NAME} characters."
    if {"", ".", "..", ".git"} & {part.lower() for part in parts}:
        return "has a path that leaves the game's folder. Write it like creatures/castle.json."
    if not (path.isprintable() and all(is_valid_filename(part, "universal") for part in parts)):
        return 'has a name that Windows refuses, such as CON, or one with < > : " \\ | ? or *.'
    if path.lower() == "manifest.json":
        return "has the name of a release's own list of files. Adopt the folder above it instead."
    return ""


def clashing_paths(paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each path that Windows or macOS cannot keep beside an earlier one, with that one."""
    seen: dict[str, tuple[str, str]] = {}
    for path in paths:
        parts = path.split("/")
        for length in range(1, len(parts) + 1):
            start = "/".join(parts[:length])
            spelt, owner = seen.setdefault(normalize("NFC", start).casefold(), (start, path))
            if owner != path and (spelt != start or start in (path, owner)):
                yield path, owner
                break

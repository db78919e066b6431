"""The patterns that leave a folder's files out of the game. The client uses them too."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase


def is_excluded(path: str, patterns: Sequence[str]) -> bool:
    """A pattern is a glob for a file or a folder. One with a / counts from the game's folder."""
    names = path.split("/") if patterns else []
    starts = ["/".join(names[: length + 1]) for length in range(len(names))]
    return any(
        fnmatchcase(each, glob.removeprefix("./").lstrip("/"))
        for glob in (pattern.replace("\\", "/").rstrip("/") for pattern in patterns)
        for each in (starts if "/" in glob else names)
    )


def in_force(patterns: Iterable[str]) -> tuple[str, ...]:
    """Of those that were given over time, all that no later `!pattern` has taken back."""
    last = {pattern.removeprefix("!"): pattern for pattern in patterns}
    return tuple(sorted(glob for glob, pattern in last.items() if glob == pattern))

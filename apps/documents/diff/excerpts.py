"""Long versions of one value, cut down to where they differ."""

import re
from itertools import groupby, zip_longest
from typing import NamedTuple

from apps.documents.diff.sequences import runs

_LONG = 300  # characters
_CONTEXT = 4  # words on either side of a difference


class Stretch(NamedTuple):
    text: str
    differs: bool


def marked(text: str, other: str) -> list[Stretch]:
    """The text in stretches, to show which of its words the other lacks."""
    words, others = (re.findall(r"-?\w+(?:\.\d+)?|\W", each) for each in (text, other))
    found = [(own, is_equal) for is_equal, own, _ in runs(words, others) if own]
    has_shared = any(is_equal for _, is_equal in found)
    return [
        Stretch("".join(words[own.start : own.stop]), has_shared and not is_equal)
        for own, is_equal in found
    ]


def excerpts(*texts: str) -> list[str]:
    """Only words that all the long texts share are left out, with "…" in their place."""
    long = list({text for text in texts if len(text) > _LONG})
    cut = dict(zip(long, _cut(long), strict=True)) if len(long) > 1 else {}
    return [cut.get(text, text) for text in texts]


def _cut(texts: list[str]) -> list[str]:
    versions = [text.split(" ") for text in texts]
    differing = _differing(versions)
    if len(set(map(len, versions))) == 1:
        near = {at + step for at in differing for step in range(-_CONTEXT, _CONTEXT + 1)}
        return [_only(words, near) for words in versions]
    head = differing[0]
    tail = _differing([words[head:][::-1] for words in versions])[0]
    return [
        _only(words, range(head - _CONTEXT, len(words) - tail + _CONTEXT)) for words in versions
    ]


def _differing(versions: list[list[str]]) -> list[int]:
    return [at for at, words in enumerate(zip_longest(*versions)) if len(set(words)) > 1]


def _only(words: list[str], kept: set[int] | range) -> str:
    spans = groupby(range(len(words)), kept.__contains__)
    return " ".join(" ".join(words[at] for at in s) if is_kept else "…" for is_kept, s in spans)

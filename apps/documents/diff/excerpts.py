"""Long versions of one value, cut down to where they differ."""

from itertools import groupby, zip_longest

_LONG = 300  # characters
_CONTEXT = 4  # words on either side of a difference


def excerpts(*texts: str) -> list[str]:
    """Only words that all the texts share are left out, with "…" in their place."""
    if min(map(len, texts)) <= _LONG or len(set(texts)) == 1:
        return list(texts)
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
    runs = groupby(range(len(words)), kept.__contains__)
    return " ".join(" ".join(words[at] for at in run) if is_kept else "…" for is_kept, run in runs)

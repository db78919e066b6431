"""Finds the entry whose layout a new one copies."""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from apps.documents.jsontext.entries import (
    Container,
    Separator,
    TextEntry,
    breaks_line,
    leading_comments,
    read_container,
)
from apps.documents.values import Json

_BEFORE_A_LINE_END = re.compile(r"(?=\r)|(?<!\r)(?=\n)")
_PLAIN = "plain"


class Model(NamedTuple):
    """An existing list or object without its comments, for a new one to be laid out alike."""

    container: Container
    examples: "Examples"


class Examples:
    """The entries of one container. Each is examined once, however many new ones copy it."""

    def __init__(self, entries: list[TextEntry]) -> None:
        self._entries = entries
        self._models: dict[int, Model] = {}
        self._builds: dict[int, str] = {}

    @cached_property
    def separator(self) -> Separator | None:
        counts = Counter(entry.separator for entry in self._entries if entry.separator)
        return counts.most_common(1)[0][0] if counts else None

    @cached_property
    def inline(self) -> bool:
        return not any(breaks_line(entry.text) for entry in self._entries)

    def like(self, key: str | None, value: Json, near: TextEntry | None) -> TextEntry | None:
        """An entry built like this value: under the same key, or else nearby, or else anywhere."""
        build = _build(value)
        for entry in (self._by_key.get(key), near):
            if entry and self._build_of(entry) == build:
                return entry
        return self._by_build.get(build)

    def inside(self, entry: TextEntry) -> Model | None:
        if self._build_of(entry) == _PLAIN:
            return None
        if id(entry) not in self._models:
            found, _ = read_container(entry.text)
            head = _spacing(found.head)
            tail = found.tail._replace(right=_spacing(found.tail.right))
            container = Container(found.brackets, head, tail)
            self._models[id(entry)] = Model(container, Examples(found.entries))
        return self._models[id(entry)]

    @cached_property
    def _by_key(self) -> dict[str | None, TextEntry]:
        return {entry.key: entry for entry in self._entries if entry.key is not None}

    @cached_property
    def _by_build(self) -> dict[str, TextEntry]:
        return {self._build_of(entry): entry for entry in reversed(self._entries)}

    def _build_of(self, entry: TextEntry) -> str:
        if id(entry) not in self._builds:
            self._builds[id(entry)] = _build(entry.value)
        return self._builds[id(entry)]


def _spacing(gap: str) -> str:
    """The gap without its comments and the lines that they took."""
    comments = leading_comments(gap)
    return _BEFORE_A_LINE_END.split(gap[len(comments) :])[-1] if comments else gap


def _build(value: Json) -> str:
    """What decides how a value is laid out."""
    if not value or not isinstance(value, (dict, list)):
        return _PLAIN
    if isinstance(value, dict):
        return "object"
    return "nested list" if any(isinstance(item, (dict, list)) for item in value) else "list"

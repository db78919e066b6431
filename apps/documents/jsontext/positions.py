"""From a path to a line and column, and back. The text is only scanned where that is asked."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from apps.documents.jsontext.lenient import GAP, Scanner
from apps.documents.values import Path, Step

_SEPARATORS = re.compile(rf"{GAP}[,:]?{GAP}")
_LINE_END = re.compile(r"\r\n?|\n")


class _Child(NamedTuple):
    step: Step
    start: int  # of its key, if it has one
    value: int
    end: int


class Locator:
    def __init__(self, text: str) -> None:
        self.text = text
        self._scanned: dict[int, list[_Child]] = {}
        self._by_step: dict[int, dict[Step, _Child]] = {}

    def offset(self, path: Path) -> int:
        """Where the path's key or item starts, or else the nearest thing that encloses it."""
        start = value = self._root
        for step in path:
            if value not in self._by_step:
                self._by_step[value] = {child.step: child for child in self._children(value)}
            child = self._by_step[value].get(step)
            if child is None:
                break
            start, value = child.start, child.value
        return start

    def path_at(self, offset: int) -> Path:
        """Of the innermost key or item that this character is a part of."""
        path: Path = ()
        value = self._root
        while offset > value:
            children = self._children(value)
            index = bisect_right(children, offset, key=lambda child: child.start) - 1
            if index < 0 or offset >= children[index].end:
                break
            path, value = (*path, children[index].step), children[index].value
        return path

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line(self, number: int) -> str:
        starts = self._line_starts
        end = starts[number] if number < len(starts) else len(self.text)
        return self.text[starts[number - 1] : end].rstrip("\r\n")

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(self.text)

    @cached_property
    def _root(self) -> int:
        return self._skip(0)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_END.finditer(self.text))]

    def _children(self, offset: int) -> list[_Child]:
        """Of the container at this offset."""
        if offset in self._scanned:
            return self._scanned[offset]
        children = self._scanned[offset] = []
        opening = self.text[offset : offset + 1]
        if opening not in ("[", "{"):
            return children
        start = self._skip(offset + 1)
        while self.text[start] not in "]}":
            step: Step = len(children)
            value = start
            if opening == "{":
                step, end = self._scanner.key(start)
                value = self._skip(end)
            children.append(_Child(step, start, value, self._scanner.value(value)[1]))
            start = self._skip(children[-1].end)
        return children

    def _skip(self, offset: int) -> int:
        match = _SEPARATORS.match(self.text, offset)
        return match.end() if match else offset

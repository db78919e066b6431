"""From a path to a line and column. The text is only scanned where there is a problem."""

import json
import re
from bisect import bisect_right
from functools import cached_property

from apps.documents.values import Path, Step

_SEPARATORS = re.compile(r"[\s,:]*")
_LINE_END = re.compile(r"\r\n?|\n")
_DECODER = json.JSONDecoder()


class Locator:
    def __init__(self, text: str) -> None:
        self.text = text
        self._scanned: dict[int, dict[Step, tuple[int, int]]] = {}

    def offset(self, path: Path) -> int:
        """Where the path's key or item starts, or else the nearest thing that encloses it."""
        start = value = self._skip(0)
        for step in path:
            child = self._children(value).get(step)
            if child is None:
                break
            start, value = child
        return start

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line(self, number: int) -> str:
        starts = self._line_starts
        end = starts[number] if number < len(starts) else len(self.text)
        return self.text[starts[number - 1] : end].rstrip("\r\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_END.finditer(self.text))]

    def _children(self, offset: int) -> dict[Step, tuple[int, int]]:
        """For each child of the container at this offset: where it and its value start."""
        if offset in self._scanned:
            return self._scanned[offset]
        children = self._scanned[offset] = {}
        opening = self.text[offset]
        if opening not in "[{":
            return children
        start = self._skip(offset + 1)
        while self.text[start] not in "]}":
            step: Step = len(children)
            value = start
            if opening == "{":
                step, end = _DECODER.raw_decode(self.text, start)
                value = self._skip(end)
            children[step] = (start, value)
            start = self._skip(_DECODER.raw_decode(self.text, value)[1])
        return children

    def _skip(self, offset: int) -> int:
        match = _SEPARATORS.match(self.text, offset)
        return match.end() if match else offset

"""JSON from a file as people really save it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NoReturn

from apps.documents import limits
from apps.documents.jsontext import syntax
from apps.documents.jsontext.comments import placed_comments
from apps.documents.jsontext.encodings import WINDOWS_1252, decode
from apps.documents.jsontext.positions import Locator
from apps.documents.phrases import printable, quoted
from apps.documents.problems import CONVERTED, SYNTAX, TOO_LARGE, WRONG_TYPE, Code, Problem
from apps.documents.values import BAD, Json, Path, is_private, pointer


class Repeating(dict[str, Json]):
    """An object that had some keys twice. Whoever reads it reports them."""

    repeated: list[str]


def repeated_keys(raw: dict[str, Json]) -> list[str]:
    return raw.repeated if isinstance(raw, Repeating) else []


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    plain = dict(pairs)
    if len(plain) == len(pairs):
        return plain
    marked = Repeating(plain)
    marked.repeated = [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]
    return marked


def _private_keys(value: Json, path: Path = ()) -> Iterator[Path]:
    """Where the input has a key that would be read as one of ours. Padding is ignored in keys."""
    if isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            if is_private(str(step).strip()):
                yield (*path, step)
            yield from _private_keys(item, (*path, step))


class _NotANumber(Exception):
    pass


def _refuse_constant(name: str) -> NoReturn:
    raise _NotANumber(name)


_DROPS_COMMENTS = "has comments, which are not kept."
_FIRST_ACCENTED_WORDS = re.compile(r'\w{0,20}[^\0-\x7f][^"\r\n]{0,60}', re.ASCII)
_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_refuse_constant)


class Source:
    """One parsed input. `value` is BAD when `problems` holds the error that stopped parsing."""

    def __init__(self, name: str | None, data: bytes, subject: str = "The file") -> None:
        self.name = name
        self.subject = subject
        self.problems: list[Problem] = []
        self.locator = Locator("")
        self.value: Json = self._parse() if self._decode(data) else BAD

    def locate(self, problem: Problem, path: Path) -> Problem:
        line, column = self.locator.position(self.locator.offset(path))
        place = printable(pointer(path))
        return replace(problem, file=self.name, line=line, column=column, pointer=place)

    def report(self, code: Code, text: str, path: Path = ()) -> None:
        self.problems.append(self.locate(Problem(code, f"{self.subject} {text}", text), path))

    def keep_text(self) -> str:
        """The text with its comments and its byte-order mark, for a file that keeps them.

        This withdraws the warnings that they are not kept.
        """
        is_utf8 = self._encoding is None or self._encoding.startswith("UTF-8")
        conversions = [problem for problem in self.problems if problem.code == CONVERTED]
        self.problems = [problem for problem in self.problems if problem.code != CONVERTED]
        if self._encoding == WINDOWS_1252:
            self.problems.append(conversions[0])
        elif not is_utf8:
            self._report_at(CONVERTED, 0, f"was read as {self._encoding}, and is written as UTF-8.")
        return f"\ufeff{self._text}" if is_utf8 and self._encoding else self._text

    def keep_comments(self) -> list[tuple[Path, str]]:
        """Those that would be dropped, each with its place, for a caller that makes notes of them.

        The warning about them then says so.
        """
        for index, problem in enumerate(self.problems):
            if problem.text == _DROPS_COMMENTS:
                text = "has comments. An import keeps them as notes, and exports have none."
                self.problems[index] = replace(problem, message=f"{self.subject} {text}", text=text)
                return list(placed_comments(self._text, self.locator))
        return []

    def _report_at(self, code: Code, offset: int, text: str) -> None:
        line, column = self.locator.position(offset)
        message = f"{self.subject} {text}"
        self.problems.append(Problem(code, message, text, file=self.name, line=line, column=column))

    def _decode(self, data: bytes) -> bool:
        if len(data) > limits.MAX_BYTES:
            self._report_at(TOO_LARGE, 0, f"is larger than {limits.MAX_BYTES >> 20} MB.")
            return False
        try:
            text, encoding = decode(data)
        except UnicodeDecodeError as failure:
            self.locator = Locator(
                failure.object[: failure.start].decode(failure.encoding, "replace")
            )
            cause = "is not text, or mixes encodings from here on. Save it as UTF-8."
            self._report_at(SYNTAX, len(self.locator.text), cause)
            return False
        self.locator, self._text, self._encoding = Locator(text), text, encoding
        if encoding == WINDOWS_1252 and (words := _FIRST_ACCENTED_WORDS.search(text)):
            # Any other code page reads as this one too, and only a person can see the difference.
            cause = (
                f"is not UTF-8, and was read as {encoding}, which gives {quoted(words[0])} here. "
                "If that is not what was written, save the file again with the encoding UTF-8."
            )
            self._report_at(CONVERTED, words.start(), cause)
        elif encoding:
            self._report_at(CONVERTED, 0, f"was read as {encoding}. Exports are plain ASCII.")
        return True

    def _parse(self) -> Json:
        self.locator.text, comment = syntax.blank_comments(self.locator.text)
        if comment is not None:
            self._report_at(CONVERTED, comment, _DROPS_COMMENTS)
        if excess := limits.excess(self.locator.text):
            self._report_at(TOO_LARGE, 0, f"{excess}.")
            return BAD
        try:
            return self._without_private_keys(self._load())
        except json.JSONDecodeError as failure:
            self._report_at(SYNTAX, *syntax.explain(failure))
        except _NotANumber as failure:
            cause = f"has {failure}, which JSON does not allow. Write an ordinary number."
            self._report_at(SYNTAX, syntax.find_not_a_number(self.locator.text), cause)
        except (ValueError, RecursionError):
            self._report_at(TOO_LARGE, 0, "has a number or a nesting too long to read.")
        return BAD

    def _without_private_keys(self, value: Json) -> Json:
        # JSON has only this way to write a NUL, so most inputs need no walk.
        if "\\u0000" in self.locator.text and (path := next(_private_keys(value), None)):
            text = f"has the key {quoted(path[-1])}, which holds a NUL. Remove it."
            self.report(WRONG_TYPE, text, path)
            return BAD
        return value

    def _load(self) -> Json:
        # Valid files are the usual ones, and need no search for commas.
        try:
            return _DECODER.decode(self.locator.text)
        except json.JSONDecodeError:
            self.locator.text, comma = syntax.blank_trailing_commas(self.locator.text)
            if comma is None:
                raise
        self._report_at(CONVERTED, comma, "has commas before closing brackets. They were dropped.")
        return _DECODER.decode(self.locator.text)

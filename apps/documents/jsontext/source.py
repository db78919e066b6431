"""JSON from a file as people really save it."""

import json
import re
from dataclasses import replace
from typing import NoReturn

from apps.documents import limits
from apps.documents.jsontext import syntax
from apps.documents.jsontext.comments import placed_comments
from apps.documents.jsontext.encodings import MARK, UTF_8, called, decode, is_code_page
from apps.documents.jsontext.lenient import LenientReader, number
from apps.documents.jsontext.liberties import Liberty
from apps.documents.jsontext.positions import Locator
from apps.documents.jsontext.repeated import Repeating
from apps.documents.phrases import printable, quoted
from apps.documents.problems import CONVERTED, SYNTAX, TOO_LARGE, WRONG_TYPE, Code, Problem
from apps.documents.values import BAD, Json, Path, is_private, places_in, pointer


class _NotANumber(Exception):
    pass


def _refuse_constant(name: str) -> NoReturn:
    raise _NotANumber(name)


_DROPS_COMMENTS = "has comments, which are not kept."
_IF_GUESSED_WRONGLY = (
    "If that is not what was written, import it with the name of its encoding, or save the file "
    "again with the encoding UTF-8."
)
_IF_NO_GUESS_WILL_DO = "That is only a guess: save it as UTF-8, or import it with --encoding NAME."
_FIRST_ACCENTED_WORDS = re.compile(r'\w{0,20}[^\0-\x7f][^"\r\n]{0,60}', re.ASCII)


class Source:
    """One parsed input. `value` is BAD when `problems` holds the error that stopped parsing.

    Any input may have comments and trailing commas, and a `lenient` one every liberty.
    `encoding` is for text that is not Unicode, and saves guessing.
    """

    def __init__(
        self,
        name: str | None,
        data: bytes,
        subject: str = "The file",
        *,
        encoding: str = "",
        lenient: bool = False,
    ) -> None:
        self.name, self.subject, self._lenient = name, subject, lenient
        self.problems: list[Problem] = []
        self.liberties: dict[Liberty, int] = {}  # where each is first taken
        self.needs_leniency = False  # without which it would have had another value, or none
        self.locator, self._text, self._mark = Locator(""), "", ""
        self.encoding, self.is_guess, self.is_ascii = UTF_8, False, True
        self.value: Json = self._parse() if self._decode(data, encoding) else BAD

    def locate(self, problem: Problem, path: Path) -> Problem:
        line, column = self.locator.position(self.locator.offset(path))
        place = printable(pointer(path))
        return replace(problem, file=self.name, line=line, column=column, pointer=place)

    def locate_liberty(self, problem: Problem) -> Problem:
        """For a problem whose path ends in the name of one."""
        line, column = self.locator.position(self.liberties.get(Liberty(str(problem.path[-1])), 0))
        return replace(problem, file=self.name, line=line, column=column)

    def report(self, code: Code, text: str, path: Path = ()) -> None:
        self.problems.append(self.locate(Problem(code, f"{self.subject} {text}", text), path))

    def keep_text(self) -> str:
        """The text as it is, for a file that keeps it. An empty one begins with "{}".

        This withdraws the warnings that it is not kept.
        """
        self.problems = [problem for problem in self.problems if problem.code != CONVERTED]
        if self.is_guess:
            self._report_guess()
        return self._mark + "{}" * (Liberty.EMPTY in self.liberties) + self._text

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

    def refuse_guess(self) -> None:
        self.problems = []
        self._report_guess(SYNTAX, _IF_NO_GUESS_WILL_DO)

    def _report_at(self, code: Code, offset: int, text: str) -> None:
        line, column = self.locator.position(offset)
        message = f"{self.subject} {text}"
        self.problems.append(Problem(code, message, text, file=self.name, line=line, column=column))

    def _report_guess(self, code: Code = CONVERTED, advice: str = _IF_GUESSED_WRONGLY) -> None:
        """Only a person can see whether it was right."""
        words = _FIRST_ACCENTED_WORDS.search(self._text)
        assert words
        cause = f"is not UTF-8, and was read as {called(self.encoding)}, which gives "
        self._report_at(code, words.start(), f"{cause}{quoted(words[0])} here. {advice}")

    def _decode(self, data: bytes, encoding: str) -> bool:
        if len(data) > limits.MAX_BYTES:
            self._report_at(TOO_LARGE, 0, f"is larger than {limits.MAX_BYTES >> 20} MB.")
            return False
        try:
            decoded, self.encoding, self.is_guess = decode(data, encoding)
        except UnicodeDecodeError as failure:
            self.locator = Locator(failure.object[: failure.start].decode(errors="replace"))
            sort = f"{called(encoding)} text" if encoding else "text"
            cause = (
                f"is not {sort}, or mixes encodings from here on. Save it as UTF-8, or import it "
                "with the name of its encoding."
            )
            self._report_at(SYNTAX, len(self.locator.text), cause)
            return False
        self._mark = MARK if decoded.startswith(MARK) else ""
        self._text, self.is_ascii = decoded.removeprefix(MARK), decoded.isascii()
        self.locator = Locator(self._text)
        if self.is_guess:
            self._report_guess()
        elif self.encoding == UTF_8 and self._mark:
            text = "was read as UTF-8 with a byte-order mark. Exports are plain ASCII."
            self._report_at(CONVERTED, 0, text)
        elif self.encoding != UTF_8 and not (self.is_ascii and is_code_page(self.encoding)):
            text = f"was read as {called(self.encoding)}. Exports are plain ASCII."
            self._report_at(CONVERTED, 0, text)
        return True

    def _parse(self) -> Json:
        try:
            return self._without_private_keys(self._load())
        except json.JSONDecodeError as failure:
            self._report_at(SYNTAX, *syntax.explain(failure))
        except _NotANumber as failure:
            cause = f"has {failure}, which JSON does not allow. Write an ordinary number."
            self._report_at(SYNTAX, syntax.find_not_a_number(self.locator.text), cause)
        except OverflowError as excess:
            self._report_at(TOO_LARGE, 0, f"{excess}.")
        except (ValueError, RecursionError):
            self._report_at(TOO_LARGE, 0, "has a number or a nesting too long to read.")
        return BAD

    def _without_private_keys(self, value: Json) -> Json:
        # JSON has only this way to write a NUL, so most inputs need no walk.
        may_have_nul = "\\u0000" in self.locator.text or Liberty.ESCAPES in self.liberties
        for path, _ in places_in(value) if may_have_nul else ():
            if path and is_private(str(path[-1]).strip()):  # padding is ignored in keys
                text = f"has the key {quoted(path[-1])}, which holds a NUL. Remove it."
                self.report(WRONG_TYPE, text, path)
                return BAD
        return value

    def _load(self) -> Json:
        try:
            return self._load_quickly()
        except (json.JSONDecodeError, _NotANumber):
            if not self._lenient:
                raise
        reader = LenientReader(self._text, self._object)
        self.liberties, self.needs_leniency = reader.liberties, True
        return reader.whole()

    def _load_quickly(self) -> Json:
        """With the standard library, and spaces for the comments and trailing commas."""
        self.locator.text, comment = syntax.blank_comments(self.locator.text)
        if comment is not None:
            self.liberties[Liberty.COMMENTS] = comment
            self._report_at(CONVERTED, comment, _DROPS_COMMENTS)
        if excess := limits.excess(self.locator.text):
            raise OverflowError(excess)
        decoder = json.JSONDecoder(
            object_pairs_hook=self._object,
            parse_float=self._number if self._lenient else float,
            parse_constant=_refuse_constant,
        )
        try:
            return decoder.decode(self.locator.text)
        except json.JSONDecodeError:  # valid files are the usual ones, and need no such search
            self.locator.text, comma = syntax.blank_trailing_commas(self.locator.text)
            if comma is None:
                raise
        self.liberties[Liberty.TRAILING_COMMAS] = comma
        self._report_at(CONVERTED, comma, "has commas before closing brackets. They were dropped.")
        return decoder.decode(self.locator.text)

    def _number(self, text: str) -> float | str:
        if isinstance(value := number(text), str):
            self.needs_leniency = True
        return value

    def _object(self, pairs: list[tuple[str, Json]]) -> dict[str, Json]:
        plain = dict(pairs)
        if len(plain) == len(pairs):
            return plain
        self.liberties[Liberty.REPEATED_KEYS] = 0
        return Repeating.of(pairs)

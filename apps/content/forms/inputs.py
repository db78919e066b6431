"""The inputs of single values. They convert text, and leave all checking to the shapes."""

from __future__ import annotations

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from django.http import QueryDict

from apps.content.forms.offers import Offer
from apps.content.forms.pickers import picked_by
from apps.documents.jsontext.source import Source
from apps.documents.phrases import shortened
from apps.documents.problems import Code, errors
from apps.documents.schemas.shapes import Either
from apps.documents.shapes.base import Absent, Key
from apps.documents.shapes.scalars import Name, Text, TrueOrNumber, parse_number
from apps.documents.values import ABSENT, Json, Path, without_uids

_FITS_A_LINE = 45
_WORDS = re.compile(r"(?!(true|false|null|nan|infinity)\Z)[^\W\d][\w .-]*", re.IGNORECASE)
_JSON = re.compile(r'["[{]|(true|false|null)\Z', re.IGNORECASE)
_NUMBERS = re.compile(r"^( +)[-+.e\d]+,?$(?:\n\1[-+.e\d]+,?$)+", re.MULTILINE)  # one to a line


class InputProblem(NamedTuple):
    code: Code
    text: str
    offer: Offer | None = None
    pointer: str = ""  # by which the Problems page links to it


@dataclass
class Collected:
    """What reading a form finds besides its value."""

    inputs: dict[Path, Input] = field(default_factory=dict)
    is_readable: bool = True

    def refuse(self, at: Input, code: Code, text: str) -> None:
        at.notes.append(InputProblem(code, text))
        self.is_readable = False


class Input(ABC):
    """One key of a form. It starts from a value, and `bind` replaces that with what was sent."""

    template: ClassVar[str]
    is_wide = False  # it takes a whole line, below the others
    when_picked: Json = ABSENT  # its value if it is the chosen alternative, and empty
    when_empty: Json = ABSENT
    is_needed = False  # it starts empty, and may not stay so

    def __init__(self, key: Key, name: str, initial: Json) -> None:
        self.key = key
        self.name = name
        self.initial = initial
        self.notes: list[InputProblem] = []

    @abstractmethod
    def bind(self, data: QueryDict) -> None: ...

    @abstractmethod
    def value(self, at: Path, collected: Collected) -> Json: ...

    def read(self, at: Path, collected: Collected) -> Json:
        collected.inputs[at] = self
        value = self.value(at, collected)
        return self.when_empty if value is ABSENT else value

    @property
    def public_key(self) -> str:
        return self.key.name.lstrip("\0")

    @property
    def applies(self) -> str:
        return json.dumps(self.key.applies.siblings) if self.key.applies else ""

    @property
    def is_invalid(self) -> bool:
        return any(note.code.severity == "error" for note in self.notes)


class Typed(Input):
    """Text that was not touched gives back its value exactly, whatever the browser did to it."""

    is_multiline = False

    def __init__(self, key: Key, name: str, initial: Json) -> None:
        super().__init__(key, name, initial)
        self.text = self._shown = "" if initial is ABSENT else self.show(initial)
        self.reference = picked_by(key.shape)

    def show(self, value: Json) -> str:
        return str(value)

    @abstractmethod
    def parse(self, text: str, collected: Collected) -> Json: ...

    def bind(self, data: QueryDict) -> None:
        self.text = data.get(self.name, "")

    @property
    def is_untouched(self) -> bool:
        return self.initial is not ABSENT and self._normal(self.text) == self._normal(self._shown)

    def value(self, at: Path, collected: Collected) -> Json:
        return self.initial if self.is_untouched else self.parse(self._normal(self.text), collected)

    def _normal(self, text: str) -> str:
        return re.sub(r"\r\n?|\n", "\n" if self.is_multiline else "", text)


def needs_a_box(value: Json) -> bool:
    """Whether it is text that a one-line input would cut off."""
    return isinstance(value, str) and (
        "\n" in value or (len(value) > _FITS_A_LINE and " " in value)
    )


class TextInput(Typed):
    template = "editor/text.html"

    def __init__(self, key: Key, name: str, initial: Json) -> None:
        super().__init__(key, name, initial)
        shape = key.shape
        self._is_name = isinstance(shape, Name) and not getattr(shape, "within", None)
        is_prose = needs_a_box(self.text) and not self._is_name
        is_declared = isinstance(shape, Text) and shape.multiline
        self.is_multiline = is_declared or is_prose or "\n" in self.text

    @property
    def lines(self) -> int:
        """For browsers that do not fit a box to its text by themselves."""
        wrapped = sum(len(line) // 70 + 1 for line in self.text.split("\n"))
        return min(max(wrapped, 2), 20)

    def parse(self, text: str, collected: Collected) -> Json:
        if self._is_name:
            return text.strip() or ABSENT
        return ABSENT if not text and self.key.absent is Absent.LEFT_OUT else text


class NumberInput(Typed):
    template = "editor/number.html"

    def __init__(self, key: Key, name: str, initial: Json) -> None:
        super().__init__(key, name, initial)
        self.when_picked = True if isinstance(key.shape, TrueOrNumber) else ABSENT

    def show(self, value: Json) -> str:
        is_float = getattr(self.key.shape, "as_float", False)
        return "" if value is True else str(value).removesuffix(".0" if is_float else "")

    def parse(self, text: str, collected: Collected) -> Json:
        number = parse_number(text)
        return (text.strip() or ABSENT) if number is None else number


class JsonInput(Typed):
    template = "editor/json.html"
    is_multiline = True
    example: Json = ABSENT  # what another record has here

    @property
    def placeholder(self) -> str:
        if self.example is ABSENT:
            return ""
        return f"Such as {shortened(json.dumps(self.example, ensure_ascii=False), 80)}"

    def show(self, value: Json) -> str:
        value = without_uids(value)
        line = json.dumps(value, ensure_ascii=False)
        if len(line) <= 80:
            return line
        text = json.dumps(value, ensure_ascii=False, indent=2)
        return _NUMBERS.sub(_ten_to_a_line, text)

    def parse(self, text: str, collected: Collected) -> Json:
        bare, may_be_text = text.strip(), self.initial is ABSENT or isinstance(self.initial, str)
        if not bare or (may_be_text and self._is_text(bare)):
            return bare or ABSENT
        if not may_be_text and (number := parse_number(bare)) is not None:
            return number
        source = Source(None, text.encode(), "It")
        for problem in errors(source.problems):
            cause = "Write a number, true or false, or a list in brackets. Put text in quotes."
            if bare.startswith(("{", "[")):
                cause = f"At line {problem.line}: {problem.message}"
            collected.refuse(self, problem.code, f"This is not JSON. {cause}")
        return source.value

    def _is_text(self, bare: str) -> bool:
        """Without quotes: words, and for a key that takes text, what can be nothing else."""
        shape, number = self.key.shape, parse_number(bare)
        if isinstance(shape, Either) and shape.fitting(bare) and not _JSON.match(bare):
            return number is None or not shape.fitting(number)
        return bool(_WORDS.fullmatch(bare))

    @property
    def lines(self) -> int:
        return min(self.text.count("\n") + 1, 30)


def _ten_to_a_line(run: re.Match[str]) -> str:
    numbers = run[0].split()
    return "\n".join(run[1] + " ".join(numbers[at : at + 10]) for at in range(0, len(numbers), 10))


class Select(Typed):
    template = "editor/select.html"

    def __init__(self, key: Key, name: str, initial: Json, labels: Mapping[str, str]) -> None:
        super().__init__(key, name, initial)
        unset = {"": "—"} if key.absent is Absent.LEFT_OUT or not self.text else {}
        # A value that is no longer a choice stays, so that its error shows and it is not lost.
        outdated = {self.text: self.text} if self.text and self.text not in labels else {}
        self.options = list({**unset, **outdated, **labels}.items())

    def parse(self, text: str, collected: Collected) -> Json:
        return text or ABSENT


class YesNoOrUnset(Select):
    def __init__(self, key: Key, name: str, initial: Json) -> None:
        super().__init__(key, name, initial, {"true": "Yes", "false": "No"})

    def show(self, value: Json) -> str:
        return json.dumps(value)

    def parse(self, text: str, collected: Collected) -> Json:
        return {"true": True, "false": False}.get(text, text or ABSENT)


class Checkbox(Input):
    template = "editor/checkbox.html"

    def __init__(self, key: Key, name: str, initial: Json) -> None:
        super().__init__(key, name, initial)
        self.checked = bool(key.default if initial is ABSENT else initial)

    def bind(self, data: QueryDict) -> None:
        self.checked = self.name in data

    def value(self, at: Path, collected: Collected) -> Json:
        is_unset = self.key.absent is Absent.LEFT_OUT and self.checked == self.key.default
        return ABSENT if is_unset else self.checked

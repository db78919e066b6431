"""How a reference writes the name of its target."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from apps.documents.phrases import quoted
from apps.documents.schemas.inline import BadSchema
from apps.documents.values import Json, fingerprint


class Frame(NamedTuple):
    """What stands around a name, written as "icons/{}.png"."""

    before: str = ""
    after: str = ""

    @classmethod
    def of(cls, text: Json) -> Self:
        if not isinstance(text, str) or text.count("{}") != 1:
            raise BadSchema(f"has {quoted(text)} in an x-reference. Put {{}} where the name is.")
        return cls(*text.split("{}"))

    def around(self, name: str) -> str:
        return f"{self.before}{name}{self.after}"

    def inside(self, text: str) -> str | None:
        start, end = len(self.before), len(text) - len(self.after)
        fits = start < end and text.startswith(self.before) and text.endswith(self.after)
        return text[start:end] if fits else None


@dataclass(frozen=True)
class Spelling:
    """Between a name as it is `written` and what its target is `called`."""

    written: Frame
    called: Frame

    @cached_property
    def id(self) -> str:
        """What a Ref remembers of it. Empty for the plain name."""
        frames = [*self.written, *self.called]
        return fingerprint(ascii(frames))[:6] if any(frames) else ""

    @property
    def can_be_said(self) -> bool:
        return not any("{}" in part for part in (*self.written, *self.called))

    def name_in(self, text: str) -> str | None:
        inner = self.written.inside(text)
        return inner and self.called.around(inner)

    def text_for(self, name: str) -> str | None:
        inner = self.called.inside(name)
        return inner and self.written.around(inner)

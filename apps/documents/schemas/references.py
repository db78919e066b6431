"""What `x-reference` declares: where names stand, how they are spelt, and what they name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal, NamedTuple, Self

from apps.documents.limits import MAX_NAME
from apps.documents.phrases import did_you_mean, listed, quoted, shortened
from apps.documents.schemas.inline import BadSchema
from apps.documents.schemas.spellings import Frame, Spelling
from apps.documents.schemas.walk import Keywords, subschemas, types_of
from apps.documents.shapes.base import Declarations, Reading, Shape
from apps.documents.shapes.scalars import Integer, Name, Reference, Text
from apps.documents.values import BAD, Json, NumberRef, Path, Phrase, Ref, without_uids

REFERENCE = "x-reference"
DROPPED = "x-not-a-reference"  # so that what a person has dropped is never offered as sure
ITEM_NAME = "x-name"  # on a key that names nested objects, or records a second time: the noun
KEYS_OF_A_MAP = "propertyNames"

_SETTINGS = ("kind", "spelling", "within", "copies", "none", "outside")
_OF_TEXT_ONLY = ("spelling", "within")
_TARGET = re.compile(r"[A-Za-z0-9_-]+(/.+)?")
_NO_NAME = re.compile(r"[-+]?[0-9.]+%?(\s|$)|$|(\S+ ){7}")  # an amount, nothing, or a sentence


class Target(NamedTuple):
    """The records of a kind, or with a noun the items of that sort which are nested in them."""

    kind: str
    noun: str = ""

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(*text.split("/", 1))

    def __str__(self) -> str:
        return f"{self.kind}/{self.noun}" if self.noun else self.kind


@dataclass(frozen=True)
class DeclaredReference(Reference):
    """`kind` is set only where the text is just the name of a record of that one kind."""

    targets: tuple[Target, ...] = ()
    spellings: tuple[Spelling, ...] = (Spelling(Frame(), Frame()),)
    within: Frame | None = None
    copies: tuple[str, ...] = ()
    none: tuple[Json, ...] = ()
    outside: str = ""
    by_number: bool = False

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        value = without_uids(raw)
        value = self._plain(value in self.none).read(value, at, reading)
        return value if value is BAD or not self.takes(value) else self.marked(value, raw)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return self._plain("" in self.none).schema(declared)

    def _plain(self, may_be_empty: bool) -> Shape:
        return Integer() if self.by_number else Text() if self.within or may_be_empty else Name()

    def takes(self, value: Json) -> bool:
        """Whether a value is of the type that names something, and does not stand for none."""
        value = without_uids(value) if type(value) is NumberRef else value
        is_number = type(value) in (int, float)
        is_name = is_number if self.by_number else isinstance(value, str)
        return is_name and value not in self.none

    def can_hold(self, ref: Ref) -> bool:
        """Whether the name would still be read as one, and not as none or as a mark."""
        return without_uids(ref) not in self.none and not any(m in ref for m in self.within or ())

    def marked(self, value: Json, known: Json) -> str:
        """With each name as a Ref. It stays bound as it is in `known`, if it still may be."""
        if not self.within:
            return self.ref(value, known)
        bound = {str(ref): ref for ref in known.refs} if isinstance(known, Phrase) else {}
        parts = self._marks.split(value)
        for index in range(1, len(parts), 2):
            if not _NO_NAME.match(name := parts[index]) and name not in self.none:
                parts[index] = self.ref(name, bound.get(name))
        return Phrase(parts) if any(isinstance(part, Ref) for part in parts) else str(value)

    def ref(self, value: Json, known: Json) -> Ref:
        make = Ref if isinstance(value, str) else NumberRef
        if not (isinstance(known, Ref) and self._may_be(known)):
            return make(str(value), self.kind)
        return make(str(value), known.kind, known.uid, known.item, known.spelling)

    def texts_for(self, name: str) -> Iterator[tuple[str, Spelling]]:
        """The ways to write what a target is called."""
        return ((text, each) for each in self.spellings if (text := each.text_for(name)))

    def _may_be(self, ref: Ref) -> bool:
        is_target = any((ref.kind, bool(ref.item)) == (t.kind, bool(t.noun)) for t in self.targets)
        return is_target and ref.spelling in ("", *(each.id for each in self.spellings))

    @cached_property
    def _marks(self) -> re.Pattern[str]:
        assert self.within
        before, after = map(re.escape, self.within)
        return re.compile(f"(?<={before})((?:(?!{before}|{after}).)*)(?={after})")


Role = Literal["value", "key", "copy"]


class Mention(NamedTuple):
    """One of a record's `refs`, with its declaration."""

    number: int  # among them
    path: Path
    ref: Ref
    reference: DeclaredReference
    role: Role = "value"


class NamedItem(NamedTuple):
    """An object within a record that references can name."""

    noun: str
    name: str
    uid: str
    path: Path  # of its name


Places = Mapping[tuple[Path, Role], DeclaredReference]  # in one record


def mentions_of(refs: Sequence[tuple[Path, Ref]], places: Places) -> list[Mention]:
    """A reference that is not among the places is just the name of a record of its kind."""
    found = []
    for number, (path, ref) in enumerate(refs):
        role: Role = "key" if path[-1] is ref else "copy" if (path, "copy") in places else "value"
        if reference := places.get((path, role)):
            found.append(Mention(number, path, ref, reference, role))
        elif ref.kind and not (ref.item or ref.spelling):
            found.append(Mention(number, path, ref, _plain(ref.kind), role))
    return found


@cache
def _plain(kind: str) -> DeclaredReference:
    return DeclaredReference(kind=kind, targets=(Target(kind),))


def reference_of(keywords: Keywords) -> DeclaredReference | None:
    """Raises BadSchema for one that would check nothing."""
    if REFERENCE not in keywords:
        return None
    said, types = keywords[REFERENCE], types_of(keywords) - {"null"} or {"string"}
    if not isinstance(said, dict) or not said.keys() & {"kind", "outside"}:
        raise BadSchema(f'has an {REFERENCE} without a kind. Write {{"kind": "weapons"}}.')
    for name in said.keys() - _SETTINGS:
        hint = did_you_mean(name, _SETTINGS)
        raise BadSchema(f"has the unknown setting {quoted(name)} in an {REFERENCE}.{hint}")
    if types != {"string"} and (types - {"integer", "number"} or said.keys() & _OF_TEXT_ONLY):
        raise BadSchema(
            f"has an {REFERENCE} on what cannot be such a name. Put it on text, or on a number "
            "that has no spelling. For a list, put it on the items."
        )
    targets, spelling = _targets(said.get("kind", [])), said.get("spelling", "{}")
    spelt = spelling if isinstance(spelling, dict) else dict.fromkeys(_texts(spelling), "{}")
    within = Frame.of(said["within"]) if "within" in said else None
    lacks_a_mark = within and not (within.before and within.after)
    if lacks_a_mark or not (spelt and (targets or said.get("outside"))):
        raise BadSchema(f"has an {REFERENCE} with an empty kind or spelling, or a mark too few.")
    is_plain = len(targets) == 1 and not (targets[0].noun or within or spelt != {"{}": "{}"})
    return DeclaredReference(
        kind=targets[0].kind if is_plain else "",
        targets=targets,
        spellings=tuple(Spelling(*map(Frame.of, pair)) for pair in spelt.items()),
        within=within,
        copies=_texts(said.get("copies", [])),
        none=tuple(v for v in _several(said.get("none", [])) if not isinstance(v, (list, dict))),
        outside=_texts([said.get("outside", "")])[0],
        by_number=types != {"string"},
    )


def references_in(schema: Json, at: Path = ()) -> Iterator[tuple[Path, DeclaredReference]]:
    """Each with the place of the part that declares it. Raises BadSchema."""
    if isinstance(schema, dict) and (reference := reference_of(schema)):
        yield at, reference
    for steps, part in subschemas(schema):
        yield from references_in(part, (*at, *steps))


def noting(references: Sequence[DeclaredReference], declared: Declarations) -> Declarations:
    """The declarations, with what the references among their keys and shapes rely on."""
    copied = frozenset(key for reference in references for key in reference.copies)
    used = frozenset(reference.outside for reference in references)
    return replace(declared, lists_used=used, copied_keys=copied)


def kind_setting(targets: Iterable[Target]) -> Json:
    """As `x-reference` spells them."""
    return one_or_more(list(map(str, dict.fromkeys(targets))))


def one_or_more(items: Sequence[Json]) -> Json:
    """A setting has a single value without a list around it."""
    return items[0] if len(items) == 1 else items


def list_title(targets: Iterable[Target]) -> str:
    """For a list of names from outside, so that the keys with the same targets share one."""
    return shortened(listed(sorted(map(str, targets)), most=3), MAX_NAME)


def _several(value: Json) -> tuple[Json, ...]:
    return tuple(value) if isinstance(value, list) else (value,)


def _texts(value: Json) -> tuple[str, ...]:
    for each in _several(value):
        if not isinstance(each, str):
            raise BadSchema(f"has {quoted(each)} in an {REFERENCE}, where text belongs.")
    return _several(value)


def _targets(value: Json) -> tuple[Target, ...]:
    for text in _texts(value):
        if not _TARGET.fullmatch(text):
            raise BadSchema(f"refers to {quoted(text)}. Write a kind's slug, such as weapons.")
    return tuple(map(Target.of, _texts(value)))

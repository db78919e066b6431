"""From a match to the `x-reference` that says it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from apps.adopted.inference.references.matching import NONE, Match
from apps.adopted.inference.references.nameables import Nameable
from apps.adopted.inference.references.uses import Use
from apps.documents.phrases import counted, listed, quoted
from apps.documents.schemas.convert import NUMBER_AS_TEXT
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.references import (
    ITEM_NAME,
    KEYS_OF_A_MAP,
    REFERENCE,
    Target,
    kind_setting,
    list_title,
    one_or_more,
)
from apps.documents.schemas.spellings import Frame, Spelling
from apps.documents.schemas.walk import Keywords
from apps.documents.values import Json, Path, fingerprint, value_at, without_uids


@dataclass
class FoundReference:
    use: Use
    settings: Keywords  # its `x-reference`
    outside: list[str]
    is_sure: bool
    evidence: str
    nameables: list[Nameable] = field(default_factory=list)

    @property
    def targets(self) -> list[Target]:
        return [target for each in self.nameables for target in each.targets]

    @property
    def slug(self) -> str:
        return self.use.sample.slug

    @property
    def at(self) -> Path:
        """Of the part of its type's schema that declares it."""
        return (*self.use.at, KEYS_OF_A_MAP) if self.use.sort == "key" else self.use.at

    @property
    def key(self) -> str:
        """The same whenever it is offered, so that a button can name it."""
        return fingerprint(ascii([self.slug, self.at, self.settings]))[:12]

    def declare(self, schemas: dict[str, Keywords]) -> None:
        """Edits the schemas, which are by slug."""
        part = value_at(schemas[self.slug], self.use.at)
        if self.use.sort == "key":
            if part.pop("properties", None):  # its keys were taken for a fixed set
                holders = {id(h): h for each in self.use.texts.values() for _, h in each}.values()
                values = without_uids([value for holder in holders for value in holder.values()])
                part.pop("required", None)
                part["additionalProperties"] = infer_schema(values)
            part = part.setdefault(KEYS_OF_A_MAP, {})
        part[REFERENCE] = self.settings
        part.pop("examples", None)
        part.pop(NUMBER_AS_TEXT, None)
        for nameable in self.nameables:
            for at, noun in nameable.marks.items():
                value_at(schemas[nameable.targets[0].kind], at)[ITEM_NAME] = noun


def from_match(use: Use, match: Match, copies: Sequence[str] = ()) -> FoundReference:
    nameables = list(dict.fromkeys(meaning.nameable for meaning in match.hits))
    targets = [target for each in nameables for target in each.targets]
    by_written: dict[Frame, Spelling] = {}
    for _, spelling in match.hits:
        by_written.setdefault(spelling.written, spelling)
    spellings = list(by_written.values())
    known = [name for each in nameables for name in each.values]
    none = none_in(use) if use.sort != "number" else _numbers_for_none(use, known)
    texts = use.texts.keys() - map(str, none)
    named = {t for t in texts for s in spellings for n in nameables if s.name_in(t) in n.values}
    outside = texts - named
    settings = {
        "kind": kind_setting(targets),
        "spelling": _spelling(spellings),
        "within": use.marks and use.marks.around("{}"),
        "copies": list(copies),
        "outside": outside and list_title(targets),
    }
    settings = {name: value for name, value in settings.items() if value} | none_setting(none)
    if "spelling" not in settings and not use.marks and 10 * len(outside) <= len(named):
        outside = {text for text in outside if not _is_a_slip(text, known)}
    labels = listed((label for each in nameables for label in each.labels), most=3)
    examples = f", such as {listed(map(quoted, sorted(named)[:2]))}" if named else ""
    verb = "names one of the" if len(named) == 1 else "name"
    evidence = f"{len(named):,} of its {counted(len(texts), 'value')} {verb} {labels}{examples}."
    return FoundReference(use, settings, sorted(outside), match.is_sure, evidence, nameables)


def _is_a_slip(text: str, names: list[str]) -> bool:
    """It stays off the list of names from outside, so that the game's own bug shows."""
    near = process.extractOne(text, names, scorer=OSA.distance, processor=str.lower, score_cutoff=1)
    return bool(near) and len(text) > 4 and not text[-1].isdigit()


def none_in(use: Use) -> list[Json]:
    return sorted(text for text in use.texts if text.lower() in NONE)


def _numbers_for_none(use: Use, names: list[str]) -> list[Json]:
    return [0] * ("0" not in names) + [-1] * ("-1" in use.texts)


def none_setting(none: list[Json]) -> Keywords:
    return {"none": one_or_more(none)} if none else {}


def _spelling(spellings: list[Spelling]) -> Json:
    """As briefly as it can be said; None for the plain name."""
    pairs = {each.written.around("{}"): each.called.around("{}") for each in spellings}
    if set(pairs.values()) != {"{}"}:
        return pairs
    return None if list(pairs) == ["{}"] else one_or_more(list(pairs))

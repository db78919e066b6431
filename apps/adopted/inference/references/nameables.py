"""What a game has that can be named, and the ways in which a text may be a name of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, permutations
from typing import NamedTuple

from apps.adopted.inference.naming import IDS, SERIAL, could_name, title_among, word_of
from apps.adopted.inference.references.uses import Sample, nouns_in
from apps.documents.phrases import singular
from apps.documents.schemas.convert import item_naming, label_of
from apps.documents.schemas.references import Target
from apps.documents.schemas.spellings import Frame, Spelling
from apps.documents.schemas.walk import keys_on_the_way, subschemas, walk
from apps.documents.values import Json, Path, is_private, value_at

OWN_NAMES = (*IDS, "index", "name")  # keys whose values are made up, and not taken from elsewhere
_SEPARATOR = re.compile(r"[:/#@$.]")
_EXTENSION = re.compile(r"\.(?:json5?|[a-z][a-z0-9]{2}|jpeg|webp|flac|gltf)$", re.IGNORECASE)
_LONGEST = 300
_SEVERAL = 3


@dataclass(eq=False)
class Nameable:
    """A kind, a sort of nested item, or a family of kinds, such as a game's tools and armour."""

    targets: list[Target]
    labels: list[str]
    values: dict[str, Json]  # by name
    keys: Sequence[str] = ()  # those that name them
    marks: dict[Path, str] = field(default_factory=dict)  # the `x-name`s that its type lacks
    is_borrowed: bool = False  # they are called after other records, as recipes after results
    are_files: bool = False

    @cached_property
    def nouns(self) -> set[str]:
        """What a key would call one of them: "group" for item groups, "effect" for effect types."""
        return {nouns[-1] for label in self.labels if (nouns := nouns_in(label))}


class Meaning(NamedTuple):
    nameable: Nameable
    spelling: Spelling


class Index:
    def __init__(self, samples: Sequence[Sample], pools: Iterable[set[str]]) -> None:
        """`pools` has the texts of each key."""
        self.nameables = _families(samples, pools)
        taken = {name for sample in samples for name in _all_names(sample)}
        self.nameables += [each for sample in samples for each in _nested(sample, taken)]
        self.nameables += chain.from_iterable(map(_by_second_name, samples))
        self._by_text: dict[str, list[tuple[Nameable, Frame]]] = defaultdict(list)
        for each in self.nameables:
            for name in each.values:
                for frame, text in _shortenings(name) if each.are_files else [(Frame(), name)]:
                    self._by_text[text].append((each, frame))
        wholes = {singular(sample.label): sample.by_name for sample in samples}
        for each in self.nameables:
            each.is_borrowed |= self._is_named_after_others(each) or _is_a_part(each, wholes)

    def _is_named_after_others(self, each: Nameable) -> bool:
        others = (n for n in each.values if any(o is not each for o, _ in self._by_text[n]))
        is_made_up = not each.keys or word_of(each.keys[0]) in OWN_NAMES
        return not is_made_up and 3 * len(list(others)) > len(each.values)

    @cached_property
    def plain_meanings(self) -> list[Meaning]:
        """Of the kinds whose records have words of their own for names."""
        kinds = (
            e for e in self.nameables if not (e.is_borrowed or e.are_files or e.targets[0].noun)
        )
        worded = (each for each in kinds if not all(map(str.isdecimal, each.values)))
        return [Meaning(each, Spelling(Frame(), Frame())) for each in worded]

    def meanings(self, text: str) -> Iterator[Meaning]:
        return (each for each in self._meanings(text) if each.spelling.can_be_said)

    def _meanings(self, text: str) -> Iterator[Meaning]:
        for written, inner in _shortenings(text) if len(text) < _LONGEST else ():
            for nameable, called in self._by_text.get(inner, ()):
                # Of a file's path, all that is written belongs to its name.
                if not (nameable.are_files and (written.after or written.before.endswith("/"))):
                    yield Meaning(nameable, Spelling(written, called))
        for written, inner in _stems(text) if text not in self._by_text else ():
            kinds = (each for each, _ in self._by_text.get(inner, ()) if not each.are_files)
            yield from (Meaning(each, Spelling(written, Frame())) for each in kinds)


def _is_a_part(each: Nameable, wholes: dict[str, dict[str, Json]]) -> bool:
    """As character animations are, which have the names of the characters."""
    whole = wholes.get(each.labels[0].rpartition(" ")[0], {})
    return 2 * len(each.values.keys() & whole.keys()) > len(each.values)


def _shortenings(text: str) -> Iterator[tuple[Frame, str]]:
    """The text, and what remains without a prefix or a file's extension."""
    extension = _EXTENSION.search(text)
    stem_end = extension.start() if extension else len(text)
    for end in dict.fromkeys((len(text), stem_end)):
        for start in (0, *(match.end() for match in _SEPARATOR.finditer(text, 0, stem_end - 1))):
            yield Frame(text[:start], text[end:]), text[start:end]


def _stems(text: str) -> Iterator[tuple[Frame, str]]:
    """What remains of "worn_ring" or "ring_north" without its first or last words."""
    for match in re.finditer("_", text) if " " not in text and len(text) < _LONGEST else ():
        yield Frame(before=text[: match.end()]), text[match.end() :]
        yield Frame(after=text[match.start() :]), text[: match.start()]


def _families(samples: Sequence[Sample], pools: Iterable[set[str]]) -> list[Nameable]:
    """Kinds of a mixed list are one family if several keys name them side by side."""
    named = {sample: sample.by_name for sample in samples if any(sample.names)}
    tagged = [sample for sample in named if sample.is_tagged]
    together: Counter[tuple[Sample, Sample]] = Counter()
    for texts in pools if tagged else ():
        together.update(permutations((t for t in tagged if not texts.isdisjoint(named[t])), 2))
    families: list[list[Sample]] = []
    for sample in named:
        kin = [
            family
            for family in families
            if any(_are_alike(sample, each, together[sample, each]) for each in family)
        ]
        families = [family for family in families if family not in kin]
        families.append(sorted(chain([sample], *kin), key=lambda each: -len(each.values)))
    return [
        Nameable(
            [Target(sample.slug) for sample in family],
            [sample.label for sample in family],
            {name: value for sample in family[::-1] for name, value in named[sample].items()},
            family[0].naming_keys,
            are_files=family[0].are_files,
        )
        for family in families
    ]


def _are_alike(one: Sample, other: Sample, together: int) -> bool:
    """They have many keys in common, and few names. Few keys can name a small kind at all."""
    if together < (_SEVERAL + 1 if min(len(one.values), len(other.values)) > 10 else 2):
        return False
    fewer, more = sorted((set[str]().union(*each.values) for each in (one, other)), key=len)
    shared = [key for key in fewer & more if not is_private(key) and nouns_in(key)]
    namesakes = one.by_name.keys() & other.by_name
    are_apart = 3 * len(namesakes) <= min(len(one.values), len(other.values))
    return are_apart and len(shared) >= max(_SEVERAL, len(fewer) / 2)


def _all_names(sample: Sample) -> Iterator[str]:
    """Also those for people. An object within a record that has one of them is a copy."""
    yield from sample.by_name
    titles = (value_at(value, ("name",)) for value in sample.values)
    yield from (title for title in titles if isinstance(title, str))


def _by_second_name(sample: Sample) -> Iterator[Nameable]:
    """Where ids are numbers, the game may name its records by what people call them."""
    records = [each for each in sample.values if isinstance(each, dict)]
    declared = item_naming(sample.schema)
    key, noun = declared or (title_among(next(iter(records), {})), f"{singular(sample.label)} name")
    values = {str(each[key]): each for each in records if could_name(each.get(key))}
    is_open = sample.is_open and key in sample.schema.get("properties", ())
    is_serial = all(map(SERIAL.fullmatch, sample.names))
    if declared or (is_open and is_serial and len(values) == len(records)):
        marks: dict[Path, str] = {} if declared else {("properties", key): noun}
        targets = [Target(sample.slug, noun)]
        yield Nameable(targets, [sample.label], values, [key], marks, is_borrowed=True)


def _nested(sample: Sample, taken: set[str]) -> Iterator[Nameable]:
    """The objects in its lists that have names of their own, unlike those that name records."""
    places = dict(_lists_of_objects(sample, sample.schema, ()))
    found: dict[Path, list[Json]] = defaultdict(list)
    for value in sample.values if places else ():
        for visit in walk(sample.schema, value):
            if visit.at in places and isinstance(visit.value, dict):
                found[visit.at].append(visit.value)
    for at, items in found.items():
        key, noun = places[at]
        values = {item[key]: item for item in items if isinstance(item.get(key), str)}
        if noun:
            yield Nameable([Target(sample.slug, noun)], [noun], values, [key])
        elif len(values) >= 0.9 * len(items) and 2 * len(values.keys() & taken) < len(values):
            noun = singular(label_of(next(filter(None, keys_on_the_way(at)[::-1]), "item")))
            marks = {(*at, "properties", key): noun}
            yield Nameable([Target(sample.slug, noun)], [noun], values, [key], marks)


def _lists_of_objects(
    sample: Sample, part: Json, at: Path
) -> Iterator[tuple[Path, tuple[str, str]]]:
    """With the key that would name each, and the noun if the type says so already."""
    if "items" in at[-1:] or (at[-3:-2] == ("items",) and isinstance(at[-1], int)):
        keys = {word_of(key): key for key in part.get("properties", ())}
        likely = next(((keys[word], "") for word in OWN_NAMES if word in keys), None)
        if naming := item_naming(part) or (sample.is_open and likely):
            yield at, naming
    for steps, inner in subschemas(part):
        yield from _lists_of_objects(sample, inner, (*at, *steps))

"""Which old kinds and keys became which new ones. The files stay, so places in them tell."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from apps.adopted.documents import value_of
from apps.adopted.files.format import adopted_files
from apps.adopted.names import given_name
from apps.adopted.types.kind import RECORD_TYPES, type_of
from apps.adopted.types.shapes import record_shapes
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.schemas.walk import Keywords, keys_on_the_way, walk
from apps.documents.values import Json, Path

# Parts that apply to a value besides the one that has them. They are taken whole or not at all.
BESIDES = {"allOf", "oneOf", "$defs", "patternProperties", "propertyNames"}

Heirs = dict[str, list[str]]  # for each old kind, the new ones that have its records
Records = Mapping[Path, Record]  # by the path of a file, and the way within it


class Place(NamedTuple):
    """In the schema of a kind."""

    slug: str
    at: Path = ()

    def below(self, steps: Path) -> "Place":
        return Place(self.slug, (*self.at, *steps))

    @property
    def is_alternative(self) -> bool:
        return self.at[-2:-1] == ("anyOf",)


class Described(NamedTuple):
    """A value, and the part that describes it, followed by the alternative that it takes."""

    value: Json
    places: tuple[Place, ...]


def records_of(content: Content, slugs: set[str]) -> Records:
    found: dict[Path, Record] = {}
    for file in adopted_files(content).values():
        lists = {} if slugs.isdisjoint(file.slugs) else file.listed(content)
        for part, records in zip(file.outline, lists.values(), strict=False):
            for index, record in enumerate(records):
                if record.kind.slug in slugs:
                    found[file.name, *part.path, *_step(part.layout, index, record)] = record
    return found


def _step(layout: str, index: int, record: Record) -> Path:
    if layout == "positions" and record.name.isdecimal():
        return (int(record.name),)
    return {"single": (), "keyed": (given_name(record.doc),)}.get(layout, (index,))


def kinds_unlike(content: Content, other: Content) -> set[str]:
    """The kinds whose type or records the other content does not have. Strings never are."""
    slugs = (shape.slug for shape in record_shapes(content.declared) if shape.naming != "string")
    return {
        slug
        for slug in slugs
        if type_of(slug, content) is not other.named(RECORD_TYPES.slug, slug)
        or content.of(slug).keys() != other.of(slug).keys()
    }


def heirs_of(before: Content, after: Content) -> Heirs:
    """A kind without records is followed by those that have its lists."""
    olds, news = kinds_unlike(before, after), kinds_unlike(after, before)
    heirs: Heirs = {slug: [] for slug in sorted(olds)}
    now, lists = records_of(after, news), defaultdict(list)
    for path, record in records_of(before, olds).items():
        heirs[record.kind.slug] += [now[path].kind.slug] if path in now else []
    for where, slug in _lists(after, news):
        lists[where].append(slug)
    for where, slug in _lists(before, {slug for slug in olds if not before.of(slug)}):
        heirs[slug] += lists[where]
    return {slug: list(dict.fromkeys(each)) for slug, each in heirs.items()}


def unchanged(heirs: Heirs) -> dict[str, str]:
    """The old kinds whose records are just those of one new kind, each with that."""
    sources = Counter(heir for each in heirs.values() for heir in each)
    return {slug: new[0] for slug, new in heirs.items() if len(new) == 1 and sources[new[0]] == 1}


def _lists(content: Content, slugs: set[str]) -> Iterator[tuple[object, str]]:
    for file in adopted_files(content).values():
        for part in (part for part in file.parts if part.slug in slugs):
            yield (file.name, part.path, part.layout == "single"), part.slug


def described(records: Records, schemas: Mapping[str, Keywords]) -> dict[Path, Described]:
    """Every value within these records, by its path. The schemas are by slug."""
    found: dict[Path, Described] = {}
    for start, record in records.items():
        slug = record.kind.slug
        for _, at, value, path in walk(schemas[slug], value_of(record.doc)):
            if BESIDES.isdisjoint(at) or BESIDES.intersection(at) <= set(keys_on_the_way(at)):
                _, outer = found.get(path := (*start, *path), (None, ()))
                found[path] = Described(value, (*outer, Place(slug, at)))
    return found


def paired(
    old: Mapping[Path, Described], new: Mapping[Path, Described]
) -> dict[Place, list[Place]]:
    """For each old part, the new ones that describe its values. The innermost go together."""
    pairs: dict[Place, dict[Place, None]] = defaultdict(dict)
    for olds, news in dict.fromkeys((old[p].places, new[p].places) for p in old if p in new):
        for depth, place in enumerate(reversed(olds), 1):
            pairs[place][news[-min(depth, len(news))]] = None
    return {place: list(homes) for place, homes in pairs.items()}

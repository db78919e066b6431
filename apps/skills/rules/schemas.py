"""Where config.json does not fit its schemas.

The engine has changed often. A key that fits in no object of its sort speaks of another version
of it, and is a warning. One that fits in some and not in others is a slip, and an error.
So a save may not be the first to make such a key fit, or it would turn the others into errors.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from apps.documents.formats import FILES
from apps.documents.problems import WRONG_TYPE
from apps.documents.relations import Found
from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.walk import Visit
from apps.documents.sentences import Term
from apps.documents.values import leaves, without_uids
from apps.skills.config.lookups import NAME_ONLY, ONLY_IN_CONFIG, records_of, values_in
from apps.skills.config.shipped_schemas import SHIPPED
from apps.skills.config.types import described_objects, schema_of
from apps.skills.models import RECORD_SECTIONS
from apps.skills.rules.codes import MIXED_VERSIONS, OTHER_VERSION
from contentdb.plugin import (
    Content,
    Finding,
    Json,
    Path,
    Record,
    listed,
    printable,
    quoted,
    sentence,
    with_value,
)

Sort = str | Path | None  # None for what should be a record, and is not even an object
_PANICS = (
    "The game panics as it loads this. If yours does not, it is another version of the engine: "
    "fit the schemas to your file."
)


class Misfit(NamedTuple):
    sort: Sort
    key: str
    at: Path  # of the object that has the key
    finding: Finding


class Inspection(NamedTuple):
    """Of one record."""

    schema: Schema
    objects: list[tuple[Path, Sort]]
    misfits: list[Misfit]


class Survey:
    """How many objects of each sort a section has, and in which of them each key does not fit."""

    def __init__(self, section: str, content: Content) -> None:
        self.schema = schema_of(section, content.declared)
        self.counts: Counter[Sort] = Counter()
        self.misfits: dict[tuple[Sort, str], list[tuple[Record, Misfit]]] = defaultdict(list)
        for record in records_of(content, section):
            _, objects, misfits = _inspect(record, self.schema)
            self.counts.update(sort for _, sort in objects)
            for misfit in misfits:
                self.misfits[misfit.sort, misfit.key].append((record, misfit))
        # The keys that fit nowhere, each with its sort.
        self.foreign = {
            (sort, key)
            for (sort, key), misfits in self.misfits.items()
            if len({(record, misfit.at) for record, misfit in misfits}) == self.counts[sort]
        }


def check_fit(content: Content) -> Found:
    for section in SHIPPED:
        if not schema_of(section, content.declared).json:  # the team's engine takes anything
            continue
        if fault := fault_of_section(section, content):
            yield fault
            continue
        survey = Survey(section, content)
        for (sort, key), misfits in survey.misfits.items():
            if (sort, key) in survey.foreign:
                record, first = misfits[0]
                _, path, text, _ = first.finding
                others = " The others of its sort are alike." if survey.counts[sort] > 1 else ""
                yield record, Finding(OTHER_VERSION, path, f"{text}{others} {_PANICS}")
            else:
                yield from ((record, misfit.finding) for record, misfit in misfits)


def check_mixing(section: str, edited: list[Record], old: Content, new: Content) -> Found:
    """Where these records of the section are the first in which a key fits, and not the last."""
    schema = schema_of(section, new.declared)
    if all(_had_each_sort_sound(record, old, schema) for record in edited):
        return  # so an ordinary save need not look at the others
    before, after = Survey(section, old), Survey(section, new)
    if before.schema is not after.schema or fault_of_section(section, new):
        return
    objects = [(r, at, sort) for r in edited for at, sort in _inspect(r, after.schema).objects]
    for (sort, key), misfits in after.misfits.items():
        if (sort, key) not in before.foreign:
            continue
        unfit = {(record, misfit.at) for record, misfit in misfits}
        text = sentence(
            "has {} as the schema asks, unlike {}. A file cannot mix two versions of the engine. "
            "If your game loads it, fit the schemas first. Otherwise mend them all at once.",
            Term(key) if key else "its value",
            listed(dict.fromkeys(printable(record.name) for record, _ in misfits)),
        )
        for record, at, own_sort in objects:
            if own_sort == sort and (record, at) not in unfit:
                yield record, Finding(MIXED_VERSIONS, (*at, key), text)


def _had_each_sort_sound(record: Record, old: Content, schema: Schema) -> bool:
    if not (earlier := old.get(record.kind.slug, record.uid)) or NAME_ONLY in earlier.doc:
        return False
    then, now = _inspect(earlier, schema), _inspect(record, schema)
    return not then.misfits and {s for _, s in now.objects} <= {s for _, s in then.objects}


def fault_of_section(section: str, content: Content) -> tuple[Record, Finding] | None:
    """That it is missing, or that it is no list."""
    whole, file = content.named("sections", section), content.named(FILES, "config.json")
    if whole and section != "game" and not isinstance(value := whole.doc.get("value", []), list):
        text = f"is {quoted(value)} where a list belongs. {_PANICS}"
        return whole, Finding(OTHER_VERSION, ("value",), text)
    may_be_empty = section in RECORD_SECTIONS and file and section in file.doc.get("sections", ())
    if may_be_empty or records_of(content, section):
        return None
    others = (r for slug in ONLY_IN_CONFIG for r in content.of(slug).values())
    where = "lacks" if file else "is in a config.json that lacks"
    text = f"{where} the section {quoted(section)}. {_PANICS}"
    return file or next(others), Finding(OTHER_VERSION, (), text)


def plain_values(record: Record) -> list[tuple[Path, Json]]:
    """A record that was refused has gaps, and so none."""
    return [] if record.was_refused else values_in(record.kind.slug, without_uids(record.doc))


def sort_of(visit: Visit) -> Sort:
    """Equal for the objects that the engine reads alike, such as all the changes of effects."""
    return visit.schema.get("title") or visit.at


# Kept for as long as the record is, so that a save checks only what it changed.
_inspections: WeakKeyDictionary[Record, Inspection] = WeakKeyDictionary()


def _inspect(record: Record, schema: Schema) -> Inspection:
    """The sort of each of its objects, and each fault with the innermost object around it."""
    if (known := _inspections.get(record)) and known.schema is schema:
        return known
    objects: list[tuple[Path, Sort]] = []
    misfits = []
    for at, value in plain_values(record):
        sorts = {each.path: sort_of(each) for each in described_objects(schema.json, value)}
        objects += [(at, None), *(((*at, *path), sort) for path, sort in sorts.items())]
        for code, path, text, _ in faults_in(schema, value):
            owners = (path[:length] for length in reversed(range(len(path))))
            owner = next((each for each in owners if each in sorts), None)
            finding = Finding(code, (*at, *path), text)
            if owner is None:
                misfits.append(Misfit(None, "", at, finding))
            else:
                misfits.append(Misfit(sorts[owner], str(path[len(owner)]), (*at, *owner), finding))
    _inspections[record] = found = Inspection(schema, objects, misfits)
    return found


def faults_in(schema: Schema, value: Json) -> list[Finding]:
    return [*schema.check(value), *_decimal_points(schema, value)]


def _decimal_points(schema: Schema, value: Json) -> Iterator[Finding]:
    """To JSON Schema 2.0 is a whole number, and to the engine it is not. So ask about a half."""
    whole = {path: n for path, n in leaves(value) if type(n) is float and n.is_integer()}
    halved = value
    for path in whole:
        halved = with_value(halved, path, 0.5)
    refused = {each.path for each in schema.check(value)} if whole else set()
    for code, path, *_ in schema.check(halved) if whole else ():
        if code == WRONG_TYPE and path in whole and path not in refused:
            text = f"has {whole[path]} for {path[-1]}, which must have no decimal point."
            yield Finding(WRONG_TYPE, path, text)

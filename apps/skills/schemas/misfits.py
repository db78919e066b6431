"""Where config.json does not fit its schemas.

The engine has changed often. A key that fits in no object of its sort speaks of another version
of it, and is a warning. One that fits in some and not in others is a slip, and an error.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from apps.documents.schemas.walk import Visit
from apps.skills.codes import OTHER_VERSION
from apps.skills.entries import NAME_ONLY
from apps.skills.schemas.shipped import SHIPPED
from apps.skills.schemas.types import described_objects, described_values, schema_of
from contentdb.plugin import (
    FILES,
    WRONG_TYPE,
    Content,
    Finding,
    Json,
    Path,
    Record,
    Schema,
    leaves,
    quoted,
    with_value,
    without_uids,
)

Sort = str | Path | None  # None for what should be a record, and is not even an object
_PANICS = (
    "The game panics as it loads this. If yours does not, it is another version of the engine: "
    "fit the schemas to your file."
)


class Misfit(NamedTuple):
    record: Record
    at: Path  # of the object
    finding: Finding


@dataclass
class MisfitSurvey:
    """How many objects of each sort there are, and in which of them each key does not fit."""

    counts: Counter[Sort] = field(default_factory=Counter)
    misfits: dict[tuple[Sort, str], list[Misfit]] = field(default_factory=lambda: defaultdict(list))

    def fits_nowhere(self, sort: Sort, key: str) -> bool:
        objects = {(each.record, each.at) for each in self.misfits[sort, key]}
        return len(objects) == self.counts[sort]


def check_fit(content: Content) -> Iterator[tuple[Record, Finding]]:
    for section in SHIPPED:
        if not schema_of(section, content.declared).json:  # the team's engine takes anything
            continue
        if fault := fault_of_section(section, content):
            yield fault
            continue
        survey = survey_of(section, content)
        for (sort, key), misfits in survey.misfits.items():
            if survey.fits_nowhere(sort, key):
                record, _, (_, path, text) = misfits[0]
                others = " The others of its sort are alike." if survey.counts[sort] > 1 else ""
                yield record, Finding(OTHER_VERSION, path, f"{text}{others} {_PANICS}")
            else:
                yield from ((each.record, each.finding) for each in misfits)


def fault_of_section(section: str, content: Content) -> tuple[Record, Finding] | None:
    """That it is missing, or that it is no list."""
    whole, file = content.named("sections", section), content.named(FILES, "config.json")
    if whole and section != "game" and not isinstance(value := whole.doc.get("value", []), list):
        text = f"is {quoted(value)} where a list belongs. {_PANICS}"
        return whole, Finding(OTHER_VERSION, ("value",), text)
    is_listed = file and section in file.doc.get("sections", ())
    if (
        whole
        or records_of(section, content)
        or (is_listed and section in ("effects", "projectiles"))
    ):
        return None
    others = (r for slug in ("sections", "characters", "loots") for r in content.of(slug).values())
    where = "lacks" if file else "is in a config.json that lacks"
    text = f"{where} the section {quoted(section)}. {_PANICS}"
    return file or next(others), Finding(OTHER_VERSION, (), text)


def records_of(section: str, content: Content) -> list[Record]:
    """Those that hold what the section's schema describes."""
    whole = content.named("sections", section)
    own = content.of(section).values() if section != "game" else ()
    return [record for record in [*([whole] if whole else []), *own] if NAME_ONLY not in record.doc]


def values_in(section: str, record: Record) -> list[tuple[Path, Json]]:
    """What the schema describes, as plain JSON. A record that was refused has gaps, and so none."""
    doc = without_uids(record.doc)
    return [] if record.was_refused else described_values(section, record.kind.slug, doc)


def sort_of(visit: Visit) -> Sort:
    """Equal for the objects that the engine reads alike, such as all the changes of effects."""
    return visit.schema.get("title") or visit.at


# Kept for as long as the record is, so that a save checks only what it changed.
_Fault = tuple[Sort, str, Path, Finding]
_surveyed: WeakKeyDictionary[Record, tuple[Schema, Counter[Sort], list[_Fault]]] = (
    WeakKeyDictionary()
)


def survey_of(section: str, content: Content) -> MisfitSurvey:
    schema, survey = schema_of(section, content.declared), MisfitSurvey()
    for record in records_of(section, content):
        known = _surveyed.get(record)
        if not known or known[0] is not schema:
            known = _surveyed[record] = (
                schema,
                *_survey_values(values_in(section, record), schema),
            )
        survey.counts.update(known[1])
        for sort, key, at, finding in known[2]:
            survey.misfits[sort, key].append(Misfit(record, at, finding))
    return survey


def _survey_values(
    values: list[tuple[Path, Json]], schema: Schema
) -> tuple[Counter[Sort], list[_Fault]]:
    counts: Counter[Sort] = Counter()
    faults: list[_Fault] = []
    for at, value in values:
        sorts = {each.path: sort_of(each) for each in described_objects(schema.json, value)}
        counts.update([None, *sorts.values()])
        for code, path, text in faults_in(schema, value):
            owners = (path[:length] for length in reversed(range(len(path))))
            owner = next((each for each in owners if each in sorts), None)
            finding = Finding(code, (*at, *path), text)
            if owner is None:
                faults.append((None, "", at, finding))
            else:
                faults.append((sorts[owner], str(path[len(owner)]), (*at, *owner), finding))
    return counts, faults


def faults_in(schema: Schema, value: Json) -> list[Finding]:
    return [*schema.check(value), *_decimal_points(schema, value)]


def _decimal_points(schema: Schema, value: Json) -> Iterator[Finding]:
    """To JSON Schema 2.0 is a whole number, and to the engine it is not. So ask about a half."""
    whole = {path: n for path, n in leaves(value) if type(n) is float and n.is_integer()}
    halved = value
    for path in whole:
        halved = with_value(halved, path, 0.5)
    refused = {each.path for each in schema.check(value)} if whole else set()
    for code, path, _ in schema.check(halved) if whole else ():
        if code == WRONG_TYPE and path in whole and path not in refused:
            text = f"has {whole[path]} for {path[-1]}, which must have no decimal point."
            yield Finding(WRONG_TYPE, path, text)

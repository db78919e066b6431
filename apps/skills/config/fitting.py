"""Fitting the schemas to the file of a team whose engine is another version than ours."""

from collections import defaultdict
from copy import deepcopy

from apps.documents.diff.schemas import schema_changes
from apps.documents.schemas.compiled import Schema, compiled
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.walk import Visit
from apps.skills.config.lookups import has_config, records_of
from apps.skills.config.own_schemas import with_schema
from apps.skills.config.shipped_schemas import SHIPPED
from apps.skills.config.types import described_objects, schema_of
from apps.skills.rules.schemas import (
    Sort,
    Survey,
    fault_of_section,
    faults_in,
    plain_values,
    sort_of,
)
from contentdb.plugin import Content, Json, Record


def fitted_schemas(content: Content) -> dict[str, Json]:
    """By section, those that change. A key that fits in some objects is left: it is an error."""
    if not has_config(content):
        return {}
    fitted = {section: _fit(section, content) for section in SHIPPED}
    return {s: new for s, new in fitted.items() if new != schema_of(s, content.declared).json}


def lessons_from(content: Content) -> list[tuple[Record, str]]:
    """For an import that is told that the file has no slip, so that every key must fit."""
    lessons = []
    for section in SHIPPED if has_config(content) else ():
        old = schema_of(section, content.declared).json
        if old and (Survey(section, content).misfits or fault_of_section(section, content)):
            new = _fit(section, content, slips=True)
            words = f"the schema of {section}: {'; '.join(schema_changes(old, new))}."
            lessons.append((with_schema(section, new, content), words))
    return lessons


def with_schemas(content: Content, schemas: dict[str, Json]) -> Content:
    return content.with_records(with_schema(*each, content) for each in schemas.items())


def other_version(section: str, content: Content) -> Schema | None:
    """What a further record must be like, if those of the section are not as its schema says."""
    fitted = Survey(section, content).foreign and _fit(section, content)
    return compiled(fitted) if fitted else None


def _fit(section: str, content: Content, *, slips: bool = False) -> Json:
    schema, survey = schema_of(section, content.declared).json, Survey(section, content)
    unfit = set(survey.misfits) if slips else survey.foreign
    if fault_of_section(section, content) or (None, "") in unfit:
        return {}
    fitted = deepcopy(schema)
    by_sort: dict[Sort, list[Visit]] = defaultdict(list)
    for record in records_of(content, section):
        for _, value in plain_values(record):
            for visit in described_objects(fitted, value):
                by_sort[sort_of(visit)].append(visit)
    for sort, visits in by_sort.items():
        keys = {key for other, key in unfit if other == sort}
        for node in {visit.at: visit.schema for visit in visits}.values():
            _fit_sort(node, [visit.value for visit in visits], keys)
    return fitted


def _fit_sort(node: dict[str, Json], objects: list[Json], unfit: set[str]) -> None:
    """Edit the node. The keys that it lacks are added, for new records to start with."""
    properties = node["properties"]
    if unfit:  # these may say more about the keys that are replaced
        for keyword in ("if", "then", "else"):
            node.pop(keyword, None)
    for key in dict.fromkeys([*properties, *(key for each in objects for key in each)]):
        if key in properties and key not in unfit:
            continue
        values = [each[key] for each in objects if key in each]
        node["required"] = [name for name in node.get("required", ()) if name != key]
        if not values:
            del properties[key]
            continue
        properties[key] = _taking(values, properties.get(key))
        if len(values) == len(objects):
            node["required"].append(key)
            if not isinstance(values[0], (dict, list)):
                properties[key]["default"] = values[0]


def _taking(values: list[Json], old: Json) -> dict[str, Json]:
    """The least change to a key's schema by which it takes these values."""
    old = old if isinstance(old, dict) else {}
    options: list[dict[str, Json]] = [old] if old else []
    if old.get("type") == "integer":
        options.append(old | {"type": "number"})
    if "enum" in old:
        texts = dict.fromkeys(v for v in values if isinstance(v, str) and v not in old["enum"])
        options.append(old | {"enum": [*old["enum"], *texts]})
    for option in options:
        if not faults_in(Schema({"items": option}), values):
            return option
    return infer_schema(values) | ({"title": old["title"]} if "title" in old else {})

"""Fitting the schemas to the file of a team whose engine is another version than ours."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from apps.skills.schemas.in_force import schema_of
from apps.skills.schemas.misfits import fault_of_section, records_of, survey_of, values_in
from apps.skills.schemas.shipped import SHIPPED
from apps.skills.schemas.sorts import Instance, instances_in
from contentdb.plugin import KINDS, Content, Doc, Json, Record, infer_schema, quoted, uid_from


@dataclass(frozen=True)
class Fitted:
    section: str
    schema: Json
    changes: list[str]  # in words


def fitted_schemas(content: Content) -> list[Fitted]:
    """Only those that change. A key that fits in some objects is left alone: it is an error."""
    every = (_fit(section, content) for section in SHIPPED)
    return [each for each in every if each.changes]


def with_schemas(content: Content, schemas: list[Fitted]) -> Content:
    kind, records = KINDS["config-schemas"], []
    for each in schemas:
        earlier = content.named(kind.slug, each.section)
        uid = earlier.uid if earlier else uid_from(f"{kind.slug} {each.section}")
        records.append(Record(kind, Doc({"name": each.section, "schema": each.schema}, uid)))
    return content.with_records(records)


def _fit(section: str, content: Content) -> Fitted:
    schema, survey = schema_of(section, content.declared).json, survey_of(section, content)
    unfit = {place for place in survey.misfits if survey.fits_nowhere(*place)}
    if schema and (fault_of_section(section, content) or (None, "") in unfit):
        return Fitted(section, {}, ["It may be missing or hold anything, and is not checked."])
    by_sort: dict[str | int, list[Instance]] = defaultdict(list)
    for record in records_of(section, content):
        for _, value in values_in(record):
            for instance in instances_in(schema, value):
                by_sort[instance.sort].append(instance)
    copies: dict[int, Json] = {}  # of each part of the schema, by the id of the original
    fitted = deepcopy(schema, copies)
    changes: list[str] = []
    for sort, instances in by_sort.items():
        keys = {key for other, key in unfit if other == sort}
        for original in dict.fromkeys(id(each.node) for each in instances):
            changes += _fit_sort(copies[original], [each.value for each in instances], keys)
    return Fitted(section, fitted, list(dict.fromkeys(changes)))


def _fit_sort(node: dict[str, Json], objects: list[Json], unfit: set[str]) -> Iterator[str]:
    """Edit the node, and say how. The keys that it lacks are added, for new records to have."""
    noun, properties = node.get("title", "object"), node["properties"]
    if unfit:  # these may say more about the keys that are replaced
        for keyword in ("if", "then", "else"):
            node.pop(keyword, None)
    for key in dict.fromkeys([*properties, *(key for each in objects for key in each)]):
        if key in properties and key not in unfit:
            continue
        values = [each[key] for each in objects if key in each]
        earlier = properties.get(key)
        node["required"] = [name for name in node.get("required", ()) if name != key]
        if not values:
            del properties[key]
            yield f"Each {noun} does without {quoted(key)}."
            continue
        told = earlier if isinstance(earlier, dict) else {}
        properties[key] = infer_schema(values) | {k: told[k] for k in ["title"] if k in told}
        is_required = len(values) == len(objects)
        if is_required:
            node["required"].append(key)
            if not isinstance(values[0], (dict, list)):
                properties[key]["default"] = values[0]
        verb = "has" if is_required else "may have"
        yield f"Each {noun} {verb} {quoted(key)} as your file does, such as {quoted(values[0])}."

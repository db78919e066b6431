"""A team's own JSON Schema, which describes each of the new files or each of their records."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from apps.adopted.inference.collections import Collection, records_of
from apps.adopted.inference.grouping import FoundKind
from apps.adopted.inference.schema_files import SchemaFiles
from apps.adopted.inference.schema_split import Split, in_place
from apps.documents.files.uploads import Upload
from apps.documents.jsontext.source import Source
from apps.documents.phrases import listed, printable, quoted
from apps.documents.problems import BAD_SCHEMA, Problem, errors
from apps.documents.schemas.compiled import FILE_RULES, compiled
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.inline import BadSchema, inlined, is_note, standing_alone
from apps.documents.schemas.outline import outline
from apps.documents.schemas.refs import HOLD_SCHEMAS
from apps.documents.schemas.walk import Keywords, json_type, types_of
from apps.documents.values import BAD, Json, value_at

_REST = "additionalProperties"
_OF_LISTS = {"minItems", "maxItems", "uniqueItems", "contains"}
_OTHER_RULES = {"type", "enum", "const", "required", "dependentRequired"}
_RULES = {*HOLD_SCHEMAS, *_OF_LISTS, *_OTHER_RULES, "minProperties", "maxProperties"}


class Given(NamedTuple):
    """The schema of a kind's records."""

    schema: Keywords
    is_inferred: bool = False  # the team's does not describe them all, so its settings are guesses


class GivenSchema:
    def __init__(self, upload: Upload, beside: Sequence[Upload]) -> None:
        """Its `$ref`s may name the files `beside` it."""
        self._source = Source(upload.name, upload.data, "The schema")
        self._schema: Keywords = {}
        self._files = SchemaFiles(upload, self._source.value, beside)
        if self._source.value is BAD:
            return
        try:
            schema = compiled(inlined(self._source.value, self._files.read)).json
            if not schema.keys() & _RULES:
                raise BadSchema("says nothing about a value. Is it a JSON Schema?")
            self._schema = schema
        except BadSchema as fault:
            self._source.report(BAD_SCHEMA, str(fault))

    def is_a_schema(self, path: str, value: Json) -> bool:
        """Such a file may come with the others, but it is none of those that are described."""
        dialect = str(value_at(value, ("$schema",)))
        return path in self._files.named or "//json-schema.org/" in dialect

    def types(
        self, kinds: Sequence[FoundKind], files: Mapping[str, Json]
    ) -> tuple[dict[str, Given], list[Problem]]:
        """By slug, the schemas of these kinds' records; or why the schema cannot be used."""
        types: dict[str, Given] = {}
        collections = defaultdict(list)
        for kind in kinds:
            for path in kind.files:
                collections[path].append(kind.collection)
        for kind in kinds if self._schema else ():
            path = max(kind.files, key=lambda path: len(_keys(kind.files[path])))
            try:
                types[kind.slug] = self._type_of(kind, path, files[path], collections[path])
            except BadSchema as fault:
                self._source.report(BAD_SCHEMA, str(fault))
                break
        if self._schema and not kinds:
            text = (
                "describes none of the files that are being adopted. To change the type of a file "
                "that the game has already, use its JSON Schema tab."
            )
            self._source.report(BAD_SCHEMA, text)
        return types, errors(self._source.problems)

    def _type_of(
        self, kind: FoundKind, path: str, value: Json, collections: Sequence[Collection]
    ) -> Given:
        """Judged by one of its files. What the schema does not say is inferred."""
        if described := self._described_records(path, value, collections):
            if kind.collection in described:
                return Given(self._schema)
            return Given(infer_schema(kind.values), is_inferred=True)
        split = Split(self._schema, collections)
        given = self._record(split, kind)
        keeps_rules = kind.spans_files or kind.collection == collections[0]
        if keeps_rules and _says_more(split.rules, value):
            rules = standing_alone(split.rules, self._schema)
            return given._replace(schema=given.schema | {FILE_RULES: rules})
        return given

    def _described_records(
        self, path: str, value: Json, collections: Sequence[Collection]
    ) -> list[Collection]:
        """Those of which the schema describes one record; none if it describes the file."""
        parts = list(in_place(self._schema, self._schema))
        if isinstance(value, list) and any(map(_is_of_a_list, parts)):
            return []
        names = dict.fromkeys(name for part in parts for name in part.get("properties", ()))
        lists = (each for each in collections if each.layout != "single")
        keys = {each: _keys(record for _, record in records_of(each, value)) for each in lists}
        shared = {each: len(held & names.keys()) for each, held in keys.items()}
        most, own = max(shared.values(), default=0), value if isinstance(value, dict) else {}
        if most > len(own.keys() & names):
            return [each for each, n in shared.items() if n == most or 2 * n > len(keys[each])]
        is_map = any(part.get("patternProperties") or part.get(_REST) for part in parts)
        if names and (own or any(keys.values())) and not (is_map or own.keys() & names):
            raise BadSchema(
                f"describes neither {printable(path)} nor its records, which have none of its "
                f"keys: {listed(map(quoted, names), most=5)}. Adopt that file without it."
            )
        return list(keys) if isinstance(value, list) else []

    def _record(self, split: Split, kind: FoundKind) -> Given:
        collection = kind.collection
        parts = [part for part in split.records[collection] if part.keys() & {*_RULES, "$ref"}]
        if not parts:
            hints = [standing_alone(each, self._schema) for each in split.hints[collection]]
            inferred = infer_schema(kind.values)
            return Given(outline([*hints, inferred]) if hints else inferred, is_inferred=True)
        record = {"allOf": parts} if parts[1:] else parts[0]
        if collection.layout == "positions":  # whose nulls are no records
            options = record.get("anyOf") or record.get("oneOf", ())
            objects = [each for each in options if value_at(each, ("type",)) != "null"]
            if len(objects) == 1 and len(record.keys() & _RULES) == 1:
                record = objects[0]
        return Given(standing_alone(record, self._schema))


def _is_of_a_list(part: Keywords) -> bool:
    return "array" in types_of(part) or bool(part.keys() & _OF_LISTS)


def _keys(records: Iterable[Json]) -> set[str]:
    return {key for record in records if isinstance(record, dict) for key in record}


def _says_more(rules: Json, value: Json) -> bool:
    """Than that the file's records lie where they do."""
    if not isinstance(rules, dict):
        return rules is False
    keywords = {k for k in rules if not is_note(k)} - {"properties", "allOf", "$defs"}
    if rules.get("type") == json_type(value):
        keywords.remove("type")
    inner = [(each, value) for each in rules.get("allOf", ())]
    inner += [(each, value_at(value, (key,))) for key, each in rules.get("properties", {}).items()]
    return any(rules[k] != {} for k in keywords) or any(_says_more(*each) for each in inner)

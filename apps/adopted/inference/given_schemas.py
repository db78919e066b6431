"""A team's own JSON Schema, which describes each of the new files or each of their records."""

from collections.abc import Iterator, Sequence

from apps.adopted.inference.collections import Collection
from apps.adopted.inference.schema_files import SchemaFiles
from apps.adopted.inference.schema_split import Split, in_place
from apps.documents.files.uploads import Upload
from apps.documents.jsontext.source import Source
from apps.documents.phrases import listed, printable, quoted
from apps.documents.problems import BAD_SCHEMA, Problem, errors
from apps.documents.schemas.compiled import FILE_RULES, compiled
from apps.documents.schemas.inline import BadSchema, inlined, is_note, standing_alone
from apps.documents.schemas.outline import outline
from apps.documents.schemas.refs import HOLD_SCHEMAS
from apps.documents.schemas.walk import Keywords, json_type, types_of
from apps.documents.values import BAD, Json, value_at

_REST = "additionalProperties"
_OF_LISTS = {"minItems", "maxItems", "uniqueItems", "contains"}
_OTHER_RULES = {"type", "enum", "const", "required", "dependentRequired"}
_RULES = {*HOLD_SCHEMAS, *_OF_LISTS, *_OTHER_RULES, "minProperties", "maxProperties"}


class GivenSchema:
    def __init__(self, upload: Upload, beside: Sequence[Upload]) -> None:
        """Its `$ref`s may name the files `beside` it."""
        self._source = Source(upload.name, upload.data, "The schema")
        self._schema: Keywords = {}
        self._is_used = False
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

    def problems(self) -> list[Problem]:
        """Ask last: a schema that is not used says why."""
        if not (self._is_used or errors(self._source.problems)):
            text = (
                "describes none of the files that are being adopted. To change the type of a file "
                "that the game has already, use its JSON Schema tab."
            )
            self._source.report(BAD_SCHEMA, text)
        return errors(self._source.problems)

    def type_of(
        self,
        path: str,
        value: Json,
        collections: Sequence[Collection],
        wanted: Collection,
        inferred: Keywords,
    ) -> Keywords:
        """For the records of one of a file's collections. `inferred` fills in what is not said."""
        if not self._schema or path in self._files.named or _is_a_schema(value):
            return inferred
        self._is_used = True
        try:
            if described := self._described_records(path, value, collections):
                return self._schema if wanted in described else inferred
            split = Split(self._schema, collections)
            record = self._record(split, wanted, inferred)
            if wanted != collections[0] or not _says_more(split.rules, value):
                return record
            rules = standing_alone(split.rules, self._schema)
            return record | {FILE_RULES: rules}
        except BadSchema as fault:
            if wanted == collections[0]:
                self._source.report(BAD_SCHEMA, str(fault))
            return inferred

    def _described_records(
        self, path: str, value: Json, collections: Sequence[Collection]
    ) -> list[Collection]:
        """Those of which the schema describes one record; none if it describes the file."""
        parts = list(in_place(self._schema, self._schema))
        if isinstance(value, list) and any(map(_is_of_a_list, parts)):
            return []
        names = dict.fromkeys(name for part in parts for name in part.get("properties", ()))
        keys = {each: set(_keys(value, each)) for each in collections if each.layout != "single"}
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

    def _record(self, split: Split, collection: Collection, inferred: Keywords) -> Keywords:
        parts = [part for part in split.records[collection] if part.keys() & {*_RULES, "$ref"}]
        if not parts:
            hints = split.hints[collection]
            if not hints:
                return inferred
            return outline([*(standing_alone(each, self._schema) for each in hints), inferred])
        record = {"allOf": parts} if parts[1:] else parts[0]
        if collection.layout == "positions":  # whose nulls are no records
            options = record.get("anyOf") or record.get("oneOf", ())
            objects = [each for each in options if value_at(each, ("type",)) != "null"]
            if len(objects) == 1 and len(record.keys() & _RULES) == 1:
                record = objects[0]
        result: Keywords = standing_alone(record, self._schema)
        return result


def _is_a_schema(value: Json) -> bool:
    return "//json-schema.org/" in str(value_at(value, ("$schema",)))


def _is_of_a_list(part: Keywords) -> bool:
    return "array" in types_of(part) or bool(part.keys() & _OF_LISTS)


def _keys(file: Json, collection: Collection) -> Iterator[str]:
    held = file if collection.section is None else file[collection.section]
    for record in held.values() if isinstance(held, dict) else held:
        yield from record if isinstance(record, dict) else ()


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

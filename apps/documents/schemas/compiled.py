"""A JSON Schema, ready for use. It corrects nothing, since we do not know the game."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from jsonschema_rs import ReferencingError, ValidationError, validator_for

from apps.documents.phrases import closest, did_you_mean, printable, quoted, shortened
from apps.documents.problems import UNKNOWN_KEY, Finding, Mend
from apps.documents.schemas.convert import key_of
from apps.documents.schemas.faults import findings_of
from apps.documents.schemas.inline import BadSchema, inlined
from apps.documents.schemas.name_places import Names
from apps.documents.schemas.refs import id_keyword
from apps.documents.schemas.walk import PATTERNS, Keywords, Visit, matching, parts_with, walk
from apps.documents.values import Json, Path, fingerprint, leaves, pointer, without_uids

FILE_RULES = "x-file"  # in the schema of a record: the schema of each file that holds such records
_FOR_OTHER_KEYS = ("additionalProperties", "propertyNames")
_MOST_FAULTS = 100  # for one value


class Schema:
    def __init__(self, schema: Json) -> None:
        """Raises BadSchema."""
        self.json = inlined(schema)
        if not isinstance(self.json, dict):
            raise BadSchema("must be an object in braces.")
        try:
            self._validator = validator_for(self.json, offline=True, pattern_options=PATTERNS)
        except (ValueError, ReferencingError) as error:
            raise BadSchema(f"is not a valid JSON Schema{_explain(error)}") from None
        self.key = key_of("value", self.json)  # gives forms and review their inputs and labels
        self.names = Names(self.json)
        self._has_keys = parts_with(self.json, lambda part: "properties" in part)
        self.file_rules = _file_rules(self.json)

    @property
    def served(self) -> Keywords:
        """As a part of a file's schema, in which an id keeps its `$ref`s pointing into itself."""
        schema = {keyword: each for keyword, each in self.json.items() if keyword != FILE_RULES}
        if all(path[-1:] != ("$ref",) for path, _ in leaves(schema)):
            return schema
        name = f"urn:contentdb:{fingerprint(json.dumps(schema))}"
        return {id_keyword(schema.get("$schema")): name, **schema}

    def check(self, value: Json) -> list[Finding]:
        """`value` is plain JSON."""
        faults = islice(self._validator.iter_errors(value), _MOST_FAULTS)
        return [finding for fault in faults for finding in findings_of(fault, value)]

    def read(self, raw: Json) -> tuple[Json, list[Finding]]:
        """A copy in which the names of other records are references, and what is wrong with it."""
        value = without_uids(raw)
        findings, visits = self.check(value), list(walk(self.json, value, self._is_telling))
        objects: dict[Path, list[Visit]] = defaultdict(list)
        for visit in visits:
            if "properties" in visit.schema and isinstance(visit.value, dict):
                objects[visit.path].append(visit)
        refused = {finding.path for finding in findings}
        unknown = (each for visits in objects.values() for each in _unknown_keys(visits))
        findings += [each for each in unknown if each.path not in refused]
        return self.names.marked(value, visits, raw), findings

    def _is_telling(self, part: Keywords) -> bool:
        return id(part) in self._has_keys or self.names.lie_in(part)


def compiled(schema: Json) -> Schema:
    """Raises BadSchema."""
    return _compiled(json.dumps(schema))


@lru_cache(4096)
def _compiled(text: str) -> Schema:
    return Schema(json.loads(text))


def _file_rules(schema: Keywords) -> Schema | None:
    if FILE_RULES not in schema:
        return None
    rules = schema[FILE_RULES]
    if "$schema" in schema and isinstance(rules, dict):
        rules = {"$schema": schema["$schema"], **rules}
    try:
        return compiled(rules)
    except BadSchema as fault:
        raise BadSchema(f"has an {FILE_RULES} that {fault}") from None


def _unknown_keys(visits: list[Visit]) -> Iterator[Finding]:
    """Of one object, which several parts of the schema may describe."""
    known = [name for visit in visits for name in visit.schema["properties"]]
    unknown = visits[0].value.keys() - known
    takes_more = (visit.schema.get(each) for visit in visits for each in _FOR_OTHER_KEYS)
    if not unknown or any(isinstance(part, dict) for part in takes_more):
        return
    for name in filter(unknown.__contains__, visits[0].value):
        if any(matching(visit.schema, name) for visit in visits):
            continue
        hint = did_you_mean(name, known) or " If the game reads it, declare it."
        text = f"has the unknown key {quoted(name)}, which is kept but not checked.{hint}"
        meant = closest(name, known)
        mend = Mend(name, meant, is_key=True) if meant and meant not in visits[0].value else None
        yield Finding(UNKNOWN_KEY, (*visits[0].path, name), text, mend)


def _explain(error: Exception) -> str:
    where = pointer(tuple(error.instance_path)) if isinstance(error, ValidationError) else ""
    why = shortened(str(error).partition("\n")[0], 200)
    return printable(f"{f' at {where}' if where else ''}: {why}.")

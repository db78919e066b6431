"""The schema of each section, the team's or else ours, and the shapes that forms get from it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from apps.documents.kinds import KINDS
from apps.documents.problems import WRONG_TYPE
from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.inline import BadSchema
from apps.documents.shapes.base import Declarations, Key
from apps.documents.shapes.objects import Object
from apps.documents.values import leaves
from apps.skills.schemas.shipped import SHIPPED
from contentdb.plugin import Doc, Finding, Free, Json, StoredKind, quoted

_SHIPPED_TEXTS = {section: json.dumps(schema) for section, schema in SHIPPED.items()}


@lru_cache(maxsize=64)
def _compiled(text: str) -> Schema:
    return Schema(json.loads(text))


@dataclass(frozen=True)
class _TeamSchema(Free):
    text: str


def _kind_of(section: str) -> str:
    return "sections" if section == "game" else section


def schema_of(section: str, declared: Declarations) -> Schema:
    own = declared.shapes.get(_kind_of(section))
    return _compiled(own.text if isinstance(own, _TeamSchema) else _SHIPPED_TEXTS[section])


class ConfigSchemas(StoredKind):
    declares = True
    ordered = False

    def declare(self, doc: Doc) -> Declarations:
        return Declarations(shapes={_kind_of(doc["name"]): _TeamSchema(json.dumps(doc["schema"]))})

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        try:
            _compiled(json.dumps(doc["schema"]))
        except BadSchema as refusal:
            yield Finding(WRONG_TYPE, ("schema",), f"has a schema that {refusal}")
        for path, kind in leaves(doc["schema"], ("schema",)):
            if path[-2:] == ("x-reference", "kind") and kind not in KINDS:
                text = f"refers to {quoted(kind)}, which is no built-in kind. Use one like skills."
                yield Finding(WRONG_TYPE, path, text)


class Described(Object):
    """A record that is stored as it came, and gets its inputs and labels from its schema."""

    def all_keys(self, declared: Declarations) -> dict[str, Key]:
        shape = schema_of(f"{self.noun}s", declared).key.shape
        keys = shape.keys if type(shape) is Object else ()
        return {"name": self.by_name["name"]} | {k.name: k for k in keys if not self.knows(k.name)}

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return dict(schema_of(f"{self.noun}s", declared).json)


class GameSection(Object):
    def all_keys(self, declared: Declarations) -> dict[str, Key]:
        return {**self.by_name, "value": replace(schema_of("game", declared).key, label="")}

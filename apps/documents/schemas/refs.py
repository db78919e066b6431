"""What a `$ref` names: in its own schema, or in a file that came with it. Nothing is fetched.

The library can resolve them too, but it sorts the keys, and forms follow the team's order.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote, urljoin

from apps.documents.phrases import quoted
from apps.documents.schemas.walk import BY_NAME, subschemas
from apps.documents.values import ABSENT, Json, Path, value_at

# From a path beside the schema, or an `$id`, to that file's JSON or ABSENT.
ReadFile = Callable[[str], Json]

REFS = ("$ref", "$dynamicRef", "$recursiveRef")
# The keywords whose schemas describe the same value as the schema that has them.
IN_PLACE = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else"}
IN_PLACE |= {"dependentSchemas", "dependencies"}

HOLD_SCHEMAS = {"items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"}
HOLD_SCHEMAS |= {"additionalProperties", "unevaluatedProperties", "propertyNames", "contentSchema"}
HOLD_SCHEMAS |= IN_PLACE | BY_NAME


def draft_of(dialect: Json) -> int:
    """Such as 7 or 2019, for a value of `$schema`."""
    found = re.search(r"draft[-/]([0-9]{2,4})", str(dialect))
    return int(found[1]) if found else 2020


def id_keyword(dialect: Json) -> str:
    return "id" if draft_of(dialect) <= 4 else "$id"


class Part(NamedTuple):
    """A part of a schema, with all that its `$ref`s depend on."""

    schema: Json
    file: str
    resource: Json  # what "#" names here
    base: str
    dialect: Json

    def at(self, schema: Json) -> "Part":
        """A part that lies directly within this one."""
        if not isinstance(schema, dict):
            return self._replace(schema=schema)
        dialect = own if isinstance(own := schema.get("$schema"), str) else self.dialect
        name = schema.get(id_keyword(dialect))
        if isinstance(name, str) and (address := name.partition("#")[0]):
            return Part(schema, self.file, schema, _joined(self.base, address), dialect)
        return self._replace(schema=schema, dialect=dialect)

    def inner(self) -> Iterator[tuple[Path, "Part"]]:
        """Every schema directly within this one, with the way to it."""
        return ((steps, self.at(each)) for steps, each in subschemas(self.schema, HOLD_SCHEMAS))


class Resolver:
    def __init__(self, schema: Json, read_file: ReadFile) -> None:
        self._read_file = read_file
        self._files: dict[int, Part] = {}  # by the id of their JSON
        self._by_address: dict[str, Part] = {}
        self._anchors: dict[tuple[int, str], Part] = {}  # by the id of their resource, and name
        self._dynamic: Counter[str] = Counter()
        self.root = self._add_file(schema, "", None)

    def target(self, part: Part, keyword: str) -> Part:
        """What one of REFS names. Raises LookupError, whose text continues a sentence."""
        ref = part.schema[keyword]
        if not isinstance(ref, str):
            raise LookupError(f"has a {keyword} that is not text.")
        address, _, fragment = ref.partition("#")
        if keyword != "$ref" and self._dynamic[fragment] > 1:
            raise LookupError(f"has a {keyword} that several anchors answer to. Use a $ref.")
        if address:
            homes = [self._resource(address, part)]
        else:  # many schemas give each part an $id, and still mean the file by "#"
            files = (file for file in self._files.values() if file.file == part.file)
            homes = [part._replace(schema=part.resource), *files]
        for home in homes:
            found = self._within(home, unquote(fragment))
            if found and isinstance(found.schema, (dict, bool)):
                return found
        raise LookupError(f"has a {keyword} that leads nowhere: {quoted(ref)}.")

    def _resource(self, address: str, part: Part) -> Part:
        absolute = _joined(part.base, address)
        if absolute in self._by_address:
            return self._by_address[absolute]
        path = posixpath.normpath(posixpath.join(posixpath.dirname(part.file), unquote(address)))
        for name in [path] * (":" not in address) + [absolute] * (":" in absolute):
            if (schema := self._read_file(name)) is not ABSENT:
                return self._files.get(id(schema)) or self._add_file(schema, name, part.dialect)
        raise LookupError(
            f"has a $ref to another file, {quoted(address)}, which is never fetched. Import that "
            "file with the others, or copy its schema into this one."
        )

    def _within(self, home: Part, fragment: str) -> Part | None:
        if fragment and not fragment.startswith("/"):
            return self._anchors.get((id(home.schema), fragment))
        for written in fragment.split("/")[1:]:
            step = written.replace("~1", "/").replace("~0", "~")
            is_index = isinstance(home.schema, list) and re.fullmatch("[0-9]{1,9}", step)
            home = home.at(value_at(home.schema, (int(step) if is_index else step,)))
        return home

    def _add_file(self, schema: Json, name: str, dialect: Json) -> Part:
        """A file that names no dialect has that of the schema that refers to it."""
        root = self._files[id(schema)] = Part(schema, name, schema, name, dialect).at(schema)
        waiting = [root] if isinstance(schema, dict) else []
        while waiting:
            part = waiting.pop()
            waiting += (inner for _, inner in part.inner())
            own_id, dynamic = (
                part.schema.get(k) for k in (id_keyword(part.dialect), "$dynamicAnchor")
            )
            if own_id and part.schema is part.resource:
                self._by_address.setdefault(part.base, part)
            for anchor in (part.schema.get("$anchor"), dynamic, str(own_id).partition("#")[2]):
                if anchor and isinstance(anchor, str):
                    self._anchors.setdefault((id(part.resource), anchor), part)
            if dynamic or part.schema.get("$recursiveAnchor"):
                self._dynamic[str(dynamic or "")] += 1
        return root


def _joined(base: str, address: str) -> str:
    try:
        return urljoin(base, address)
    except ValueError:  # no address, so it can only name what has the same text
        return address

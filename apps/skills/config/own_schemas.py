"""A team's own schemas. Each begins as the one that we ship, whose keys it continues."""

from collections.abc import Iterable, Iterator

from apps.content.mapping.schema_kind import SchemaColumn, SchemaKind, revised
from apps.documents.checks.declarations import KeyChange, KeyChanges
from apps.documents.kinds import KINDS
from apps.documents.problems import WRONG_TYPE
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.references import KEYS_OF_A_MAP, REFERENCE, references_in
from apps.documents.shapes.base import Declarations, Reading
from apps.documents.shapes.objects import RawObject
from apps.documents.shapes.scalars import Choice
from apps.documents.stored_schema import SCHEMA, plain, stored
from apps.skills.config.lookups import records_of, values_in
from apps.skills.config.shipped_schemas import SHIPPED
from apps.skills.config.types import declaring
from apps.skills.models import ConfigSchema
from contentdb.plugin import (
    Column,
    Content,
    Doc,
    Finding,
    Json,
    Path,
    Record,
    Table,
    quoted,
    uid_from,
)


def _continuing_ours(raw: RawObject, at: Path, reading: Reading) -> RawObject:
    """For a schema that comes as plain JSON."""
    ours, schema = OURS.get(str(raw.get("name"))), raw.get("schema")
    is_plain = schema and schema == plain(schema)
    return raw | {"schema": revised(schema, ours.doc["schema"])} if ours and is_plain else raw


_SECTION = Choice({section: section for section in SHIPPED})
_TABLE = Table(
    ConfigSchema,
    [
        Column("name", shape=_SECTION, label="section", help="Of config.json."),
        SchemaColumn("schema", shape=SCHEMA),
    ],
    name_key="name",
    upgrade=_continuing_ours,
)


class ConfigSchemas(SchemaKind):
    unusable = WRONG_TYPE

    def declare(self, doc: Doc) -> Declarations:
        return declaring(doc["name"], plain(doc["schema"]))

    def versions(self, old: Content, new: Content) -> Iterable[tuple[Record, Record]]:
        return ((in_force(section, old), in_force(section, new)) for section in SHIPPED)

    def blank(self, doc: Doc, declared: Declarations) -> Doc:
        return Doc(OURS[doc["name"]].doc, doc.uid)

    def described(self, declaration: Record, among: Content) -> Iterator[tuple[Record, Path]]:
        for record in records_of(among, declaration.name):
            yield from ((record, at) for at, _ in values_in(record.kind.slug, record.doc))

    def key_moves(
        self, old: Record, new: Record | None, among: Content
    ) -> Iterator[tuple[Record, Path, KeyChanges]]:
        """No value is converted, since fitting must leave the file alone. A record keeps `name`."""
        for record, path, changes in super().key_moves(old, new, among):
            keys = (key for key in changes if path or key != "name")
            yield record, path, {key: KeyChange(changes[key].name) for key in keys}

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        yield from (faults := list(super().check(doc, malformed=malformed)))
        if malformed or faults:
            return
        for at, reference in references_in(compiled(plain(doc["schema"])).json):
            if reference.kind not in KINDS or reference.copies or KEYS_OF_A_MAP in at:
                named = quoted(reference.kind) if reference.kind else "more than a plain name"
                text = f"refers to {named}, which is no built-in kind. Use one like skills."
                yield Finding(WRONG_TYPE, ("schema", *at, REFERENCE, "kind"), text)

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        if current and "schema" in body:
            body = body | {"schema": revised(body["schema"], current["schema"])}
        return super().from_request(body, name, current, declared)


CONFIG_SCHEMAS = ConfigSchemas(_TABLE)
OURS = {
    name: Record(
        CONFIG_SCHEMAS,
        Doc({"name": name, "schema": stored(schema)}, uid_from(f"config-schemas {name}")),
    )
    for name, schema in SHIPPED.items()
}


def in_force(section: str, content: Content) -> Record:
    return content.named(CONFIG_SCHEMAS.slug, section) or OURS[section]


def with_schema(section: str, schema: Json, content: Content) -> Record:
    """The next version of the schema that is in force."""
    earlier = in_force(section, content)
    doc = Doc({"name": section, "schema": revised(schema, earlier.doc["schema"])}, earlier.uid)
    return Record(CONFIG_SCHEMAS, doc)

"""The kinds that every game has: the settings of its files, custom fields and lists of names."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from apps.content.mapping.children import Values
from apps.content.mapping.columns import Column
from apps.content.mapping.declared_fields import check_field, declared_key, field_bindings
from apps.content.mapping.declaring_kind import DeclaringKind
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Table
from apps.content.models import CustomChoice, CustomField, FileSection, FileSettings
from apps.content.name_lists import NAME_LISTS
from apps.documents.formats import FORMATS
from apps.documents.kinds import KINDS, register_kind
from apps.documents.problems import DUPLICATE_KEY, Finding
from apps.documents.records import Record
from apps.documents.schemas.references import noting
from apps.documents.shapes.base import NOTHING_DECLARED, Absent, Declarations
from apps.documents.shapes.objects import Object, Variant
from apps.documents.shapes.places import objects_in
from apps.documents.shapes.scalars import Choice
from apps.documents.values import ABSENT, Doc, Json, Path, with_value


class Registered(Mapping[str, str]):
    """Choices that are looked up at each use, because the game apps register after this one."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._names = names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(list(self._names()))

    def __getitem__(self, name: str) -> str:
        if name not in self._names():
            raise KeyError(name)
        return name


def owners() -> dict[str, Object]:
    """The objects that can have custom fields, by noun."""
    shapes = (shape for kind in KINDS.values() for shape in kind.objects if shape.declarable)
    return {shape.noun: shape for shape in shapes if not isinstance(shape, Variant)}


class Files(StoredKind):
    ordered = False


class CustomFields(DeclaringKind):
    def name(self, doc: Doc) -> str:
        return f"{doc['owner']}.{doc['key']}" if doc.get("owner") and doc.get("key") else ""

    def naming(self, name: str) -> dict[str, Json]:
        return dict(zip(("owner", "key"), name.split(".", 1), strict=False))

    def check(self, doc: Doc, *, malformed: bool) -> Iterator[Finding]:
        if malformed:
            return
        if owners()[doc["owner"]].knows(doc["key"]):
            text = f"is a key that every {doc['owner']} has already. Choose another."
            yield Finding(DUPLICATE_KEY, ("key",), text)
        yield from check_field(doc)

    def declare(self, doc: Doc) -> Declarations:
        declared = Declarations({doc["owner"]: {doc["key"]: declared_key(doc)}})
        return noting(self.references_of(doc), declared)

    def fields(self, doc: Doc) -> dict[str, tuple[Path, Doc]]:
        return {doc["owner"]: ((), doc)}

    def holders(self, doc: Doc, record: Record) -> list[Path]:
        if (owner := owners()[doc["owner"]]) not in record.kind.objects:
            return []
        found = objects_in(record.kind.shape, record.doc, NOTHING_DECLARED)
        return [path for path, shape, _ in found if shape is owner]

    def copied(self, doc: Doc) -> Doc:
        """A required copy would write its default into every record, or make each an error."""
        return Doc(with_value(doc, ("required",), ABSENT), doc.uid)


FILE_SETTINGS = Table(
    FileSettings,
    [
        Column("name", shape=Choice(Registered(FORMATS.keys)), label="file", help="Which file."),
        Column("spelling", absent=Absent.LEFT_OUT),
        Column("undecided", absent=Absent.LEFT_OUT),
        Values(
            "sections",
            FileSection,
            "name",
            absent=Absent.LEFT_OUT,
            help="For a file that has sections, their order.",
        ),
    ],
    noun="file setting",
    name_key="name",
)
CUSTOM_FIELD = Table(
    CustomField,
    [Column("owner", shape=Choice(Registered(owners))), *field_bindings(CustomChoice)],
    name_key="key",
)

register_kind(Files(FILE_SETTINGS))
register_kind(CustomFields(CUSTOM_FIELD))
register_kind(NAME_LISTS)

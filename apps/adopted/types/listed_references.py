"""The references that types and custom fields declare, each with what its values name."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from apps.adopted.documents import root_of
from apps.adopted.types.shapes import RecordShape, record_shapes
from apps.content.mapping.declaring_kind import DeclaringKind
from apps.content.mapping.reference_settings import REFERRING, as_settings
from apps.documents.checks.targets import bound_to
from apps.documents.content import Content
from apps.documents.guess_marks import guesses_of
from apps.documents.phrases import counted, listed, quoted
from apps.documents.records import Record
from apps.documents.schemas.references import KEYS_OF_A_MAP, references_in
from apps.documents.schemas.walk import keys_on_the_way, walk
from apps.documents.shapes.places import SEPARATOR
from apps.documents.stored_schema import EACH_KEY
from apps.documents.tallies import tally
from apps.documents.values import Json, Path, Ref, by_value, refs_in, value_at, without_uids


@dataclass(frozen=True)
class Listed:
    key: str  # for its buttons; empty for a custom field, which has a form of its own
    slug: str
    label: str  # of its kind
    words: str  # the way to it
    settings: dict[str, Json]
    evidence: str
    at: Path = ()  # in its type's schema
    is_guess: bool = False
    is_sure: bool = False
    field: Record | None = None  # that declares it, if it is a custom field

    @property
    def key_page(self) -> str:
        """The place of its key, as the address of that key's page has it."""
        return by_value(self.at[:-1] if self.at[-1:] == (KEYS_OF_A_MAP,) else self.at)


def listed_references(content: Content) -> Iterator[Listed]:
    for shape in record_shapes(content.declared):
        for at, _ in references_in(schema := shape.guesses.schema):
            counts = tally(content, shape.slug, "references", partial(_names_in, shape))
            names = [(ref, count) for (place, ref, _), count in counts.items() if place == at]
            settings = as_settings(part := value_at(schema, at))
            key, is_guess = by_value([shape.slug, *at]), "reference" in guesses_of(part)
            words, evidence = words_at(at), _evidence(names, settings, content)
            yield Listed(key, shape.slug, shape.label, words, settings, evidence, at, is_guess)
    for record in content.declaring:
        if isinstance(record.kind, DeclaringKind):
            yield from _of_fields(record, record.kind, content)


def words_at(at: Path) -> str:
    last = [EACH_KEY] if at[-1:] == (KEYS_OF_A_MAP,) else []
    return SEPARATOR.join([*filter(None, keys_on_the_way(at)), *last]) or "value"


def _of_fields(record: Record, kind: DeclaringKind, content: Content) -> Iterator[Listed]:
    for _, field in kind.fields(record.doc).values():
        if REFERRING.to(field):
            places = ((r, path) for r in content for path in kind.holders(record.doc, r))
            values = [value_at(each.doc, (*path, field["key"])) for each, path in places]
            evidence = _evidence([(ref, 1) for _, ref in refs_in(values)], field, content)
            words = record.name if field is record.doc else f"{record.name}.{field['key']}"
            yield Listed("", kind.slug, "custom fields", words, field, evidence, field=record)


def _names_in(shape: RecordShape, record: Record) -> Iterator[tuple[Path, Ref, str]]:
    """With the place in the schema, and the uid that tells it from a namesake."""
    schema, whole = shape.json_schema, value_at(record.doc, root_of(record.doc))
    for _, at, value, _ in walk(schema.json, whole, schema.names.lie_in):
        if isinstance(value, dict):
            yield from (((*at, KEYS_OF_A_MAP), k, k.uid) for k in value if isinstance(k, Ref))
        elif isinstance(value, str):
            yield from ((at, ref, ref.uid) for _, ref in refs_in([value]))


def _evidence(names: list[tuple[Ref, int]], settings: dict[str, Json], content: Content) -> str:
    if not names:
        return "No record has a name here."
    known = content.declared.outside(settings.get("outside", "")).known
    sorts = Counter({"naming a record": 0})
    names.sort(key=lambda each: (not bound_to(each[0], content), -each[1], each[0]))
    for ref, count in names:
        sort = "from outside" if ref in known else "unknown"
        sorts["naming a record" if bound_to(ref, content) else sort] += count
    shares = ", ".join(f"{count:,} {sort}" for sort, count in sorts.items())
    examples = list(dict.fromkeys(quoted(without_uids(ref)) for ref, _ in names))[:2]
    return f"{counted(sorts.total(), 'value')}: {shares}. Such as {listed(examples)}."

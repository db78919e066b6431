"""What people have said of the old kinds goes to the new: settings, references, rules, figures."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.adopted.regrouping.formulas import with_formulas_following
from apps.adopted.regrouping.losses import Losses
from apps.adopted.regrouping.places import Heirs, heirs_of, kinds_unlike, records_of, unchanged
from apps.adopted.regrouping.schemas import Inheritance, Schemas, Side
from apps.adopted.types.kind import RECORD_TYPES, read_type, type_of
from apps.adopted.types.shapes import record_shapes
from apps.documents.checks.before_save import conform
from apps.documents.checks.linking import link
from apps.documents.checks.namesakes import with_first_namesakes
from apps.documents.content import Content
from apps.documents.guess_marks import confirmed, with_guesses
from apps.documents.records import Record
from apps.documents.schemas.references import REFERENCE, Target, kind_setting
from apps.documents.schemas.walk import Keywords
from apps.documents.stored_schema import plain, stored
from apps.documents.values import ABSENT, leaves, value_at, with_value


class Regrouped(NamedTuple):
    content: Content
    losses: list[str]  # what could not be kept, in sentences


def followed(before: Content, after: Content) -> Regrouped:
    """`after` has the same files, and for its new kinds the types that were found."""
    olds, news = kinds_unlike(before, after), kinds_unlike(after, before)
    heirs, losses = heirs_of(before, after), Losses(before, after)
    referring = list(_with_references_following(before, heirs))
    after = after.with_records(r for r in referring if _is_kept(r, before, after))
    old, found = _schemas(before.with_records(referring), olds), _schemas(after, news)
    # A kind that is found just as it was has nothing to inherit, so its values need no walk.
    same = {was: now for was, now in unchanged(heirs).items() if old[was] == found[now]}
    inheritance = Inheritance(
        Side(old, records_of(before, olds - same.keys())),
        Side(found, records_of(after, news.difference(same.values()))),
        {slug: each for slug, each in heirs.items() if slug not in same},
        after,
        losses,
    )
    schemas = inheritance.schemas() | {now: old[was] for was, now in same.items()}
    types = (
        _with_schema(type_of(slug, after), schema, before.named(RECORD_TYPES.slug, slug))
        for slug, schema in schemas.items()
    )
    after = link(conform(after.with_records(types), before))
    after = with_formulas_following(
        before, with_first_namesakes(after, after.referring()), heirs, losses
    )
    return Regrouped(after, losses.lines())


def _is_kept(record: Record, before: Content, after: Content) -> bool:
    return after.get(record.kind.slug, record.uid) is before.get(record.kind.slug, record.uid)


def _schemas(content: Content, slugs: set[str]) -> Schemas:
    """Without the choices of a tag, which follow from the records that a kind has."""
    schemas = {}
    for shape in (shape for shape in record_shapes(content.declared) if shape.slug in slugs):
        schemas[shape.slug] = shape.guesses.schema
        for keyword in ("enum", "default") if shape.tag else ():
            path = "properties", shape.tag, keyword
            schemas[shape.slug] = with_value(schemas[shape.slug], path, ABSENT)
    return schemas


def _with_schema(record: Record, schema: Keywords, earlier: Record | None) -> Record:
    """Its keys continue those of an `earlier` type of that slug, for the sake of review."""
    if tag := record.doc.get("tag"):
        at = "properties", tag
        part = (value_at(schema, at) or {}) | value_at(plain(record.doc["schema"]), at)
        schema = with_value(schema, at, with_guesses(part, ()))
        schema["required"] = list(dict.fromkeys([*schema.get("required", ()), tag]))
    keys = earlier and stored(confirmed(plain(earlier.doc["schema"])), earlier.doc["schema"])
    return read_type(with_value(record.doc, ("schema",), stored(schema, keys)))


def _with_references_following(content: Content, heirs: Heirs) -> Iterator[Record]:
    """The types and custom fields that name an old kind."""
    for record in content.declaring:
        doc = record.doc
        settings = (path[:-1] if isinstance(path[-1], int) else path for path, _ in leaves(doc))
        for path in dict.fromkeys(settings):
            if path[-2:] == (REFERENCE, "kind") or path[-1] == "refers_to":
                said = value_at(doc, path)
                olds = list(map(Target.of, said if isinstance(said, list) else [said]))
                news = [Target(s, noun) for kind, noun in olds for s in heirs.get(kind) or [kind]]
                doc = doc if news == olds else with_value(doc, path, kind_setting(news))
        if doc is not record.doc:
            yield Record(record.kind, doc)

"""Changing a record type, and the records that follow it in the same draft."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from django.contrib.auth.models import User

from apps.adopted.models import FileType
from apps.adopted.types.follow import NameTaken, followed, renames, with_renames, with_value_changed
from apps.adopted.types.keys import KeyPlace, KeySettings, key_places, settings_at, with_settings
from apps.adopted.types.shapes import RecordType, compiled, record_types
from apps.content.actions import editing
from apps.documents.diff.changes import Change
from apps.documents.kinds import kind_named
from apps.documents.phrases import quoted
from apps.documents.problems import DUPLICATE_KEY, UNKNOWN_REFERENCE, Finding
from apps.documents.records import Content, Record
from apps.documents.refusals import Invalid, Stale, WrongState
from apps.documents.values import ABSENT, Doc, Json, same, value_at, with_value, without_uids


@dataclass
class Retyping:
    """What a change of types would do to some content."""

    content: Content
    changed: list[Record] = field(default_factory=list)
    misfits: list[tuple[Record, str]] = field(default_factory=list)  # each with the reason
    is_possible: bool = True  # false if a misfit could not even be left as it is

    def set_collection(
        self, shape: RecordType, follow: Callable[[Json], Json], **values: Json
    ) -> None:
        """Give the collection these values. `follow` takes a record's value to its new one."""
        before, file_type = self.content, self.content.named(FileType.kind, shape.file)
        assert file_type
        doc = file_type.doc
        index = [each["slug"] for each in doc["collections"]].index(shape.slug)
        for name, value in values.items():
            doc = with_value(doc, ("collections", index, name), value)
        changed_type = Record.read(file_type.kind, doc, before.declared)[0]
        if changed_type.was_refused:
            found = changed_type.findings(before.declared)
            raise Invalid([changed_type.problem(finding, before.declared) for finding in found])
        self.content = before.with_records([changed_type])
        records = [self._follow(r, follow, before) for r in before.of(shape.slug).values()]
        self.content = self.content.with_records(records)

    def set_schema(self, shape: RecordType, schema: Json) -> None:
        """Only a key that is renamed in place changes records."""
        old = shape.json_schema.json
        renamed = list(renames(old, compiled(schema).json))
        names = {at[1]: name for at, name in renamed if len(at) == 2}
        own = {"key": shape.named_by, "title": shape.shown_as}
        values = {each: names[name] for each, name in own.items() if name in names}
        follow = partial(with_renames, old=old, names=renamed)
        self.set_collection(shape, follow, schema=schema, **values)

    def set_key(self, shape: RecordType, place: KeyPlace, new: KeySettings | None) -> None:
        """Change or add the key, or with None remove it."""
        schema, is_top = shape.json_schema.json, len(place.words) == 1
        values = {"schema": with_settings(schema, place, new)}
        if is_top and place.name == shape.named_by:
            if new is None:
                raise WrongState(f"{place.name} names the records, so it cannot be removed.")
            values["key"] = new.name
        if is_top and place.name == shape.shown_as:
            values["title"] = new.name if new else ""
        self.set_collection(shape, partial(followed, schema=schema, at=place.at, new=new), **values)

    def set_key_alike(
        self, shape: RecordType, place: KeyPlace, old: KeySettings | None, new: KeySettings | None
    ) -> None:
        """Make in another type the change from `old` to `new`, and leave its other settings."""
        schema = shape.json_schema.json
        if new and old and value_at(schema, place.at) is not ABSENT:
            differences = {n: v for n, v in vars(new).items() if v != getattr(old, n)}
            new = replace(settings_at(schema, place), **differences)
        self.set_key(shape, place, new)

    def _follow(self, record: Record, follow: Callable[[Json], Json], before: Content) -> Record:
        """The record under its new type; or as it is, if it cannot fit."""
        doc = record.doc
        try:
            doc = with_value_changed(doc, follow)
        except NameTaken as taken:
            fault = Finding(DUPLICATE_KEY, (), f"has a key {quoted(str(taken))} already.")
            return self._misfit(record, fault, may_stay=False)
        result = Record.read(record.kind, doc, self.content.declared)[0]
        is_edited = not same(without_uids(doc), without_uids(record.doc))
        for finding in result.findings(self.content.declared):
            if finding.is_error and (is_edited or finding not in record.findings(before.declared)):
                return self._misfit(record, finding, may_stay=not is_edited)
        for path, ref in result.refs:
            if self.content.target(ref) is None:
                text = f"has {quoted(without_uids(ref))}, which names none of the {ref.kind}."
                return self._misfit(record, Finding(UNKNOWN_REFERENCE, path, text), may_stay=False)
        if is_edited:
            self.changed.append(result)
        return record if result.was_refused or same(result.doc, record.doc) else result

    def _misfit(self, record: Record, fault: Finding, *, may_stay: bool) -> Record:
        self.misfits.append((record, record.problem(fault, self.content.declared).message))
        self.is_possible &= may_stay
        return record


def change_types(
    *, workspace_id: int, actor: User, stamp: str, change: Callable[[Retyping], None], summary: str
) -> list[Change]:
    """`stamp` is the draft's at the time when the actor was told what the change would do."""
    with editing(workspace_id, actor) as writer:
        if writer.workspace.stamp != stamp:
            raise Stale("Somebody has edited the draft meanwhile. Look at the outcome again.")
        retyping = Retyping(writer.content)
        change(retyping)
        if not retyping.is_possible:
            raise WrongState("Some records cannot follow this change. Mend them first.")
        return writer.store(retyping.content, summary)


def describe_file(
    *,
    workspace_id: int,
    actor: User,
    uid: str,
    version: str,
    path: str,
    labels: Mapping[str, str],
    titles: Mapping[str, str],
) -> list[Change]:
    """Move a file. `labels` and `titles` give each of its collections, by slug, these two keys."""
    with editing(workspace_id, actor) as writer:
        record = writer.current(kind_named(FileType.kind), uid, version)
        collections = [
            Doc(each | {"label": labels[each["slug"]], "title": titles[each["slug"]]}, each.uid)
            for each in record.doc["collections"]
        ]
        doc = Doc(record.doc | {"name": path, "collections": collections}, record.uid)
        described = Record.read(record.kind, doc, writer.content.declared)[0]
        return writer.store(writer.content.with_records([described]))


def relatives(shape: RecordType, place: KeyPlace, content: Content) -> list[RecordType]:
    """The types of the other files in its folder that have this key, or could get it."""
    folder = shape.file.rpartition("/")[0]
    is_new = value_at(shape.json_schema.json, place.at) is ABSENT

    def has_place(other: RecordType) -> bool:
        places = {each.at for each in key_places(other.json_schema.json)} | {()}
        return place.at[:-2] in places and place.at not in places if is_new else place.at in places

    return [
        other
        for other in record_types(content.declared)
        if folder and other.file != shape.file and other.file.rpartition("/")[0] == folder
        if (other.layout, other.path) == (shape.layout, shape.path) and has_place(other)
    ]

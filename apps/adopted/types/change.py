"""Changing a record type, and the records that follow it in the same draft."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from django.contrib.auth.models import User

from apps.adopted.documents import root_of
from apps.adopted.files.joining import first_file, first_part
from apps.adopted.files.kind import FILE_TYPES
from apps.adopted.guesses.kinds import with_marked_schema
from apps.adopted.types.copies import lost_copies
from apps.adopted.types.keys import (
    KeyPlace,
    KeySettings,
    followed,
    key_places,
    settings_at,
    with_settings,
)
from apps.adopted.types.kind import edited_type, read_type, type_of
from apps.adopted.types.shapes import RecordShape, record_shapes
from apps.content.actions import editing
from apps.content.mapping.reference_settings import with_setting_renamed
from apps.content.name_lists import list_with
from apps.documents.checks.declarations import (
    Moves,
    moves_between,
    with_keys_moved,
    would_overwrite,
)
from apps.documents.checks.namesakes import with_first_namesakes
from apps.documents.checks.unknown_names import in_other_case, unknown_names, unknown_references
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.guess_marks import confirmed, guessed, guesses_of, with_guesses
from apps.documents.problems import DUPLICATE_KEY, STALE_COPY, Finding
from apps.documents.records import Record
from apps.documents.refusals import Invalid, Stale, WrongState
from apps.documents.schemas.check_keywords import NO_CYCLES
from apps.documents.schemas.references import DROPPED, ITEM_NAME, KEYS_OF_A_MAP, REFERENCE, Target
from apps.documents.stored_schema import plain
from apps.documents.values import ABSENT, Doc, Json, Path, same, value_at, with_value, without_uids


@dataclass
class Retyping:
    """What a change of types would do to some content."""

    content: Content
    changed: list[Record] = field(default_factory=list)
    misfits: list[tuple[Record, str]] = field(default_factory=list)  # each with the reason
    is_possible: bool = True  # false if a misfit could not even be left as it is
    unknown: dict[str, None] = field(default_factory=dict)  # the names that now name nothing

    def set_schema(
        self, shape: RecordShape, schema: Json, follow: Callable[[Json], Json] = lambda value: value
    ) -> None:
        """`follow` takes a record's value to its new one, before any key is renamed."""
        before, old = self.content, type_of(shape.slug, self.content)
        doc = edited_type(old.doc, {"schema": schema})
        if doc.get("title") not in schema.get("properties", ()):
            doc.pop("title", None)
        if (new := read_type(doc)).was_refused:
            raise Invalid([new.problem(f, before.declared) for f in new.findings(before.declared)])
        self.content = before.with_records([new])
        for slug, text in set(lost_copies(self.content)) - set(lost_copies(before)):
            advice = "Take it out of that key’s copied keys first."
            raise WrongState(f"The type {type_of(slug, self.content).title} {text} {advice}")
        moves = moves_between(before, self.content)
        records = before.of(shape.slug).values()
        retyped = [self._follow(r, follow, moves.get(r, {}), before) for r in records]
        self.content = with_first_namesakes(self.content.with_records(retyped), retyped)

    def set_key(self, shape: RecordShape, place: KeyPlace, new: KeySettings | None) -> None:
        """Change or add the key, or with None remove it."""
        if new is None and place.words == (shape.named_by,):
            raise WrongState(f"{place.name} names the records, so it cannot be removed.")
        schema = shape.json_schema.json
        follow = partial(followed, schema=schema, place=place, new=new)
        if new and (title := new.get("outside")) and title not in self.content.declared.names:
            self.add_names(title, ())
        self.set_schema(shape, with_settings(schema, place, new), follow)
        nouns = value_at(schema, (*place.at, ITEM_NAME)), new and new.get("noun")
        if all(nouns):
            was, now = (str(Target(shape.slug, noun or "")) for noun in nouns)
            self.content = with_setting_renamed(self.content, "refers_to", was, now)

    def add_names(self, title: str, names: Iterable[str]) -> None:
        """To a list of names from outside, which may be new."""
        self.content = self.content.with_records([list_with(title, names, self.content)])

    def decide_references(self, slug: str, places: Iterable[Path], *, keep: bool) -> None:
        """Confirm the references at these places, or else make their values plain ones."""
        gone = ("reference",) if keep else ("reference", "cycles", REFERENCE, NO_CYCLES)

        def decided(schema: Json) -> Json:
            for at in places:
                part = value_at(schema, at)
                guesses = [name for name in guesses_of(part) if name not in gone]
                rest = {keyword: part[keyword] for keyword in part if keyword not in gone}
                rest |= {} if keep else {DROPPED: True}
                schema = with_value(schema, at, with_guesses(rest, guesses))
            return schema

        self._mark(slug, decided)

    def confirm_key(self, shape: RecordShape, at: Path) -> None:
        """None of the settings of the key at this place is a guess any more."""

        def mark(schema: Json) -> Json:
            for place in at, (*at, KEYS_OF_A_MAP):
                if isinstance(part := value_at(schema, place), dict):
                    schema = with_value(schema, place, with_guesses(part, ()))
            return schema

        self._mark(shape.slug, mark)

    def set_guessed(self, shape: RecordShape, *, is_guessed: bool) -> None:
        """Confirm the whole type, or call all that inference could have decided a guess."""
        self._mark(shape.slug, guessed if is_guessed else confirmed)

    def _mark(self, slug: str, mark: Callable[[Json], Json]) -> None:
        record = type_of(slug, self.content)
        schema = mark(plain(record.doc["schema"], guesses=True))
        self.content = self.content.with_records([with_marked_schema(record, schema)])

    def set_key_alike(
        self, shape: RecordShape, place: KeyPlace, old: KeySettings | None, new: KeySettings | None
    ) -> None:
        """Make in another type the change from `old` to `new`, and leave its other settings."""
        schema = shape.json_schema.json
        if new and old and value_at(schema, place.at) is not ABSENT:
            changed = {name for name in old | new if old.get(name) != new.get(name)}
            own = {k: v for k, v in settings_at(schema, place).items() if k not in changed}
            new = own | {name: new[name] for name in changed & new.keys()}
        self.set_key(shape, place, new)

    def _follow(
        self, record: Record, follow: Callable[[Json], Json], moves: Moves, before: Content
    ) -> Record:
        """The record under its new type; or as it is, if it cannot fit."""
        if would_overwrite(record, moves):
            fault = Finding(DUPLICATE_KEY, (), "has a key of the new name already.")
            return self._misfit(record, fault, may_stay=False)
        root = root_of(record.doc)
        doc = with_value(record.doc, root, follow(value_at(record.doc, root)))
        doc = with_keys_moved(Record(record.kind, doc), moves)
        result = Record.read(record.kind, doc, self.content.declared)[0]
        is_edited = not same(without_uids(doc), without_uids(record.doc))
        for finding in result.findings(self.content.declared):
            if finding.is_error and (is_edited or finding not in record.findings(before.declared)):
                return self._misfit(record, finding, may_stay=not is_edited)
        known = {(each.ref, code) for _, each, code in unknown_names(before, [record])}
        found = unknown_names(self.content, [result])
        news = [(m, code) for _, m, code in found if (m.ref, code) not in known]
        names = (m for m, code in news if code != STALE_COPY and not in_other_case(m, self.content))
        self.unknown |= dict.fromkeys(str(each.ref) for each in names)
        paths = {each.path for each, code in news if code.severity == "error"}
        for _, finding in unknown_references(self.content, [result]) if paths else ():
            if finding.is_error and finding.path in paths:
                return self._misfit(record, finding, may_stay=False)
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
        return writer.store(retyping.content, summary, values="stay")


def describe_file(
    *,
    workspace_id: int,
    actor: User,
    uid: str,
    version: str,
    path: str,
    settings: Mapping[str, dict[str, str]],
) -> list[Change]:
    """Move a file. `settings` has the label and the title of each of its kinds, by slug."""
    with editing(workspace_id, actor) as writer:
        content, record = writer.content, writer.content.get(FILE_TYPES.slug, uid)
        whole = record and FILE_TYPES.whole(record, content)
        if not whole or whole.version != version:
            raise Stale("Somebody has changed this file since you opened it.")
        parts = [Doc(each | settings[each["slug"]], each.uid) for each in whole.doc["collections"]]
        doc = Doc(whole.doc | {"name": path, "collections": parts}, uid)
        described = Record.read(FILE_TYPES, doc, content.declared)[0]
        return writer.store(FILE_TYPES.placed(described, content))


def relatives(shape: RecordShape, place: KeyPlace, content: Content) -> list[RecordShape]:
    """The types of the other files in its folder that have this key, or could get it."""
    folder, *where = _where(shape, content)
    is_new = value_at(shape.json_schema.json, place.at) is ABSENT

    def has_place(other: RecordShape) -> bool:
        places = {each.at for each in key_places(other.json_schema.json)} | {()}
        return place.at[:-2] in places and place.at not in places if is_new else place.at in places

    return [
        other
        for other in record_shapes(content.declared)
        if folder and other is not shape and _where(other, content) == (folder, *where)
        if has_place(other)
    ]


def _where(shape: RecordShape, content: Content) -> tuple[object, ...]:
    """The folder of a kind's first file, and how the records lie in that."""
    file, part = first_file(shape.slug, content), first_part(shape.slug, content)
    return (file.name.rpartition("/")[0], part.layout, part.path) if file and part else ("",)

"""What a rename leaves behind: the old name, wherever no reference covers it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from apps.documents.checks.linking import link
from apps.documents.checks.targets import bound_to
from apps.documents.content import Content
from apps.documents.formats import FILES
from apps.documents.phrases import quoted
from apps.documents.records import Record
from apps.documents.refusals import WrongState
from apps.documents.shapes.containers import Kept
from apps.documents.shapes.places import place
from apps.documents.values import (
    Json,
    Path,
    Ref,
    by_value,
    fingerprint,
    is_private,
    public,
    value_at,
    with_key,
    with_value,
)


@dataclass(frozen=True)
class PlainMention:
    """One value, or one key of a map, that has an old name as a whole word."""

    id: str  # it lasts only for as long as nobody changes the record
    record: Record
    path: Path
    is_key: bool
    where: str
    pieces: list[str]  # of its text; every second one is an old name
    renamed: str
    is_sure: bool = False

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    @property
    def key(self) -> str:
        return _key_above(self.path, self.is_key)

    @property
    def role(self) -> str:
        if self.is_key:
            return "key"
        if self.path == (self.record.kind.name_key_of(self.record.doc),):
            return "name"
        return "whole" if self.text == self.pieces[1] else "within"


def _key_above(path: Path, is_key: bool) -> str:
    """The nearest key that a value, or the key of a map, stands under."""
    steps = reversed(path[:-1] if is_key else path)
    return next((step.lstrip("\0") for step in steps if isinstance(step, str)), "")


def plain_mentions(before: Content, after: Content, record: Record) -> list[PlainMention]:
    """Of the names that this record had before. `after` has it, and has been linked."""
    was = before.get(record.kind.slug, record.uid)
    if not was or not (names := _new_names(was, after.of(was.kind.slug)[was.uid], before)):
        return []
    # The new names are looked for too, since one may contain the old.
    words = sorted({*names, *names.values()}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, words))})(?!\w)")
    found = [
        mention
        for each in after
        if not each.kind.declares and each.kind.slug != FILES
        for mention in _mentions_in(each, pattern, names, after)
        if each.uid != record.uid or mention.text not in names.values()
    ]
    sure = set() if any(each.name in names for each in after) else set(_followed(was, before))
    own = {(record.uid, (key,)) for key in keys_repeating_name(was, before)}
    return [
        replace(m, is_sure=(m.key, m.text) in sure or (m.record.uid, m.path) in own) for m in found
    ]


def keys_repeating_name(record: Record, content: Content) -> list[str]:
    """Those that hold its own name once more, as they do in most records of its kind."""
    kind, records = record.kind, content.of(record.kind.slug).values()

    def repeats(each: Record, key: str) -> bool:
        return type(each.doc.get(key)) in (str, int) and str(each.doc[key]) == each.name

    keys = (k for k in public(record.doc) if k != kind.name_key_of(record.doc))
    found = (key for key in keys if kind.as_written and repeats(record, key))
    return [key for key in found if 2 * sum(repeats(r, key) for r in records) > len(records)]


def with_mentions(before: Content, after: Content, record: Record, ids: Collection[str]) -> Content:
    """`after`, in which these of the plain mentions have the record's new names."""
    after = link(after)
    chosen = [each for each in plain_mentions(before, after, record) if each.id in ids]
    if len(chosen) < len(ids):
        raise WrongState("Somebody has changed a record that you ticked. Save again to see it.")
    docs: dict[Record, Json] = {}
    for mention in reversed(chosen):  # a key comes last, since it is in the path of its value
        docs[mention.record] = _renamed(docs.get(mention.record, mention.record.doc), mention)
    return after.with_records(Record(each.kind, doc) for each, doc in docs.items())


def _new_names(was: Record, now: Record, content: Content) -> dict[str, str]:
    """By the old: the record's name, those of its items, and the values that others copy."""
    declared = content.declared
    items = now.named_items(declared)
    holders = {"": (), **{uid: item.path[:-1] for uid, item in items.items()}}
    pairs = [(i.name, items[u].name) for u, i in was.named_items(declared).items() if u in items]
    for user in content.users(was):
        for _, path, ref, _, role in user.mentions(declared):
            if role == "copy" and ref.uid == was.uid and ref.item in holders:
                pairs.append((str(ref), value_at(now.doc, (*holders[ref.item], path[-1]))))
    if not was.kind.declares:
        pairs.append(_without_shared_folders(was.name, now.name))
    return {a: b for a, b in pairs if isinstance(b, str) and a and a != b and not a.isdecimal()}


def _without_shared_folders(old: str, new: str) -> tuple[str, str]:
    """Games seldom write the whole of a path."""
    while "/" in old and new.startswith(folder := old[: old.index("/") + 1]):
        old, new = old.removeprefix(folder), new.removeprefix(folder)
    return old, new


def _followed(record: Record, content: Content) -> Iterator[tuple[str, str]]:
    """The key and the text of each reference to it. The same under that key means it too."""
    for user in content.users(record):
        for _, path, ref, _, role in user.mentions(content.declared):
            if ref.uid == record.uid and role != "copy":
                text = ref if role == "key" else value_at(user.doc, path)
                yield _key_above(path, role == "key"), text


def _mentions_in(
    record: Record, pattern: re.Pattern[str], names: Mapping[str, str], content: Content
) -> Iterator[PlainMention]:
    version = ""
    for path, is_key, text in _texts(record.doc):
        if not pattern.search(text) or not _is_content(record, path, is_key, content):
            continue
        parts = getattr(text, "parts", [text])
        uncovered = "".join(
            "\0" * len(part) if isinstance(part, Ref) and bound_to(part, content) else part
            for part in parts
        )
        if cuts := [at for m in pattern.finditer(uncovered) if m[0] in names for at in m.span()]:
            pieces = [text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)]
            renamed = "".join(names[p] if index % 2 else p for index, p in enumerate(pieces))
            version = version or fingerprint(by_value([record.uid, record.doc]))
            mark = fingerprint(by_value([version, path, is_key]))
            where = place(record.shape, record.doc, path, content.declared).label
            yield PlainMention(mark, record, path, is_key, where, pieces, renamed)


def _texts(container: Json, at: Path = ()) -> Iterator[tuple[Path, bool, str]]:
    """Each with its path, and whether it is the last step of that."""
    for step, item in container.items() if isinstance(container, dict) else enumerate(container):
        if isinstance(step, str) and not is_private(step):
            yield (*at, step), True, step
        if isinstance(item, str):
            yield (*at, step), False, item
        elif isinstance(item, (dict, list)):
            yield from _texts(item, (*at, step))


def _is_content(record: Record, path: Path, is_key: bool, content: Content) -> bool:
    """Not what we keep for ourselves, a built-in key, or a name that only a file has."""
    kind, declared = record.kind, content.declared
    if path == (kind.name_key_of(record.doc),) and not is_key:
        return kind.ordered and not is_private(path[0])
    if is_key and not kind.as_written:
        found = place(record.shape, record.doc, path, declared)
        if found.owner and found.shape:
            return False
    return not isinstance(place(record.shape, record.doc, path[:1], declared).shape, Kept)


def _renamed(doc: Json, mention: PlainMention) -> Json:
    if not mention.is_key:
        return with_value(doc, mention.path, mention.renamed)
    if mention.renamed in value_at(doc, mention.path[:-1]):
        raise WrongState(
            f"{mention.record.title} has the key {quoted(mention.renamed)} already. Untick it."
        )
    return with_key(doc, mention.path, mention.renamed)

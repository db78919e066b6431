"""Two records under one number. Theirs keeps it, since that side is the released one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from apps.documents.checks.linking import link
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare
from apps.documents.kinds import Kind
from apps.documents.merge.conflicts import Referee
from apps.documents.phrases import listed
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.containers import Kept
from apps.documents.shapes.places import SEPARATOR, place
from apps.documents.shared_formats import files_sharing
from apps.documents.values import ABSENT, Doc, Json, Path, Phrase, by_value, places_in

_LIKE_AN_ID = re.compile(r"(\b|_)ids?\b|Ids?\b|IDs?\b|[\[:#]\d")  # itemId, or \N[12] in a text
_NUMBER = re.compile(r"(-?)0*([0-9]+(?:\.[0-9]+)*)")


def has_number(kind: Kind, doc: Doc) -> bool:
    """Whether a number names it, unlike a record that is counted only for lack of a name."""
    return kind.is_numbered(doc) and bool(re.match(r"-?\d", kind.name(doc)))


def number_after(slug: str, contents: Sequence[Content], names: Iterable[str] = ()) -> int:
    """The first above these names, and above the kind's records and nulls in each content."""
    held = (record.name for content in contents for record in content.of(slug).values())
    highest = max((int(name) for name in chain(held, names) if name.isdecimal()), default=0)
    return max([highest + 1, *(_positions(content, slug) for content in contents)])


def _positions(content: Content, slug: str) -> int:
    return max((file.positions(content, slug) for file in files_sharing(slug, content)), default=0)


def renumbered(base: Content, theirs: Content, mine: Content, referee: Referee) -> Content:
    """My side without the numbers that they have used since. Somebody must accept each move."""
    moves: dict[Record, Record] = {}
    for slug, kind in mine.kinds.items():
        if kind.is_nameless(mine.declared) or not (losers := _losers(slug, base, theirs, mine)):
            continue
        numbers = map(str, count(number_after(slug, [base, theirs, mine])))
        for record in losers:
            was = base.get(slug, record.uid)
            is_free = was and not mine.named(slug, was.name)
            name = was.name if was and is_free else next(numbers)
            moves[record] = Record(kind, kind.with_name(record.doc, name))
    if not moves:
        return mine
    lookalikes = _new_numbers(compare(base, mine), {record.name for record in moves})
    for old, new in moves.items():
        referee.give_notice(old, _in_words(old, new, theirs, mine, lookalikes[old.name]))
    return link(mine.with_records(moves.values()))


def _losers(slug: str, base: Content, theirs: Content, mine: Content) -> list[Record]:
    def is_newly_numbered(record: Record) -> bool:
        was = base.get(slug, record.uid)
        return has_number(record.kind, record.doc) and not (was and was.name == record.name)

    def is_taken(record: Record) -> bool:
        if not (owner := theirs.named(slug, record.name)):  # they may have deleted it again
            return record.name.isdecimal() and int(record.name) in their_positions
        is_other = owner.uid != record.uid and by_value(owner.doc) != by_value(record.doc)
        return is_other and is_newly_numbered(owner)

    if not (records := list(filter(is_newly_numbered, mine.of(slug).values()))):
        return []
    their_positions = range(_positions(base, slug), _positions(theirs, slug))
    return [r for r in records if is_taken(r) and not _is_moved_by_them(r, base, theirs)]


def _is_moved_by_them(record: Record, base: Content, theirs: Content) -> bool:
    """Then both gave one record a number, which is a conflict between its fields."""
    was, now = (side.get(record.kind.slug, record.uid) for side in (base, theirs))
    return bool(now and not (was and was.name == now.name))


def _new_numbers(changes: list[Change], wanted: set[str]) -> dict[str, list[str]]:
    """Where the changes write each of these other than as a reference, the likeliest ids first."""
    found: dict[str, list[tuple[bool, str]]] = {name: [] for name in wanted}
    for change in changes:
        record = change.record
        for path, value in _written(change):
            for number in wanted.intersection(_numbers_in(value)):
                if _is_content(record, path, change.declared):
                    where = place(record.shape, record.doc, path, change.declared)
                    is_id = any(_LIKE_AN_ID.search(str(each)) for each in (*path, value))
                    found[number].append((not is_id, f"{_called(record)}{SEPARATOR}{where.label}"))
    return {n: list(dict.fromkeys(words for _, words in sorted(found[n]))) for n in wanted}


def _written(change: Change) -> Iterator[tuple[Path, Json]]:
    """The values and the keys that are new. A key has the path of its value."""
    edits = [(f.path, f.old, f.new) for f in change.fields if f.verb in ("added", "changed")]
    for path, old, new in [((), ABSENT, change.record.doc)] if change.action == "added" else edits:
        before = {} if old is ABSENT else dict(places_in(old, path))
        for at, value in places_in(new, path):
            if at and at not in before and isinstance(at[-1], str):
                yield at, at[-1]
            if not isinstance(value, (dict, list)) and before.get(at, ABSENT) != value:
                yield at, value


def _numbers_in(value: Json) -> Iterator[str]:
    if type(value) in (int, float):
        yield str(value).removesuffix(".0")
    for text in value.parts if isinstance(value, Phrase) else [value]:
        for sign, digits in _NUMBER.findall(text) if type(text) is str else ():
            yield from (digits, sign + digits)  # the sign may be a hyphen


def _is_content(record: Record, path: Path, declared: Declarations) -> bool:
    """Neither its own name, nor what we keep about it, such as its imported text."""
    is_kept = isinstance(place(record.shape, record.doc, path[:1], declared).shape, Kept)
    return not is_kept and path != (record.kind.name_key_of(record.doc),)


def _in_words(old: Record, new: Record, theirs: Content, mine: Content, alike: list[str]) -> str:
    owner = theirs.named(old.kind.slug, old.name)
    taker = f"has gone to {_called(owner)}" if owner else "has been used and deleted"
    words = f"Its number {taker} in the meantime, so this record has to become {new.name}."
    if users := listed(map(_called, mine.users(old))):
        words += f" Its uses follow, in {users}."
    if alike:
        words += (
            f" A plain {old.name} stays as it is, so change it to {new.name} wherever it means "
            f"this record: {listed(alike, most=50)}."
        )
    return words


def _called(record: Record) -> str:
    return f"the {record.kind.noun} {record.title}"


def free_name(record: Record, taken: set[str], word: str = "") -> Record:
    """The record under the first name like "Rifle_2" that is not taken, or the next number."""
    if has_number(record.kind, record.doc):
        number = str(number_after(record.kind.slug, [], taken)) if record.name in taken else None
        return Record(record.kind, record.kind.with_name(record.doc, number)) if number else record
    candidates = (Record(record.kind, doc) for doc in record.kind.other_names(record.doc, word))
    return next(candidate for candidate in candidates if candidate.name not in taken)

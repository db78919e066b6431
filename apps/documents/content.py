"""Content in memory. It is never edited, so that workspaces can share it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from threading import RLock
from weakref import WeakKeyDictionary

from apps.documents.kinds import KINDS, Kind
from apps.documents.problems import Problem
from apps.documents.records import Record
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations
from apps.documents.tallies import index
from apps.documents.values import (
    Doc,
    Json,
    Ref,
    digits,
)

ORDER = "order"  # among the uids under which two contents may differ: records may have moved too


class Content:
    """All the records of one workspace or release: by kind, then by uid, in order."""

    def __init__(self, records: Mapping[str, Mapping[str, Record]] | None = None) -> None:
        self._records = records or {}
        self._put: WeakKeyDictionary[Content, dict[str, frozenset[str]]] = WeakKeyDictionary()
        self._names: dict[str, dict[str, Record]] = {}
        self.problems: list[Problem] | None = None  # kept here by find_problems
        self.tallies: dict[object, dict[Json, Json]] = {}  # and by tally
        self.lock = RLock()  # so that threads which want one of those work it out once
        self.is_linked = False  # until `link` has found it so

    def __iter__(self) -> Iterator[Record]:
        for slug in self.kinds:
            yield from self.of(slug).values()

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """By slug: the registered kinds, then those of the team's own that have records here."""
        own = sorted(slug for slug, held in self._records.items() if held and slug not in KINDS)
        return KINDS | {slug: next(iter(self.of(slug).values())).kind for slug in own}

    def of(self, kind: str) -> Mapping[str, Record]:
        return self._records.get(kind, {})

    def get(self, kind: str, uid: str) -> Record | None:
        return self.of(kind).get(uid)

    def some(self, kind: str, uids: Set[str]) -> list[Record]:
        """Those that it has of these, in order."""
        records = self.of(kind)
        held = {uid for uid in uids if uid in records}
        in_order = filter(held.__contains__, records) if len(held) > 1 else held
        return [records[uid] for uid in in_order]

    def named(self, kind: str, name: str) -> Record | None:
        if kind not in self._names:
            self._names[kind] = {record.name: record for record in self.of(kind).values()}
        return self._names[kind].get(name)

    def target(self, ref: Ref) -> Record | None:
        return self.get(ref.kind, ref.uid) or self.named(ref.kind, ref)

    def users(self, record: Record) -> list[Record]:
        """The other records that use this one."""
        target, others = (record.kind.slug, record.uid), self.naming([record.uid])
        referring = (r for r in others if any((ref.kind, ref.uid) == target for _, ref in r.refs))
        declared = record.kind.users(record, self) if isinstance(record.kind, Declaring) else ()
        return [*(r for r in referring if r.uid != record.uid), *declared]

    def naming(self, wanted: Collection[str]) -> Iterator[Record]:
        """The records with a reference that has one of these uids, or that spells such a name."""

        def named_by(record: Record) -> Iterator[str]:
            yield from (ref.uid for _, ref in record.refs if ref.uid)
            for _, _, ref, reference, _ in record.mentions(self.declared):
                yield from filter(None, (each.name_in(digits(ref)) for each in reference.spellings))

        for slug in self.referring_kinds if wanted else ():
            known = index(self, slug, "references", named_by)
            yield from self.some(slug, {uid for each in wanted for uid in known.get(each, ())})

    def referring(self) -> Iterator[Record]:
        """The records that can hold references. Passing over the others saves much time."""
        return (record for slug in self.referring_kinds for record in self.of(slug).values())

    @cached_property
    def referring_kinds(self) -> list[str]:
        return [s for s, kind in self.kinds.items() if self.of(s) and kind.may_refer(self.declared)]

    def with_records(self, records: Iterable[Record]) -> Content:
        """A record takes the place of its earlier version, and a new one goes last."""
        given: dict[str, dict[str, Record]] = defaultdict(dict)
        for record in records:
            given[record.kind.slug][record.uid] = record
        return self._with({s: {**self.of(s), **new} for s, new in given.items()}, given)

    def with_kind(self, kind: str, records: Iterable[Record]) -> Content:
        old, new = self.of(kind), {record.uid: record for record in records}
        if list(old.values()) == list(new.values()):
            return self
        return self._with({kind: new}, {kind: [ORDER, *dict(old.items() ^ new.items())]})

    def without(self, records: Sequence[Record]) -> Content:
        left = {slug: dict(self.of(slug)) for slug in {record.kind.slug for record in records}}
        for record in records:
            left[record.kind.slug].pop(record.uid, None)
        gone = {s: [ORDER, *(r.uid for r in records if r.kind.slug == s)] for s in left}
        return self._with(left, gone)

    def _with(
        self, kinds: Mapping[str, Mapping[str, Record]], uids: Mapping[str, Iterable[str]]
    ) -> Content:
        """With other records for these kinds, which differ from its own only under these uids."""
        if not kinds:
            return self
        content = Content({**self._records, **kinds})
        for earlier, put in [(self, {}), *self._put.items()]:
            more = {slug: put.get(slug, frozenset()).union(uids[slug]) for slug in kinds}
            content._put[earlier] = put | more
        content._names = {s: names for s, names in self._names.copy().items() if s not in kinds}
        if "declared" in vars(self) and not any(KINDS[s].declares for s in kinds.keys() & KINDS):
            content.declaring, content.declared = self.declaring, self.declared
        return content

    def origins(self) -> list[tuple[Content, Mapping[str, frozenset[str]]]]:
        """What it was made from, the nearest first, each with the uids that may differ, by kind."""
        return list(self._put.items())

    @cached_property
    def declaring(self) -> list[Record]:
        """The sound records that declare keys."""
        kinds = [kind.slug for kind in KINDS.values() if kind.declares]
        records = [record for slug in kinds for record in self.of(slug).values()]
        return [record for record in records if not record.has_errors(NOTHING_DECLARED)]

    def declaring_for(self, kind: Kind) -> list[Record]:
        """Those of `declaring` that a form of this kind needs, since a game may have hundreds."""
        return [r for r in self.declaring if r.declared.keys or kind.slug in r.declared.shapes]

    @cached_property
    def declared(self) -> Declarations:
        return Declarations.joined({record.version: record.declared for record in self.declaring})


class Declaring(Kind):
    """Its records say what other records hold."""

    declares = True
    ordered = False

    def users(self, record: Record, content: Content) -> Iterable[Record]:
        """Those that depend on this declaration, so that it cannot be deleted."""
        return ()

    def to_manifest(self, doc: Doc) -> dict[str, Json]:
        """As a folder's lock holds it."""
        return self.to_game(doc)


def kinds_of(*contents: Content) -> list[Kind]:
    """The kinds that any of these has."""
    return list({slug: kind for each in contents for slug, kind in each.kinds.items()}.values())

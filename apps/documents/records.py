"""Content in memory. Nothing here is ever edited, so that workspaces can share it."""

from __future__ import annotations

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from threading import RLock
from weakref import WeakKeyDictionary

from apps.documents.frozen import freeze
from apps.documents.kinds import KINDS, Kind
from apps.documents.phrases import printable, shortened
from apps.documents.problems import CONVERTED, UNKNOWN_NAME, Finding, Problem
from apps.documents.schemas.references import Mention, NamedItem, mentions_of
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations, Reading
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import SEPARATOR, place
from apps.documents.tallies import index
from apps.documents.values import (
    Doc,
    Json,
    Path,
    Ref,
    digits,
    fingerprint,
    pointer,
    private,
    refs_in,
    value_at,
)

ORDER = "order"  # among the uids under which two contents may differ: records may have moved too
FILE = private("file")  # a reference to a record's file, unless that is its kind's first
_FROZEN = ("frozen", "")


def new_uid() -> str:
    return secrets.token_hex(8)


def uid_from(text: str) -> str:
    """A uid that two drafts arrive at independently, so that their additions merge into one."""
    return fingerprint(text)[:16]


class Record:
    """One version of one record, which remembers what has been worked out about it."""

    kind: Kind
    doc: Doc
    name: str
    was_refused: bool  # then its document has gaps, and reading it again would hide why
    texts: dict[tuple[str, str], str]  # as it has been rendered
    _findings: dict[str, list[Finding]]  # under the version of the declarations last asked about
    _mentions: tuple[str | None, list[Mention]] = (None, [])  # with that version too
    _items: tuple[str | None, dict[str, NamedItem]] = (None, {})

    def __init__(self, kind: Kind, doc: Doc, version: str | None = None) -> None:
        vars(self).update(
            kind=kind, doc=doc, name=kind.name(doc), was_refused=False, texts={}, _findings={}
        )
        if version:
            vars(self)["version"] = version

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Workspaces share a record, so it is never edited. Make a new one.")

    @classmethod
    def read(cls, kind: Kind, raw: Json, declared: Declarations) -> tuple[Record, Reading]:
        doc, reading = kind.read(raw, declared)
        record = cls(kind, doc)
        found = [finding for finding in reading.findings if finding.code != CONVERTED]
        vars(record).update(
            _findings={declared.version_for(kind.slug): found},
            was_refused=any(finding.is_error for finding in found),
        )
        return record, reading

    def with_uids(self, doc: Doc) -> Record:
        """A record of the same values, so that what was found in this one still holds."""
        record = Record(self.kind, doc)
        vars(record).update(_findings=self._findings, was_refused=self.was_refused)
        return record

    def __repr__(self) -> str:
        return f"<{self.kind.noun} {self.name!r}>"

    @property
    def uid(self) -> str:
        return self.doc.uid

    @property
    def shape(self) -> Object:
        return self.kind.shape_of(self.doc)

    @property
    def title(self) -> str:
        return self.kind.title(self.doc)

    @property
    def file_key(self) -> str:
        """Equal for a kind's records that lie in one file. Only among those does order count."""
        return str(self.doc[FILE].uid) if FILE in self.doc else ""

    @property
    def frozen(self) -> str:
        """Its document as it is stored. It is only worth keeping where a row holds it too."""
        text = self.texts.get(_FROZEN) or freeze(self.doc)
        if "version" not in vars(self):
            vars(self)["version"] = fingerprint(text)  # or it would be frozen again for that
        return self.texts.setdefault(_FROZEN, text) if self.kind.as_written else text

    @cached_property
    def version(self) -> str:
        return fingerprint(self.frozen)

    @cached_property
    def refs(self) -> list[tuple[Path, Ref]]:
        return refs_in(self.doc)

    def mentions(self, declared: Declarations) -> list[Mention]:
        """Its `refs`, each with its declaration."""
        known, version = self._mentions, declared.version_for(self.kind.slug)
        if known[0] != version and self.refs:
            found = mentions_of(self.refs, self.kind.references(self.doc, declared))
            known = vars(self)["_mentions"] = version, found
        return known[1]

    def named_items(self, declared: Declarations) -> dict[str, NamedItem]:
        """By uid."""
        known, version = self._items, declared.version_for(self.kind.slug)
        if known[0] != version:
            found = {item.uid: item for item in self.kind.named_items(self.doc, declared)}
            known = vars(self)["_items"] = version, found
        return known[1]

    def quotable(self, declared: Declarations) -> object:
        """All that other records can repeat of it: its name, its items' names, and some values."""
        items = self.named_items(declared).values()
        holders = [self.doc, *(value_at(self.doc, item.path[:-1]) for item in items)]
        copied = [holder.get(key) for holder in holders for key in declared.copied_keys]
        return self.name, [(item.uid, item.name) for item in items], copied

    @cached_property
    def declared(self) -> Declarations:
        return self.kind.declare(self.doc)

    def is_checked(self, declared: Declarations) -> bool:
        return self.was_refused or declared.version_for(self.kind.slug) in self._findings

    def findings(self, declared: Declarations) -> list[Finding]:
        """What is wrong within this record."""
        known = self._findings
        if not (self.was_refused or declared.version_for(self.kind.slug) in known):
            read, _ = Record.read(self.kind, self.doc, declared)
            known = vars(self)["_findings"] = read._findings
        return next(iter(known.values()))

    def has_errors(self, declared: Declarations) -> bool:
        return any(finding.is_error for finding in self.findings(declared))

    def problem(self, finding: Finding, declared: Declarations) -> Problem:
        rows = place(self.shape, self.doc, finding.path, declared).rows
        subject = printable(shortened(self.title)) or f"This {self.kind.noun}"
        if subject.isdecimal():
            subject = f"{self.kind.noun.capitalize()} {subject}"
        return Problem(
            finding.code,
            f"{SEPARATOR.join((subject, *rows))} {finding.text}",
            finding.text,
            self.kind.slug,
            self.uid,
            self.name or None,
            finding.path,
            printable(pointer(finding.path)),
            subject=rows[-1][:1].upper() + rows[-1][1:] if rows else subject,
            is_guess=self._is_guess(finding, declared),
            mend=finding.mend,
        )

    def _is_guess(self, finding: Finding, declared: Declarations) -> bool:
        is_guess = isinstance(self.kind, Guessed) and self.kind.is_guess(self, finding, declared)
        if is_guess or finding.code != UNKNOWN_NAME:
            return is_guess
        lists = (m.reference.outside for m in self.mentions(declared) if m.path == finding.path)
        return any(title and not declared.outside(title).is_complete for title in lists)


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
        in_order = filter(uids.__contains__, records) if len(uids) > 1 else uids
        return [records[uid] for uid in in_order if uid in records]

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


class Guessed(Kind):
    """Some of the rules for its records are only what inference decided."""

    def is_guess(self, record: Record, finding: Finding, declared: Declarations) -> bool:
        return False


def by_file(records: Iterable[Record]) -> dict[str, list[Record]]:
    """Records of one kind, by their `file_key`."""
    groups = defaultdict(list)
    for record in records:
        groups[record.file_key].append(record)
    return dict(groups)


def kinds_of(*contents: Content) -> list[Kind]:
    """The kinds that any of these has."""
    return list({slug: kind for each in contents for slug, kind in each.kinds.items()}.values())

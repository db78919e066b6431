"""One record in memory. It is never edited, so that workspaces can share it."""

from __future__ import annotations

import secrets
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from apps.documents.frozen import freeze
from apps.documents.kinds import Kind
from apps.documents.phrases import printable, shortened
from apps.documents.problems import CONVERTED, UNKNOWN_NAME, Finding, Problem
from apps.documents.schemas.references import Mention, NamedItem, mentions_of
from apps.documents.shapes.base import Declarations, Reading
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import SEPARATOR, place
from apps.documents.values import (
    Doc,
    Json,
    Path,
    Ref,
    fingerprint,
    pointer,
    private,
    refs_in,
    value_at,
)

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
        version, mentions = self._mentions
        if mentions and not self.was_refused:
            places = {(each.path, each.role): each.reference for each in mentions}
            vars(record)["_mentions"] = version, mentions_of(record.refs, places)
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

"""A kind tells the rest of the system how to read, write and check one type of record."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, TypeVar

from apps.documents.problems import UNKNOWN_REFERENCE, Finding
from apps.documents.schemas.references import DeclaredReference, NamedItem, Places
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations, Key, Reading
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import place, shapes_in
from apps.documents.shapes.scalars import Reference, fold
from apps.documents.values import BAD, Doc, Json, public, refs_in, with_value

if TYPE_CHECKING:
    from apps.documents.records import Content, Record


class Kind:
    slug: str  # the plural, as in routes: "weapons"
    shape: Object
    free_form = False  # its references stand in free JSON, and may dangle until publishing
    declares = False  # its records declare keys for other records
    in_lock = False  # it declares nothing, but checking files needs its records all the same
    ordered = True  # the order of its records shows in a file
    as_written = False  # nothing in its records is corrected, and the order of their keys counts
    missing = UNKNOWN_REFERENCE  # what it is to name a record of this kind that is not there

    @property
    def is_referable(self) -> bool:
        """Whether its records are the game's content, which others may name."""
        return self.ordered

    @property
    def noun(self) -> str:
        return self.shape.noun

    def plural_label(self, declared: Declarations) -> str:
        """What people call its records together."""
        return self.slug.replace("-", " ")

    @property
    def name_key(self) -> str:
        return self.shape.name_key or "name"

    def name(self, doc: Doc) -> str:
        """What is unique among a workspace's records of this kind; empty if it is unreadable."""
        return doc.get(self.name_key) or ""

    def name_key_of(self, doc: Doc) -> str:
        return self.name_key

    def shape_of(self, doc: Doc) -> Object:
        """For forms and labels, where one record has other keys than the rest."""
        return self.shape

    def title(self, doc: Doc) -> str:
        """The name for people, which need not be unique."""
        return self.name(doc)

    def naming(self, name: str) -> dict[str, Json]:
        """The reverse of `name`: the keys that give a record this one."""
        return {self.name_key: name}

    def with_name(self, doc: Doc, name: str) -> Doc:
        return Doc(doc | self.naming(name), doc.uid)

    def is_name_key(self, key: str) -> bool:
        return fold(key) == fold(self.name_key)

    def renamed(self, doc: Doc, suffix: str) -> Doc:
        key = self.name_key_of(doc)
        result: Doc = with_value(doc, (key,), doc[key] + suffix)
        return result

    def other_names(self, doc: Doc, word: str) -> Iterator[Doc]:
        """The record as "Rifle_copy", "Rifle_copy_2" and so on, if the word is "_copy"."""
        return (self.renamed(doc, f"{word}_{n}" if n > 1 else word) for n in count(1))

    def is_numbered(self, doc: Doc) -> bool:
        """Whether its name is only a number, so that two records of one name are unrelated."""
        return False

    def is_nameless(self, declared: Declarations) -> bool:
        """Whether its records have numbers of ours for names, which no file holds."""
        return False

    def told_apart(
        self, records: Sequence[Record], content: Content, replaced: Container[Record]
    ) -> Iterable[Record]:
        """Records that were just read, each under a name of its own if they may share or lack one.

        They take the place of those in the content that are `replaced`.
        """
        return records

    def file_key(self, doc: Doc) -> str:
        """Equal for the records that lie in one file. Only among those does their order count."""
        return ""

    def without_name(self, doc: Doc) -> dict[str, Json]:
        """What a rename leaves as it is."""
        return {**doc, self.name_key_of(doc): None}

    def check(self, doc: Doc, *, malformed: bool) -> Iterable[Finding]:
        """The rules across one record's rows. A malformed record may have BAD anywhere."""
        return ()

    def check_together(self, content: Content) -> Iterable[tuple[Record, Finding]]:
        """The rules between records. During an import some records may be malformed."""
        return ()

    def check_edits(
        self, edited: Sequence[Record], old: Content, new: Content
    ) -> Iterable[tuple[Record, Finding]]:
        """Those of `check_together` that refuse a save of these records, of whatever kind."""
        return ()

    def is_guess(self, record: Record, finding: Finding, declared: Declarations) -> bool:
        """Whether the rule that the record breaks is only what inference decided."""
        return False

    def reasons(self, old: Record, new: Record, content: Content) -> list[str]:
        """For review: what the content, which has the new version, says of why it changed."""
        return []

    def marks(self, content: Content) -> Iterable[tuple[Record, Finding]]:
        """For an error that several records share and one reports: what to show on each."""
        return ()

    def declare(self, doc: Doc) -> Declarations:
        """What a sound record of a kind that `declares` says about other records."""
        return NOTHING_DECLARED

    def references(self, doc: Doc, declared: Declarations) -> Places:
        """Those that the team has declared in this record."""
        paths = (path for path, _ in refs_in(doc)) if declared.keys else ()
        shapes = ((path, place(self.shape, doc, path, declared).shape) for path in paths)
        return {(at, "value"): s for at, s in shapes if isinstance(s, DeclaredReference)}

    def named_items(self, doc: Doc, declared: Declarations) -> Iterable[NamedItem]:
        return ()

    def owned(self, record: Record, content: Content) -> Iterable[Record]:
        """The records that are deleted with this one."""
        return ()

    def users(self, record: Record, content: Content) -> Iterable[Record]:
        """The records that use this one other than by a reference."""
        return ()

    def check_in_file(self, record: Record, content: Content) -> Iterable[Finding]:
        """What keeps a record that is being saved from being written into its file."""
        return ()

    def blank(self, record: Record, declared: Declarations) -> Record | None:
        """What a record began as that two sides have added, if their keys are to be merged."""
        return None

    def copied(self, doc: Doc) -> Doc:
        """What a duplicate of the record starts with."""
        return doc

    def placed(self, record: Record, content: Content) -> Content:
        """The content with a record that is being saved, which a kind may split into several."""
        return content.with_records([record])

    def whole(self, record: Record, content: Content) -> Record:
        """The reverse of `placed`, for the API."""
        return record

    def to_game(self, doc: Doc) -> dict[str, Json]:
        """The record as the API shows it."""
        return public(doc)

    def to_manifest(self, doc: Doc) -> dict[str, Json]:
        """A declaration as a folder's lock holds it."""
        return self.to_game(doc)

    def from_game(self, raw: dict[str, Json], current: Doc | None) -> dict[str, Json]:
        """The reverse of `to_game`, for a body that replaces `current`."""
        return raw

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        """The record that a request puts under this name, which the body need not repeat."""
        raw = self.from_game(body, current)
        return raw if any(map(self.is_name_key, raw)) else raw | self.naming(name)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        """The JSON Schema of `to_game`."""
        return self.shape.schema(declared)

    def read(self, raw: Json, declared: Declarations) -> tuple[Doc, Reading]:
        """Correct and check one record. Every input goes through here, whatever its origin."""
        reading = Reading(declared, self._homes)
        doc = self.shape.read(raw, (), reading)
        if doc is BAD:
            return Doc(), reading
        malformed = any(finding.is_error for finding in reading.findings)
        reading.findings += self.check(doc, malformed=malformed)
        return doc, reading

    @cached_property
    def objects(self) -> list[Object]:
        return list(dict.fromkeys(s for s in shapes_in(self.shape) if isinstance(s, Object)))

    @cached_property
    def refers(self) -> bool:
        return self.free_form or any(isinstance(s, Reference) for s in shapes_in(self.shape))

    def may_refer(self, declared: Declarations) -> bool:
        """Whether its records can hold references, by their own keys or by declared ones."""
        keys = (key for shape in self.objects for key in shape.declared_keys(declared).values())
        shapes = (shape for key in keys for shape in shapes_in(key.shape))
        return self.refers or any(isinstance(shape, Reference) for shape in shapes)

    @cached_property
    def respelt_keys(self) -> list[Key]:
        """The keys that the game and its format document spell differently."""
        return [key for shape in self.objects for key in shape.keys if key.document_spelling]

    @cached_property
    def _homes(self) -> dict[str, str]:
        return {key.name: shape.noun for shape in self.objects[::-1] for key in shape.keys}


KINDS: dict[str, Kind] = {}
K = TypeVar("K", bound=Kind)


def register_kind(kind: K) -> K:
    KINDS[kind.slug] = kind
    return kind

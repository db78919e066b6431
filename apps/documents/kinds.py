"""A kind says how to name, read and check the document of one sort of record.

What concerns several records is a role that a kind may take besides, as in `relations`.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count
from typing import TypeVar

from apps.documents.problems import UNKNOWN_REFERENCE, Finding
from apps.documents.schemas.references import DeclaredReference, NamedItem, Places
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations, Key, Reading
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import place, shapes_in
from apps.documents.shapes.scalars import Reference, fold
from apps.documents.values import BAD, Doc, Json, public, refs_in, with_value


class Kind:
    slug: str  # the plural, as in routes: "weapons"
    shape: Object
    free_form = False  # its references stand in free JSON, and may dangle until publishing
    declares = False  # whether it is `Declaring`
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

    def without_name(self, doc: Doc) -> dict[str, Json]:
        """What a rename leaves as it is."""
        return {**doc, self.name_key_of(doc): None}

    def check(self, doc: Doc, *, malformed: bool) -> Iterable[Finding]:
        """The rules across one record's rows. A malformed record may have BAD anywhere."""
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

    def blank(self, doc: Doc, declared: Declarations) -> Doc | None:
        """What a record began as that two sides have added, if their keys are to be merged."""
        return None

    def copied(self, doc: Doc) -> Doc:
        """What a duplicate of the record starts with."""
        return doc

    def to_game(self, doc: Doc) -> dict[str, Json]:
        """The record as the API shows it."""
        return public(doc)

    def from_request(
        self, body: dict[str, Json], name: str, current: Doc | None, declared: Declarations
    ) -> dict[str, Json]:
        """The reverse of `to_game`, under a name that the body need not repeat."""
        return body if any(map(self.is_name_key, body)) else body | self.naming(name)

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

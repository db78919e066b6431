"""Repeats, circles and slips among the records of a kind whose type warns of them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from apps.adopted.documents import root_of
from apps.adopted.guesses.circles import Link, circles, links_in
from apps.adopted.guesses.slips import CommonValues
from apps.documents.content import Content
from apps.documents.phrases import listed, printable, quoted, shortened
from apps.documents.problems import REFERENCE_CYCLE, REPEATED_VALUE, UNKNOWN_NAME, Finding, Mend
from apps.documents.records import Record
from apps.documents.schemas.check_keywords import (
    CHECKS,
    COMMON,
    EXCEPT_SELF,
    MAY_REPEAT,
    NO_CYCLES,
    NO_REPEATS,
    UNIQUE,
    checked_parts,
    walk_with_keys,
)
from apps.documents.schemas.references import KEYS_OF_A_MAP, reference_of
from apps.documents.schemas.walk import Keywords, Visit, keys_on_the_way, parts_with
from apps.documents.tallies import tally
from apps.documents.values import Json, Path, Phrase, Ref, by_value, value_at, without_uids


class Fault(NamedTuple):
    check: str  # one of CHECKS
    at: Path  # within the schema
    uid: str
    finding: Finding  # whose path is within the record's value
    evidence: str  # the value in words, or the circle unless it is of one record


class _Held(NamedTuple):
    """A value that must be unique."""

    at: Path
    value: str | float
    uid: str
    name: str  # of its record
    path: Path


_Fact = Fault | _Held | Link


class Checks:
    def __init__(self, schema: Keywords) -> None:
        self._schema = schema
        self._parts = dict(checked_parts(schema))
        self._common = {at: CommonValues(p[COMMON]) for at, p in self._parts.items() if COMMON in p}
        pairs = (
            (at, reference_of(part)) for at, part in self._parts.items() if part.get(NO_CYCLES)
        )
        self._references = {at: each for at, each in pairs if each and not each.within}
        self._last: tuple[Mapping[_Fact, int], list[Fault]] = {}, []

    def faults(self, content: Content, slug: str) -> list[Fault]:
        """An edit that leaves the checked values as they are costs no look at another record."""
        facts = tally(content, slug, "checks", self._facts) if self._parts else {}
        last = self._last
        if facts is not last[0]:
            found = [each for each in facts if isinstance(each, Fault)]
            found += _shared([each for each in facts if isinstance(each, _Held)])
            found += _circular([each for each in facts if isinstance(each, Link)])
            last = self._last = facts, found
        return last[1]

    @cached_property
    def _telling(self) -> set[int]:
        return parts_with(self._schema, lambda part: any(map(part.get, CHECKS.values())))

    def _facts(self, record: Record) -> Iterator[_Fact]:
        whole = value_at(record.doc, root_of(record.doc))
        visits = list(walk_with_keys(self._schema, whole, lambda part: id(part) in self._telling))
        for visit in (each for each in visits if each.at in self._parts):
            part, at, value = visit.schema, visit.at, without_uids(visit.value)
            if part.get(UNIQUE) and type(value) in (str, int, float) and value != "":
                yield _Held(at, value, record.uid, record.name, visit.path)
            if part.get(NO_REPEATS) and isinstance(value, list):
                yield from _repeats(visit, value, record.uid)
            if isinstance(value, str) and at in self._common:
                yield from self._slips(visit, value, record.uid)
        for link in links_in(visits, self._references, record.kind.slug, record.name):
            if link.source != link.target or self._parts[link.at][NO_CYCLES] != EXCEPT_SELF:
                yield link._replace(uid=record.uid)

    def _slips(self, visit: Visit, value: str, uid: str) -> Iterator[Fault]:
        is_key = visit.at[-1:] == (KEYS_OF_A_MAP,)
        if (meant := self._common[visit.at].meant_by(value)) and not _is_of_a_name(visit, meant):
            text = (
                f"has {'the key ' * is_key}{quoted(value)}{_under(visit.at, 'in')}, which is one "
                f"slip away from the common {quoted(meant)}. Correct it, unless it is meant."
            )
            finding = Finding(UNKNOWN_NAME, visit.path, text, Mend(value, meant, is_key))
            yield Fault("common", visit.at, uid, finding, quoted(value))


def _is_of_a_name(slip: Visit, meant: str) -> bool:
    """Whether it lies in a reference, which has a check of its own."""
    names = slip.value.refs if isinstance(slip.value, Phrase) else ()
    return isinstance(slip.value, Ref) or any(name not in meant for name in names)


def repeats_in(items: list[Json]) -> list[int]:
    """The indexes of the items that an earlier one equals."""
    first: dict[str, int] = {}
    return [i for i, item in enumerate(items) if first.setdefault(by_value(item), i) != i]


def _repeats(visit: Visit, items: list[Json], uid: str) -> Iterator[Fault]:
    for index in repeats_in(items):
        if (item := items[index]) in visit.schema.get(MAY_REPEAT, ()):
            continue
        shown = (
            printable(shortened(by_value(item))) if isinstance(item, (dict, list)) else quoted(item)
        )
        text = (
            f"has {shown} more than once{_under(visit.at, 'in')}. Remove the repeat, or change it."
        )
        finding = Finding(REPEATED_VALUE, (*visit.path, index), text, Mend(shown, None))
        yield Fault("repeats", visit.at, uid, finding, shown)


def _shared(values: list[_Held]) -> Iterator[Fault]:
    """Each holder has the warning, since nothing says which of them is wrong."""
    holders: dict[object, list[_Held]] = defaultdict(list)
    for held in values:
        holders[held.at, held.value].append(held)
    for alike in (each for each in holders.values() if each[1:]):
        at, value = alike[0].at, alike[0].value
        names = sorted({printable(shortened(each.name)) for each in alike})
        where = f" It stands in {listed(names, most=4)}." if names[1:] else ""
        text = (
            f"has {quoted(value)}{_under(at, 'for')}, which may stand only once.{where} Change one."
        )
        for each in alike:
            finding = Finding(REPEATED_VALUE, each.path, text)
            yield Fault("unique", at, each.uid, finding, quoted(value))


def _circular(links: list[Link]) -> Iterator[Fault]:
    for names, members in circles(links):
        shown = names if len(names) <= 10 else [*names[:8], "…", *names[-2:]]
        way = " → ".join(printable(shortened(name)) for name in shown)
        for link in members:
            text = f"is in a circle{_under(link.at, 'of')}: {way}. Change one of these references."
            if link.source == link.target:
                text = f"names itself{_under(link.at, 'in')}. Name another."
            finding = Finding(REFERENCE_CYCLE, link.path, text)
            yield Fault("cycles", link.at, link.uid, finding, way if names[2:] else "")


def _under(at: Path, preposition: str) -> str:
    keys = [key for key in keys_on_the_way(at) if key]
    return f" {preposition} {printable(shortened(keys[-1]))}" if keys else ""

"""References between the records of one kind, or its nested items, and the circles among them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from apps.documents.schemas.convert import item_naming
from apps.documents.schemas.references import DeclaredReference
from apps.documents.schemas.walk import Visit
from apps.documents.values import Path, Step, value_at

_MOST = 50  # finding each takes another pass over the links


class Link(NamedTuple):
    """A circle is of one `relation`, so that `needs` and `leads_to` may mirror each other."""

    relation: tuple[str, Step]  # the noun of the items, if any, and their key that it is under
    source: str
    target: str
    at: Path  # within the schema
    path: Path
    uid: str = ""  # of its record


def links_in(
    visits: Iterable[Visit], references: Mapping[Path, DeclaredReference], slug: str, name: str
) -> Iterator[Link]:
    """Of the record of this kind and name. The `references` are by their places in the schema."""
    holders: dict[str, tuple[Path, str]] = {"": ((), name)}  # the last of each noun
    names_items = any(noun for each in references.values() for _, noun in each.targets)
    for part, at, value, path in visits:
        if names_items and isinstance(value, dict) and (naming := item_naming(part)):
            holders[naming[1]] = path, str(value_at(value, naming[:1]))
        reference = references.get(at)
        names_another_kind = getattr(value, "kind", "") not in ("", slug)
        if names_another_kind or not (reference and reference.takes(value)):
            continue
        called = next(filter(None, (each.name_in(str(value)) for each in reference.spellings)), "")
        for noun in holders.keys() & {noun for kind, noun in reference.targets if kind == slug}:
            start, source = holders[noun]
            if called and path[: len(start)] == start:
                key = next((step for step in path[len(start) :] if isinstance(step, str)), "")
                yield Link((noun, key), source, called, at, path)


def circles(links: Iterable[Link]) -> Iterator[tuple[Sequence[str], list[Link]]]:
    """Each as the names on the way round, with the links that make it. No two share a link."""
    relations: dict[object, dict[tuple[str, str], list[Link]]] = defaultdict(dict)
    for link in sorted(links, key=lambda each: (each.source, each.target)):
        relations[link.relation].setdefault((link.source, link.target), []).append(link)
    for steps in relations.values():
        for _ in range(_MOST):
            if not (names := _circle(steps)):
                break
            yield names, [link for step in pairwise(names) for link in steps.pop(step)]


def _circle(steps: Iterable[tuple[str, str]]) -> Sequence[str]:
    sorter = TopologicalSorter[str]()
    for source, target in steps:
        sorter.add(target, source)
    try:
        sorter.prepare()
    except CycleError as error:
        names: list[str] = error.args[1][1:]
        start = names.index(min(names))  # so that it reads the same whatever else changes
        return [*names[start:], *names[: start + 1]]
    return ()

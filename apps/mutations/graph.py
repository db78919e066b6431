"""The mutations as a graph of prerequisites and exclusions. Nothing here recurses."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from apps.documents.caching import once_per_content
from apps.mutations.patterns import Matches, match_patterns
from contentdb.plugin import Content, Json, Path, Record, value_at

REQUIRED: Path = ("required", "mutations")


def family(mutation_id: str) -> str:
    return mutation_id.partition(".")[0]


def _texts(items: Json) -> dict[str, int]:
    """The readable items of a list, with their indexes."""
    return {item: index for index, item in enumerate(items or ()) if isinstance(item, str)}


class Graph:
    """Everything is by id. `requires` and `excludes` give each item's index in its list."""

    def __init__(self, content: Content) -> None:
        self.records: dict[str, Record] = {r.name: r for r in content.of("mutations").values()}
        self.excludes = {name: _texts(r.doc.get("exclude")) for name, r in self.records.items()}
        self.requires: dict[str, dict[str, int]] = {}
        self.unlocks: dict[str, list[str]] = defaultdict(list)
        for name, record in self.records.items():
            required = _texts(value_at(record.doc, REQUIRED)).items()
            self.requires[name] = {r: i for r, i in required if r in self.records and r != name}
            for prerequisite in self.requires[name]:
                self.unlocks[prerequisite].append(name)

    @cached_property
    def matches(self) -> Matches:
        return match_patterns((p for ps in self.excludes.values() for p in ps), self.records)

    @cached_property
    def in_order(self) -> list[str]:
        """Prerequisites first. It lacks the mutations that are in or behind a cycle."""
        waiting = {name: len(required) for name, required in self.requires.items()}
        order = [name for name, count in waiting.items() if not count]
        for name in order:
            for unlocked in self.unlocks.get(name, ()):
                waiting[unlocked] -= 1
                if not waiting[unlocked]:
                    order.append(unlocked)
        return order

    def cycles(self) -> Iterator[list[str]]:
        """At least one among any mutations that all need each other. They share no mutation."""
        visited = set()
        for name in filter(self.in_cycles.__contains__, self.records):
            trail = []
            while name not in visited:
                visited.add(name)
                trail.append(name)
                name = self.in_cycles[name]
            if name in trail:
                yield trail[trail.index(name) :]

    @cached_property
    def in_cycles(self) -> dict[str, str]:
        """Every mutation of any cycle, with a prerequisite that leads round to it again."""
        groups: dict[str, str] = {}  # of mutations that all need each other, by Kosaraju's method
        for start in reversed(self._unordered()):
            waiting = [start]
            while waiting:
                if (name := waiting.pop()) not in groups:
                    groups[name] = start
                    waiting += self.unlocks.get(name, ())
        return {
            name: required
            for name, group in groups.items()
            for required in self.requires[name]
            if groups.get(required) == group
        }

    def _unordered(self) -> list[str]:
        """The mutations that `in_order` lacks, as a depth-first search finishes with them."""
        visited, order = set(self.in_order), []
        waiting = [(name, False) for name in self.records]
        while waiting:
            name, is_done = waiting.pop()
            if is_done:
                order.append(name)
            elif name not in visited:
                visited.add(name)
                waiting += [(name, True), *((required, False) for required in self.requires[name])]
        return order

    def prerequisites(self, mutation_id: str) -> Iterator[str]:
        """Direct and indirect, the nearest first, each once."""
        queue, seen = [mutation_id], {mutation_id}
        for name in queue:
            for required in self.requires[name]:
                if required not in seen:
                    seen.add(required)
                    queue.append(required)
                    yield required


graph_of = once_per_content(Graph)

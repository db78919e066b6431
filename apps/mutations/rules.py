from collections.abc import Iterator
from itertools import islice

from apps.documents.problems import NO_EFFECT, ONE_EFFECT
from apps.documents.relations import Found
from apps.mutations import codes
from apps.mutations.graph import REQUIRED, Graph, graph_of
from apps.mutations.models import ID
from contentdb.plugin import Content, Doc, Finding, printable, quoted, rows, value_at

_SEARCHED = 50  # how many prerequisites are searched for the one to blame


def check_mutation(mutation: Doc) -> Iterator[Finding]:
    if mutation["effects"] == []:
        yield Finding(NO_EFFECT, ("effects",), "has no effects, so it only adds size and cost.")
    for index, effect in rows(mutation, "effects"):
        if effect["chance"] == 0:
            text = "has a chance of 0, so it never happens. Raise it, or remove the effect."
            yield Finding(NO_EFFECT, ("effects", index, "chance"), text)
        if effect.get("stats") == {}:
            yield Finding(ONE_EFFECT, ("effects", index, "stats"), "has empty stats. Add a stat.")
    for index, required in enumerate(value_at(mutation, REQUIRED) or ()):
        if required and required == mutation[ID]:
            text = "requires itself, so it can never be picked. Remove that prerequisite."
            yield Finding(codes.REQUIREMENT_CYCLE, (*REQUIRED, index), text)


def check_graph(content: Content) -> Found:
    graph = graph_of(content)
    for cycle in graph.cycles():
        shown = cycle if len(cycle) <= 12 else [*cycle[:6], f"({len(cycle) - 9} more)", *cycle[-3:]]
        text = (
            f"is in a cycle of prerequisites, so none of them can ever be picked: "
            f"{printable(' → '.join([*shown, cycle[0]]))}. Remove one of these links."
        )
        path = (*REQUIRED, graph.requires[cycle[0]][cycle[1]])
        yield graph.records[cycle[0]], Finding(codes.REQUIREMENT_CYCLE, path, text)
    for name in filter(graph.excludes.get, graph.records):
        yield from ((graph.records[name], finding) for finding in _check_patterns(graph, name))
    yield from _check_obtainable(graph)


def mark_cycles(content: Content) -> Found:
    graph = graph_of(content)
    for name, required in graph.in_cycles.items():
        text = (
            f"is in a cycle of prerequisites, since {printable(required)} leads back to it. None "
            "of them can ever be picked. Remove one of the links."
        )
        path = (*REQUIRED, graph.requires[name][required])
        yield graph.records[name], Finding(codes.REQUIREMENT_CYCLE, path, text)


def _check_patterns(graph: Graph, name: str) -> Iterator[Finding]:
    for pattern, index in graph.excludes[name].items():
        at = ("exclude", index)
        if not graph.matches.ids[pattern]:
            text = f"excludes {quoted(pattern)}, which no mutation's id contains. Correct it."
            yield Finding(codes.PATTERN_MATCHES_NOTHING, at, text)
        if inside := graph.matches.inside.get(pattern):
            text = (
                f"excludes {quoted(pattern)}, which also blocks {printable(inside)} by matching "
                "part of a word. Make the pattern longer, or rename that mutation."
            )
            yield Finding(codes.PATTERN_MATCHES_INSIDE, at, text)
        if required := next((r for r in graph.requires[name] if pattern in r), None):
            text = (
                f"excludes {quoted(pattern)}, which matches its own prerequisite "
                f"{printable(required)}. Narrow the pattern if that is not meant."
            )
            yield Finding(codes.EXCLUDES_PREREQUISITE, at, text)


def _check_obtainable(graph: Graph) -> Found:
    """The patterns of all prerequisites flow down the graph as the bits of an integer."""
    bit = {pattern: index for index, pattern in enumerate(graph.matches.ids)}
    inherited: dict[str, int] = {}
    for name in graph.in_order:
        held = inherited.pop(name, 0)
        patterns = graph.matches.patterns.get(name, ()) if held else ()
        if pattern := next((p for p in patterns if held >> bit[p] & 1), None):
            yield graph.records[name], _unobtainable(graph, name, pattern)
        if unlocked := graph.unlocks.get(name):
            held |= sum(1 << bit[pattern] for pattern in graph.excludes[name])
            for other in unlocked:
                inherited[other] = inherited[other] | held if other in inherited else held


def _unobtainable(graph: Graph, name: str, pattern: str) -> Finding:
    near = islice(graph.prerequisites(name), _SEARCHED)
    culprit = next((other for other in near if pattern in graph.excludes[other]), None)
    who = f"its prerequisite {printable(culprit)}" if culprit else "a distant prerequisite"
    text = (
        f"can never be picked: {who} excludes it with {quoted(pattern)}. Narrow that pattern, or "
        "drop the prerequisite."
    )
    return Finding(codes.UNOBTAINABLE, REQUIRED, text)

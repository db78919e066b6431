"""A mutation among its neighbours, and the tree of them all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.template.loader import render_to_string

from apps.mutations.graph import Graph, family, graph_of
from apps.mutations.models import MutationEffect
from contentdb.plugin import Content, Doc, Record

_MOST_IN_TREE = 1500
_DEEPEST = 12  # indents, beyond which a chain would leave the page


@dataclass(frozen=True)
class Branch:
    record: Record
    depth: int
    needs: list[Record]  # the prerequisites that its place in the tree does not show
    excludes: list[tuple[str, list[str]]]  # each pattern, and the first ids that it matches
    is_in_cycle: bool = False


def mutation_summary(record: Record, content: Content) -> str:
    graph, name = graph_of(content), record.name
    chain = [record, *_records(graph, graph.prerequisites(name))]
    context = {
        "record": record,
        "effects": [effect_text(effect) for effect in record.doc["effects"]],
        "requires": _records(graph, graph.requires[name]),
        "unlocks": _records(graph, graph.unlocks.get(name, ())),
        "patterns": [(p, _records(graph, graph.matches.ids[p])) for p in graph.excludes[name]],
        "prerequisites": len(chain) - 1,
        "size": sum(each.doc["size"] for each in chain),
        "biomass": sum(each.doc["biomass_cost"] for each in chain),
    }
    return render_to_string("mutations/summary.html", context)


def mutation_tree(content: Content, chosen: str, query: str = "") -> str:
    """All families, or the chosen one, or those in which an id holds the query."""
    graph = graph_of(content)
    families = defaultdict(list)
    for name in graph.records:
        families[family(name)].append(name)
    shown, room = [], _MOST_IN_TREE
    for title, names in sorted(families.items()):
        is_found = any(query.casefold() in name.casefold() for name in names)
        if chosen in ("", title) and is_found and room > 0:
            shown.append((title, list(_branches(graph, names))))
            room -= len(names)
    context = {"shown": shown, "families": sorted(families), "chosen": chosen, "query": query}
    return render_to_string("mutations/tree.html", context)


def effect_text(effect: Doc) -> str:
    if "stats" in effect:
        what = ", ".join(f"{name} {value:+g}" for name, value in effect["stats"].items())
    elif share := next((key for key in ("heal", "block") if key in effect), None):
        what = f"{share} {effect[share] * 100:g}%"
    else:
        key = "attack" if "attack" in effect else "extra_turn"
        what = key.replace("_", " ") + ("" if effect[key] is True else f" ({effect[key]})")
    chance = "" if effect["chance"] == 1 else f", {effect['chance'] * 100:g}% of the time"
    when = MutationEffect.Activation(effect["activation"]).label
    return f"{when}{chance}: {what} for {MutationEffect.Target(effect['target']).label.lower()}"


def _records(graph: Graph, names: Iterable[str]) -> list[Record]:
    return [graph.records[name] for name in names]


def _branches(graph: Graph, names: list[str]) -> Iterator[Branch]:
    """Each mutation stands under its first prerequisite of the same family."""
    members = set(names)
    children: dict[str | None, list[str]] = defaultdict(list)
    for name in names:
        children[next((r for r in graph.requires[name] if r in members), None)].append(name)
    # All the names follow the roots, for those in a cycle, which no root leads to.
    stack = [(name, 0, "") for name in reversed([*children[None], *names])]
    while stack:
        name, depth, parent = stack.pop()
        if name in members:
            members.remove(name)
            needs = _records(graph, (r for r in graph.requires[name] if r != parent))
            excludes = [(p, graph.matches.ids[p][:20]) for p in graph.excludes[name]]
            yield Branch(
                graph.records[name], min(depth, _DEEPEST), needs, excludes, name in graph.in_cycles
            )
            stack += [(child, depth + 1, name) for child in reversed(children[name])]

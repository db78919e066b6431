"""Which ids an exclude pattern matches: every one that has it as a substring."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import ahocorasick


@dataclass
class Matches:
    ids: dict[str, list[str]] = field(default_factory=dict)  # by pattern
    patterns: dict[str, list[str]] = field(default_factory=dict)  # by id
    inside: dict[str, str] = field(default_factory=dict)  # an id that it matches only mid-segment


def match_patterns(patterns: Iterable[str], ids: Iterable[str]) -> Matches:
    matches = Matches(ids={pattern: [] for pattern in patterns})
    if not matches.ids:
        return matches
    automaton = ahocorasick.Automaton()
    for pattern in matches.ids:
        automaton.add_word(pattern, pattern)
    automaton.make_automaton()
    for mutation_id in ids:
        whole: dict[str, bool] = {}
        for last, pattern in automaton.iter(mutation_id):
            edges = (last + 1 - len(pattern), last + 1)
            whole[pattern] = whole.get(pattern) or all(_is_edge(mutation_id, i) for i in edges)
        matches.patterns[mutation_id] = list(whole)
        for pattern, is_whole in whole.items():
            matches.ids[pattern].append(mutation_id)
            if not is_whole:
                matches.inside.setdefault(pattern, mutation_id)
    return matches


def _is_edge(mutation_id: str, index: int) -> bool:
    return index in (0, len(mutation_id)) or "." in mutation_id[index - 1 : index + 1]

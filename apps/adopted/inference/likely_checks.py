"""Guessing where a kind's records have no repeats, no circles and no slips."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from apps.adopted.guesses.checks import repeats_in
from apps.adopted.guesses.circles import Link, circles, links_in
from apps.adopted.guesses.slips import CommonValues, is_wordy
from apps.adopted.inference.references.uses import Sample
from apps.documents.schemas.check_keywords import (
    COMMON,
    EXCEPT_SELF,
    MAY_REPEAT,
    NO_CYCLES,
    NO_REPEATS,
    UNIQUE,
    walk_with_keys,
)
from apps.documents.schemas.convert import NUMBER_AS_TEXT, label_of
from apps.documents.schemas.references import ITEM_NAME, KEYS_OF_A_MAP, REFERENCE, references_in
from apps.documents.schemas.walk import Keywords, Visit, keys_on_the_way
from apps.documents.values import ABSENT, Json, Path, leaves, value_at, with_value

# How many distinct values it takes to rule out chance, by what the key's name says of them.
_ENOUGH_DISTINCT = {
    re.compile(r"hot ?key|shortcut|key ?bind|\b[gu]uid$"): 3,
    re.compile(r"^(id|key|index|slug|code|url)$"): 8,
    re.compile(""): 30,
}
_IN_TURN = re.compile(r"\b(rows|pattern|frames|sequence|steps|waves|deck|ingredients|starting)")
_MOST_COMMON = 200
_LONGEST = 80  # of a common value

Found = list[tuple[str, Visit]]  # the values at one place, each with its record's name


def with_checks(schema: Keywords, kind: Sample) -> Keywords:
    """The schema, which has its references, with the checks that the kind's records bear out."""
    references = dict(references_in(schema))
    own = {at: each for at, each in references.items() if not each.within}
    places: dict[Path, Found] = defaultdict(list)
    links: list[Link] = []
    for name, value in zip(kind.names, kind.values, strict=True):
        visits = list(walk_with_keys(schema, value))
        links += links_in(visits, own, kind.slug, name)
        for visit in visits:
            places[visit.at].append((name, visit))
    # A name has its own checks, and so has a copy of another record's value.
    passed_over: set[Path] = {(key,) for key in kind.naming_keys}
    for at, reference in references.items():
        passed_over |= {(*keys_on_the_way(at)[:-1], key) for key in reference.copies}
    guesses = [*_without_cycles(links)]
    for at, values in places.items():
        if keys_on_the_way(at) not in passed_over:
            guesses += _guesses(at, values, len(places[()]), is_name=at in own)
    for path, value in guesses:
        if path[0] != "$defs" and value_at(schema, path) is ABSENT:
            schema = with_value(schema, path, value)
    return schema


def _guesses(at: Path, found: Found, records: int, *, is_name: bool) -> Iterator[tuple[Path, Json]]:
    part, values = found[0][1].schema, [visit.value for _, visit in found]
    if part.keys() & {"enum", "const", "anyOf", "oneOf", NUMBER_AS_TEXT}:
        return
    if _is_unique(found, records):
        yield (*at, UNIQUE), True
    yield from _without_repeats(at, [each for each in values if isinstance(each, list)])
    if not is_name and (common := _common([each for each in values if isinstance(each, str)])):
        yield (*at, COMMON), common
    is_map = "additionalProperties" in part and not part.keys() & {"properties", KEYS_OF_A_MAP}
    keys = [key for each in values if isinstance(each, dict) for key in each] if is_map else []
    if common := _common(keys):
        yield (*at, KEYS_OF_A_MAP, COMMON), common


def _is_unique(found: Found, records: int) -> bool:
    part, at = found[0][1].schema, found[0][1].at
    texts = [(name, v.value) for name, v in found if isinstance(v.value, str) and v.value]
    if not texts or len({text for _, text in texts}) < len(texts):
        return False
    if ITEM_NAME in part:
        return True
    if any(len(text.split()) > 4 for _, text in texts) or "" in keys_on_the_way(at):
        return False  # prose, or the items of lists, which records tend to share
    derived = sum(2 < len(name) < len(text) and name in text for name, text in texts)
    if derived >= max(8, 0.8 * records):
        return True  # it is made from the record's name, as "icons/apple.png" is
    enough = next(n for words, n in _ENOUGH_DISTINCT.items() if words.search(_last_key(at)))
    return REFERENCE not in part and len(texts) >= enough


def _without_repeats(at: Path, lists: list[list[Json]]) -> Iterator[tuple[Path, Json]]:
    """A repeat or two among hundreds of items are slips that the game has shipped."""
    items = [item for each in lists for item in each]
    is_plain = all(isinstance(item, str) for item in items)
    chances = sum(len(each) - 1 for each in lists if each)
    if chances < (4 if is_plain else 12) or _IN_TURN.search(_last_key(at)):
        return
    has_words = (any(isinstance(leaf, str) for _, leaf in leaves(item)) for item in items)
    repeats = [each[index] for each in lists for index in repeats_in(each)]
    if all(has_words) and len(repeats) <= min(3, chances // 100):
        yield (*at, NO_REPEATS), True
        yield from [((*at, MAY_REPEAT), repeats)] if repeats else ()


def _common(texts: list[str]) -> list[str]:
    """With the rare ones that look like slips of them, since the game has shipped those."""
    counts = Counter(text for text in texts if len(text) <= _LONGEST and text.isprintable())
    least = 2 if counts.total() >= 2 * len(counts) else 3  # among free texts, twice is chance
    common = [text for text, n in counts.most_common(_MOST_COMMON) if n >= least and is_wordy(text)]
    most = len(common) + max(1, len(counts) // 20)  # beyond that, such pairs are usual here
    while 0 < len(common) <= most:
        if not (near := list(filter(CommonValues(common).meant_by, dict.fromkeys(texts)))):
            return common
        common += near
    return []


def _without_cycles(links: list[Link]) -> Iterator[tuple[Path, Json]]:
    others = [link for link in links if link.source != link.target]
    circular = {members[0].relation for _, members in circles(others)}
    sizes = Counter(link.relation for link in others)
    selves = {link.relation for link in links if link.source == link.target}
    for at, relation in dict.fromkeys((link.at, link.relation) for link in links):
        if relation not in circular and sizes[relation] >= 3:
            yield (*at, NO_CYCLES), EXCEPT_SELF if relation in selves else True


def _last_key(at: Path) -> str:
    return label_of(["", *filter(None, keys_on_the_way(at))][-1]).lower()

"""Finds the texts in a file that are the names of other records."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy

from apps.documents.schemas.walk import Keywords, keys_on_the_way, types_of, walk
from apps.documents.values import Json, Path

_WORDS = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}")
_ENDING = re.compile(r"(?:ies|es|s|y|e)$")
_NUMBER = re.compile(r"[-#]?[0-9.]+")
_SEVERAL, _MANY = 3, 8
_SAYS_NOTHING = {"name", "names", "key", "keys", "ids", "type", "types", "data", "list"}


def add_references(
    schema: Keywords,
    values: Sequence[Json],
    names: Mapping[str, Collection[str]],
    own_slug: str,
    *,
    own_keys: Collection[str] = (),
    large: Collection[str] = (),
) -> Keywords:
    """A copy of the values' schema, with `x-reference` wherever all texts are names of one kind.

    `names` has each kind's names. Of two kinds with the same names the later refers to the
    earlier, so list first those that were there before. Give the own kind's names in the order of
    `values`, as the keys of a dict, in which they are quick to look up. `own_keys` refer to
    nothing. Kinds that are `large` grow file by file and share ids, so they take more evidence.
    """
    own = names.get(own_slug, ())
    schema = deepcopy(schema)
    for place, keys, texts in _text_places(schema, values):
        distinct = set(texts) - {""}
        if not distinct or (keys and keys[0] in own_keys):
            continue
        one = min(distinct)
        kinds = [s for s, each in names.items() if one in each and all(t in each for t in distinct)]
        if len(keys) == 1 and own_slug in kinds:
            if len(distinct) == len(texts) == len(own):
                kinds = _ahead_of(own_slug, kinds, names)  # these texts name the records
            elif _repeats_own_name(keys[0], values, own):
                kinds.remove(own_slug)
        kinds = [slug for slug in kinds if _beyond_chance(distinct, _hints_at(keys, slug))]
        if own_slug in large or any(slug in large for slug in kinds):
            kinds = _well_attested(distinct, keys, kinds)
        if kinds:
            kind = max(kinds, key=lambda slug: (_hints_at(keys, slug), len(names[slug])))
            place["x-reference"] = {"kind": kind, "none": ""} if "" in texts else {"kind": kind}
            place.pop("examples", None)
            place.pop("x-number-as-text", None)
    return schema


def _text_places(
    schema: Keywords, values: Sequence[Json]
) -> Iterable[tuple[Keywords, tuple[str, ...], list[str]]]:
    """Each schema of free text, with the keys that lead to it and the texts that it describes."""
    places: dict[Path, tuple[Keywords, tuple[str, ...], list[str]]] = {}
    for value in values:
        for part, at, text, _ in walk(schema, value, _may_hold_text):
            is_fixed = part.keys() & {"enum", "const", "x-reference"}
            if isinstance(text, str) and "string" in types_of(part) and not is_fixed:
                if at not in places:
                    places[at] = part, keys_on_the_way(at), []
                places[at][2].append(text)
    return places.values()


def _may_hold_text(part: Keywords) -> bool:
    return part.get("type") not in ("integer", "number", "boolean")


def _ahead_of(own_slug: str, kinds: list[str], names: Mapping[str, Collection[str]]) -> list[str]:
    """The kinds with more names, or with as many and listed earlier. So no circle can form."""
    earlier = kinds[: kinds.index(own_slug)]
    return [slug for slug in kinds if slug in earlier or len(names[slug]) > len(names[own_slug])]


def _repeats_own_name(key: str, values: Sequence[Json], names: Collection[str]) -> bool:
    """Whether most records that have the key give their own name there, and so name no other."""
    pairs = zip(values, names, strict=False)
    same = [value[key] == name for value, name in pairs if isinstance(value, dict) and key in value]
    return 2 * sum(same) > len(same)


def _hints_at(keys: tuple[str, ...], slug: str) -> bool:
    """Whether the nearest key that says something has a word of the kind's name."""
    for key in reversed(keys):
        if words := {word.lower() for word in _WORDS.findall(key)} - _SAYS_NOTHING:
            return any(_stem(word) in slug.lower() for word in words)
    return False


def _stem(word: str) -> str:
    stem = _ENDING.sub("", word)
    return stem if len(stem) >= 3 else word


def _well_attested(texts: set[str], keys: tuple[str, ...], kinds: list[str]) -> list[str]:
    """The key names the kind and has several of its names, or has many that no other kind has."""
    hinted = [slug for slug in kinds if _hints_at(keys, slug)]
    if hinted:
        return hinted if len(texts) >= _SEVERAL else []
    return kinds if len(kinds) == 1 and len(texts) >= _MANY else []


def _beyond_chance(texts: set[str], hinted: bool) -> bool:
    """One or two common words may be names of some kind by chance, and numbers usually are."""
    if hinted:
        return True
    if any(map(_NUMBER.fullmatch, texts)) or max(map(len, texts)) < 3:
        return False
    compound = all(len(text) >= 8 and not (text.isalpha() and text[1:].islower()) for text in texts)
    return len(texts) >= 3 or compound

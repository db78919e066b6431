"""Taking back what a game's objects give too little evidence for.

In a strict game, three records with the same keys show a rule. In a loose one, where most keys are
optional, they show a coincidence, and an object may well have a key that its like have elsewhere.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from apps.adopted.inference.references.uses import Sample
from apps.documents.schemas.walk import Keywords, keys_on_the_way, walk
from apps.documents.values import value_at

_MANY = 12  # objects
_PLAIN_KEY = re.compile(r"[A-Za-z0-9_-]+")


class _Place(NamedTuple):
    part: Keywords
    objects: int
    under: str  # the key that holds them; empty for records
    keys: set[str]
    needed: set[str]  # those that name or tag them


def loosen(samples: Sequence[Sample], schemas: dict[str, Keywords]) -> None:
    """Edits the schemas, which are by slug, of the samples whose keys were inferred."""
    places = [p for t in samples if t.is_inferred for p in _places(t, schemas[t.slug])]
    common = [place for place in places if place.objects >= _MANY]
    required = sum(len(place.part.get("required", ())) for place in common)
    is_loose = len(common) >= _MANY and 2 * required < sum(len(place.keys) for place in common)
    for place in places:
        if place.objects < (_MANY if is_loose else 2):
            place.part["required"] = [k for k in place.part["required"] if k in place.needed]
    if is_loose:
        _share_keys([place for place in places if place.under])


def _places(sample: Sample, schema: Keywords) -> list[_Place]:
    visits = (visit for value in sample.values for visit in walk(schema, value))
    counts = Counter(v.at for v in visits if "required" in v.schema and isinstance(v.value, dict))
    places = []
    for at, count in counts.items():
        part, under = value_at(schema, at), next(filter(None, keys_on_the_way(at)[::-1]), "")
        keys = part["properties"]
        tags = {k for k, each in keys.items() if each.keys() & {"const", "enum"}}
        tags.update(() if at else sample.naming_keys)
        needed = set(keys) if "maxProperties" in part else tags
        places.append(_Place(part, count, under, set(keys), needed))
    return places


def _share_keys(places: list[_Place]) -> None:
    """Objects are alike if they stand under one key, or have two keys in common, and share half."""
    having: dict[str, list[_Place]] = defaultdict(list)
    for place in places:
        for key in place.keys:
            having[key].append(place)
    for place in places:
        others: set[str] = set()
        for other in {id(each): each for key in place.keys for each in having[key]}.values():
            shared = len(place.keys & other.keys)
            if 2 * shared >= len(place.keys) and (shared > 1 or other.under == place.under):
                others |= other.keys
        if also := sorted(filter(_PLAIN_KEY.fullmatch, others - place.keys)):
            place.part["patternProperties"] = {f"^(?:{'|'.join(also)})$": {}}

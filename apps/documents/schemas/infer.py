"""A JSON Schema that the given values fit, and that leaves room for the next ones.

Only types and required keys are claimed. Texts that repeat become suggestions, and no range is
guessed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from apps.documents.schemas.walk import Keywords
from apps.documents.values import Json

MAX_LEVELS = 10  # below these, a value is free JSON
MAX_PARTS = 5_000  # after so many, further lists and objects are free JSON
MAX_KEYS = 500  # an object with more is a map
MAX_ALTERNATIVES = 30
MAX_EXAMPLES = 50

Objects = Sequence[dict[str, Json]]

_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    bool: "boolean",
    int: "number",
    float: "number",
    type(None): "null",
}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_NOT_A_FIELD_NAME = re.compile(r"^-?\d+$|\w[./:]\w")
_TAG = re.compile(r"(?:type|kind|class|tag|op|action|command)$", re.IGNORECASE)


def infer_schema(values: Iterable[Json]) -> Keywords:
    return _Inference().schema(list(values), 0)


def by_type(values: Sequence[Json]) -> dict[str, Sequence[Json]]:
    """The values by their JSON Schema types, with whole numbers among the numbers."""
    names = {
        found: next(name for base, name in _TYPES.items() if issubclass(found, base))
        for found in set(map(type, values))
    }
    present = [name for name in dict.fromkeys(_TYPES.values()) if name in names.values()]
    if len(present) == 1:
        return {present[0]: values}
    return {name: [value for value in values if names[type(value)] == name] for name in present}


def are_alike(objects: Objects) -> bool:
    """Whether these could be records of one kind: most of their keys are in others of them too."""
    counts = Counter(chain.from_iterable(objects))
    shared = sum(count for count in counts.values() if count > max(1, len(objects) // 5))
    return 2 * shared >= counts.total()


class _Inference:
    def __init__(self) -> None:
        self.parts = 0

    def schema(self, values: Sequence[Json], level: int) -> Keywords:
        self.parts += 1
        groups = by_type(values)
        nullable = groups.pop("null", None)
        options = [each for name in groups for each in self._options(name, groups[name], level)]
        if len(options) > 1:
            return {"anyOf": [*options, {"type": "null"}] if nullable else options}
        if options and nullable:
            return options[0] | {"type": [options[0]["type"], "null"]}
        return options[0] if options else {}  # null alone says nothing of what may come

    def _options(self, json_type: str, values: Sequence[Json], level: int) -> list[Keywords]:
        detailed = level < MAX_LEVELS and self.parts < MAX_PARTS
        match json_type:
            case "object" if detailed and any(values):
                return self._objects(values, level)
            case "array" if detailed and any(values):
                return [self._list(values, level)]
            case "string":
                return [_text(values)]
            case "number" if float not in set(map(type, values)):
                return [{"type": "integer"}]
        return [{"type": json_type}]

    def _list(self, lists: Sequence[list[Json]], level: int) -> Keywords:
        if places := _tuple_places(lists):
            return {"type": "array", "prefixItems": [self.schema(p, level + 1) for p in places]}
        return {"type": "array", "items": self.schema(list(chain.from_iterable(lists)), level + 1)}

    def _objects(self, objects: Objects, level: int) -> list[Keywords]:
        columns = _columns(objects)
        # Records themselves stay one plain object, whose keys can be a table's columns.
        if level and _is_wrapper(objects, columns):
            wrapped = ([{key: value} for value in column] for key, column in columns.items())
            return [self._object(each, level) | {"maxProperties": 1} for each in wrapped]
        if _is_map(objects, columns, level):
            items = list(chain.from_iterable(columns.values()))
            return [{"type": "object", "additionalProperties": self.schema(items, level + 1)}]
        for tag in filter(_TAG.search, columns if level else ()):
            if variants := _variants(objects, tag):
                return [self._tagged(each, tag, level) for each in variants]
        return [self._object(objects, level, columns)]

    def _object(
        self, objects: Objects, level: int, columns: dict[str, list[Json]] | None = None
    ) -> Keywords:
        columns = columns or _columns(objects)
        properties = {key: self.schema(columns[key], level + 1) for key in _key_order(objects)}
        required = [key for key in properties if len(columns[key]) == len(objects)]
        return {"type": "object", "properties": properties, "required": required}

    def _tagged(self, objects: Objects, tag: str, level: int) -> Keywords:
        schema = self._object(objects, level)
        schema["properties"][tag] = {"const": objects[0][tag]}
        return schema


def _text(texts: Sequence[str]) -> Keywords:
    counts = Counter(texts)
    if len(counts) > 1 and all(map(_NUMBER.fullmatch, counts)):
        return {"type": "string", "x-number-as-text": True}
    del counts[""]
    repeat = 0 < len(counts) <= MAX_EXAMPLES and 2 * counts.total() >= 3 * len(counts)
    if repeat and all(len(text) <= 60 and text.isprintable() for text in counts):
        return {"type": "string", "examples": sorted(map(str, counts))}
    return {"type": "string"}


def _columns(objects: Objects) -> dict[str, list[Json]]:
    columns = defaultdict(list)
    for each in objects:
        for key, value in each.items():
            columns[key].append(value)
    return columns


def _key_order(objects: Objects) -> list[str]:
    """Every key, each after the one that it followed where it first stood."""
    order: list[str] = []
    known: set[str] = set()
    for keys in dict.fromkeys(map(tuple, objects)):
        for index, key in enumerate(keys):
            if key not in known:
                last = known.isdisjoint(keys[index:])
                place = order.index(keys[index - 1]) + 1 if index else 0
                order.insert(len(order) if last else place, key)
                known.add(key)
    return order


def _is_map(objects: Objects, columns: dict[str, list[Json]], level: int) -> bool:
    """Whether the keys are data, such as names, and not a fixed set of fields."""
    if len(columns) > MAX_KEYS:
        return True
    are_symbols = max(map(len, columns)) == 1 and (
        len(columns) > 6 or not "".join(columns).isalpha()
    )
    if level and (are_symbols or 2 * sum("=" in key for key in columns) > len(columns)):
        return True
    types = by_type(list(chain.from_iterable(columns.values()))) if level else {}
    if len(types) != 1:
        return False
    records = "object" in types
    if records and not are_alike(types["object"]):
        return False
    if all(map(_NOT_A_FIELD_NAME.search, columns)):
        return True
    filled = sum(map(len, objects)) / (len(columns) * sum(map(bool, objects)))
    if records:
        return len(columns) >= 10 or (len(columns) >= 3 and filled <= 0.5)
    return len(columns) > 60 or (len(columns) >= 6 and filled <= 0.3)


def _is_wrapper(objects: Objects, columns: dict[str, list[Json]]) -> bool:
    """Whether each has one key, which says what it is: `{"Heal": 5}` or `{"Stun": {...}}`."""
    repeated = 1 < len(columns) <= min(MAX_ALTERNATIVES, len(objects) - 1)
    if not repeated or set(map(len, objects)) != {1}:
        return False
    # Where all values are of one sort, each object may hold just one of them by chance.
    types = by_type(list(chain.from_iterable(columns.values())))
    if len(types) == 1 and "object" in types:
        return not set(types["object"][0]).intersection(*types["object"])
    return len(types) > 1


def _variants(objects: Objects, tag: str) -> list[Objects]:
    """The objects by their tags, if the tag decides which other keys they have.

    This closes the list of tags, so it takes good evidence: each tag comes again, and nearly each
    brings a key of its own.
    """
    groups = defaultdict(list)
    for each in objects:
        if not isinstance(each.get(tag), str):
            return []
        groups[each[tag]].append(each)
    variants: list[Objects] = list(groups.values())
    if not 1 < len(variants) <= MAX_ALTERNATIVES or min(map(len, variants)) < 2:
        return []
    owners = Counter(key for variant in variants for key in set().union(*variant))
    always = [set(variant[0]).intersection(*variant) for variant in variants]
    distinct = sum(any(owners[key] == 1 for key in keys) for keys in always)
    return variants if distinct >= max(2, 0.75 * len(variants)) else []


def _tuple_places(lists: Sequence[list[Json]]) -> list[Sequence[Json]]:
    """The values at each index, if the index decides their type, as in `["gold", 5]`."""
    if len(lists) < 2 or len(set(map(len, lists))) > 1 or len(lists[0]) > 12:
        return []
    places: list[Sequence[Json]] = list(zip(*lists, strict=True))
    types = [frozenset(by_type(place)) - {"null"} for place in places]
    return places if set(map(len, types)) == {1} and len(set(types)) > 1 else []

"""A key's rename reaches the rules that name it elsewhere: in its schema, and in `x-file`."""

from collections.abc import Iterator, Mapping

from apps.documents.schemas.refs import IN_PLACE, Part
from apps.documents.schemas.walk import UNIONS, keys_on_the_way
from apps.documents.stored_schema import keys_in, stored
from apps.documents.values import Json, Path, value_at, with_value

# New names, by the keys that lead to the old one. An empty step is any item of a list or a map.
Renames = Mapping[Path, str]

_BY_KEY = ("properties", "dependentRequired", "dependentSchemas", "dependencies")


def with_rules_following(schema: Json, earlier: Json) -> Json:
    """Such as an `if` that names a renamed key. A key of one alternative is renamed only there."""
    for at, way, name in renames_between(earlier, stored(schema, earlier), swaps=False):
        start = max((index + 2 for index, step in enumerate(at) if step in UNIONS), default=0)
        if part := value_at(schema, at[:start]):
            renames = {way[len(keys_on_the_way(at[:start])) :]: name}
            schema = with_value(schema, at[:start], with_keys_renamed(part, renames))
    return schema


def renames_between(old: Json, new: Json, *, swaps: bool) -> Iterator[tuple[Path, Path, str]]:
    """Of two stored schemas: the place of each key's object, the way to the key, and its new name.

    Without `swaps`, only where no key has the old name, so that renaming twice does no harm.
    """
    now = {key.uid: key for key in keys_in(new)}
    taken = {(key.holder, key.name) for key in now.values()}
    for key in keys_in(old):
        is_renamed = key.uid in now and now[key.uid].name != key.name
        if is_renamed and (swaps or (key.holder, key.name) not in taken):
            yield key.holder, (*keys_on_the_way(key.holder), key.name), now[key.uid].name


def with_keys_renamed(part: Json, renames: Renames) -> Json:
    if not (renames and isinstance(part, dict)):
        return part
    own = {way[0]: name for way, name in renames.items() if len(way) == 1}
    for steps, inner in Part(part, "", part, "", None).inner():
        if steps[0] in IN_PLACE:
            below = renames
        else:
            fitting = ("", steps[1]) if steps[0] == "properties" else ("",)
            below = {way[1:]: n for way, n in renames.items() if way[1:] and way[0] in fitting}
        part = with_value(part, steps, with_keys_renamed(inner.schema, below))
    for keyword in _BY_KEY:
        if isinstance(held := part.get(keyword), dict):
            part = part | {keyword: {own.get(k, k): _listed(v, own) for k, v in held.items()}}
    for path in ("required",), ("propertyNames", "enum"):
        if names := value_at(part, path):
            part = with_value(part, path, _listed(names, own))
    return part


def _listed(names: Json, renames: Mapping[str | int, str]) -> Json:
    is_names = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return [renames.get(name, name) for name in names] if is_names else names

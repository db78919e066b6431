"""How a team's schema differs from another, in words that a reviewer can check."""

from collections.abc import Iterator

from contentdb.plugin import Json, Path, value_at

_WORDING = ("title", "description", "default", "examples")
_NESTED = ("properties", "required", "items", "oneOf", "anyOf")


def differences(ours: Json, theirs: Json) -> list[str]:
    if not theirs:
        return ["May be missing or hold anything."]
    before, after = dict(_keys(ours, ())), dict(_keys(theirs, ()))
    lines, on_one_side = [], before.keys() ^ after.keys()
    for path in before | after:
        if any(path[:end] in on_one_side for end in range(1, len(path))):
            continue  # the line about the key around it says all
        name = " › ".join(map(str, path))
        if path not in after:
            lines.append(f"Does without {name}.")
        elif path not in before:
            lines.append(f"{'Has' if after[path]['required'] else 'May have'} {name}.")
        else:
            lines += _changes(name, before[path], after[path])
    return lines or ["Has the same keys."]


def _changes(name: str, old: dict[str, Json], new: dict[str, Json]) -> Iterator[str]:
    if old["required"] != new["required"]:
        yield f"{'Must have' if new['required'] else 'May lack'} {name}."
    if old | {"required": None} != new | {"required": None}:
        yield f"Takes other values for {name}."


def _keys(node: Json, at: Path) -> Iterator[tuple[Path, dict[str, Json]]]:
    """Each key at any depth, with what its own keywords ask of it."""
    if not isinstance(node, dict):
        return
    for inner in [node.get("items"), *node.get("oneOf", ()), *node.get("anyOf", ())]:
        yield from _keys(inner, at)
    for name, key in node.get("properties", {}).items():
        own = key.items() if isinstance(key, dict) else ()
        asks = {keyword: value for keyword, value in own if keyword not in _WORDING + _NESTED}
        asks["items"] = value_at(key, ("items", "type"))
        yield (*at, name), {**asks, "required": name in node.get("required", ())}
        yield from _keys(key, (*at, name))

"""The shapes that mutations.json had before its format document."""

from copy import copy

from apps.documents.problems import DUPLICATE_KEY
from apps.documents.shapes.base import Reading
from apps.documents.shapes.objects import RawObject
from apps.documents.shapes.scalars import fold, parse_number
from contentdb.plugin import Json, Path

_FLAT_KEYS = {"required_level": "knowledge", "required_mutations": "mutations"}
_CONSEQUENCE = (
    "Exports have the newer shape, which a game that loads the older one cannot read. To keep the "
    "file's shape, adopt it as it is (import --adopt --as-is)."
)


def upgrade_mutation(raw: RawObject, at: Path, reading: Reading) -> RawObject:
    written = {fold(key): key for key in raw}
    raw = dict(raw)
    for flat, nested in _FLAT_KEYS.items():
        if flat in written:
            _nest(raw, written[flat], written.get("required", "required"), nested, at, reading)
    key = written.get("effects", "effects")
    stats = raw.get(key)
    if isinstance(stats, dict) and not {"target", "activation", "chance"} & set(map(fold, stats)):
        text = "has the older map of stats for effects, which was read as one permanent effect."
        reading.convert((*at, "effects"), f"{text} {_CONSEQUENCE}")
        reading.move((*at, "effects"), (), (0, "stats"))
        effect = {"target": "self", "activation": "always", "chance": 1.0, "stats": stats}
        raw[key] = [effect] if stats else []
    return raw


def _nest(raw: RawObject, flat: str, group: str, name: str, at: Path, reading: Reading) -> None:
    value = raw.pop(flat)
    required = {} if raw.get(group) is None else raw[group]
    if not isinstance(required, dict):
        return  # which is reported when it is read
    nested = next((item for key, item in required.items() if fold(key) == name), None)
    if nested is not None and value is not None and _plain(nested) != _plain(value):
        text = f"has both {flat} and required.{name}, and they disagree. Keep required.{name}."
        reading.report(DUPLICATE_KEY, (*at, flat), text)
        return
    text = f"has the older key {flat}, which was read as required.{name}."
    reading.convert((*at, flat), f"{text} {_CONSEQUENCE}")
    if nested is None:
        raw[group] = required = copy(required)
        required[name] = value
        reading.move(at, (flat,), ("required", name))


def _plain(value: Json) -> Json:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    number = parse_number(value) if isinstance(value, str) else None
    return value if number is None else number

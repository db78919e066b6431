"""What the engine's loader reads, as JSON Schemas. Every key is required, and others are ignored.

Objects with the same title are one sort, wherever they stand: see `rules.schemas`.
"""

from apps.skills.config.effects import ATTRIBUTES
from contentdb.plugin import ABSENT, Json

Keywords = dict[str, Json]


def _object(title: str, /, **properties: Keywords) -> Keywords:
    required = list(properties)
    return {"title": title, "type": "object", "properties": properties, "required": required}


def _key(title: str, description: str, default: Json = ABSENT, **keywords: Json) -> Keywords:
    start = {} if default is ABSENT else {"default": default}
    return {**keywords, "title": title, "description": description, **start}


def _whole(title: str, description: str, default: int, least: int = 0) -> Keywords:
    return _key(title, description, default, type="integer", minimum=least, maximum=2**63 - 1)


def _name_of(kind: str) -> Keywords:
    return {"type": "string", "x-reference": {"kind": kind}}


def _effects(title: str, description: str) -> Keywords:
    return _key(title, description, type="array", items=_name_of("effects"))


def _change(attributes: list[str], start: str, **value: Json) -> Keywords:
    modifiers = ["Additive", "Multiplicative", "Override"]
    return _object(
        "change",
        attribute=_key("attribute", "What changes.", start, type="string", examples=attributes),
        modifier=_key("modifier", "Add, multiply or replace.", "Additive", enum=modifiers),
        value=_key("value", "Only Multiplicative takes a fraction.", type="string", **value),
    )


_NAME = {"type": "string"}

_DURATION = _object("Duration", duration_ms=_whole("duration (ms)", "How long it lasts.", 1000))
_PERIODIC = _object(
    "Periodic",
    instant_application=_key("starts at once", "Or after the first interval.", type="boolean"),
    interval_ms=_whole("interval (ms)", "From one time to the next.", 1000),
    trigger_count=_whole("times", "Each change of health is damage, whatever its sign.", 5),
)
_EFFECT = _object(
    "effect",
    name=_NAME,
    is_reversable=_key(
        "undone at the end", "Its changes are taken back when it ends.", type="boolean"
    ),
    effect_time_type=_key(
        "timing",
        "Once, for a time, or again and again. The game panics on Permanent.",
        "Instant",
        oneOf=[
            {"enum": ["Instant", "Permanent"]},
            *(
                {"type": "object", "properties": {each["title"]: each}, "maxProperties": 1}
                | {"required": [each["title"]]}
                for each in (_DURATION, _PERIODIC)
            ),
        ],
    ),
    player_attributes=_key(
        "change",
        "What it does to the player who has it.",
        type="array",
        items=_change(list(ATTRIBUTES), "health", **{"x-number-as-text": True}),
    ),
    projectile_attributes=_key(
        "projectile change",
        "The game loads these, but never uses them.",
        type="array",
        items=_change([], "speed"),
    ),
    skills_keys_to_execute=_key(
        "slots to use",
        "The character's slot keys, such as 3. Only a Periodic effect uses them.",
        type="array",
        items={"type": "string"},
    ),
)

_PROJECTILE = _object(
    "projectile",
    name=_NAME,
    base_damage=_whole("damage", "Dealt to each player that it hits.", 10),
    base_speed=_whole("speed", "How far it flies in a tick.", 50),
    base_size=_whole("size", "The game loads this, but never uses it.", 20),
    remove_on_collision=_key("stops at a hit", "Or flies on through.", True, type="boolean"),
    on_hit_effects=_effects("effects on hit", "Given to each player that it hits."),
    duration_ms=_whole("duration (ms)", "It vanishes after this long.", 2000),
    max_distance=_whole("max distance", "It vanishes after this far.", 1000),
)

_CHARACTER = _object(
    "character",
    name=_NAME,
    active=_key("active", "Whether players can choose it.", True, type="boolean"),
    base_speed=_whole("speed", "Before any effect.", 20),
    base_size=_whole("size", "Before any effect.", 100),
    base_health=_whole("health", "At the start of a match.", 100),
    max_inventory_size=_whole("inventory", "How many loots it can carry.", 1),
    skills=_key(
        "slots",
        "Each has a key, such as 1, and a skill.",
        type="object",
        additionalProperties=_name_of("skills"),
    ),
)

_LOOT = _object(
    "loot",
    name=_NAME,
    size=_whole("size", "A player who touches it picks it up.", 50),
    pickup_mechanic=_key(
        "pickup",
        "Used at once, or kept in the inventory.",
        "CollisionUse",
        enum=["CollisionUse", "CollisionToInventory"],
    ),
    effects=_effects("effects", "Given to the player who uses it. At least one."),
)

_MODIFICATION = _object(
    "step",
    modifier=_key("modifier", "Add or multiply.", "Additive", enum=["Additive", "Multiplicative"]),
    value=_key("value", "Only Multiplicative takes a fraction.", -10, type="number"),
) | {
    "description": "What happens to the radius at each interval.",
    "if": {"properties": {"modifier": {"const": "Additive"}}},
    "then": {
        "properties": {"value": {"type": "integer", "minimum": -(2**63), "maximum": 2**63 - 1}}
    },
}
_ZONE = _object(
    "zone",
    duration_ms=_whole("duration (ms)", "How long this phase lasts.", 60_000),
    modification=_MODIFICATION,
    interval_ms=_whole("interval (ms)", "From one step to the next.", 500),
    min_radius=_whole("min radius", "It shrinks no further.", 500),
    max_radius=_whole("max radius", "It grows no further.", 5000),
    outside_radius_effects=_effects("effects outside", "Given to players outside the zone."),
)
_POSITION = _object("position", **{axis: _whole(axis, "", 0, -(2**63)) for axis in "xy"})
_GAME = _object(
    "game",
    width=_whole("width", "Of the map. At least 2.", 5000),
    height=_whole("height", "Of the map.", 5000),
    tick_interval_ms=_whole("tick (ms)", "From one step of the game to the next.", 30),
    zone_starting_radius=_whole("starting radius", "Of the safe zone.", 5000),
    zone_modifications=_key(
        "zone phase", "How the safe zone changes, in order.", type="array", items=_ZONE
    ),
    loot_interval_ms=_whole("loot interval (ms)", "From one drop to the next.", 7000),
    auto_aim_max_distance=_key("auto-aim distance", "How far it looks.", 1000, type="number"),
    initial_positions=_key(
        "starting position", "Measured from the map's centre.", type="array", items=_POSITION
    ),
) | {"description": "The map, the safe zone, and where players start."}

# By section: the schema of each of its records, or for `game` of the section itself.
SHIPPED = {
    "effects": _EFFECT,
    "projectiles": _PROJECTILE,
    "characters": _CHARACTER,
    "loots": _LOOT,
    "game": _GAME,
}

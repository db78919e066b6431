"""What the engine makes of an effect's definition."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from apps.skills.config.lookups import list_at, objects_at, whole_number
from contentdb.plugin import Doc, Json, value_at

ATTRIBUTES = ("speed", "size", "health")

# The text that the engine can parse as the value of each modifier.
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_PARSES = {
    "Additive": _WHOLE,
    "Override": re.compile(r"\+?[0-9]{1,18}"),
    "Multiplicative": re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?"),
}


@dataclass(frozen=True)
class AttributeChange:
    index: int
    attribute: str
    modifier: str
    text: str

    @property
    def number(self) -> float | None:
        """None if the engine cannot parse it."""
        return float(self.text) if _PARSES[self.modifier].fullmatch(self.text) else None

    @property
    def is_whole(self) -> bool:
        return bool(_WHOLE.fullmatch(self.text))

    @property
    def can_reach_zero(self) -> bool:
        """Given often enough, since effects stack."""
        least_safe = 0 if self.modifier == "Additive" else 1
        return self.number is not None and self.number < least_safe


def timing_of(effect: Doc) -> tuple[str, Json]:
    """Such as "Instant" or "Periodic", with its settings. The name is empty if it is unreadable."""
    match effect.get("effect_time_type"):
        case "Instant" | "Permanent" as name:
            return name, {}
        case {"Duration": settings}:
            return "Duration", settings
        case {"Periodic": settings}:
            return "Periodic", settings
    return "", {}


def changes_of(effect: Doc) -> Iterator[AttributeChange]:
    """What it does to the player. The engine never uses `projectile_attributes`."""
    for index, change in objects_at(effect, "player_attributes"):
        parts = [value_at(change, (key,)) for key in ("attribute", "modifier", "value")]
        if all(isinstance(part, str) for part in parts) and parts[1] in _PARSES:
            yield AttributeChange(index, *parts)


def triggers_of(effect: Doc) -> int:
    """How often a Periodic effect happens; 0 for any other."""
    timing, settings = timing_of(effect)
    return max(whole_number(settings, "trigger_count") or 0, 0) if timing == "Periodic" else 0


def slots_run_by(effect: Doc) -> list[tuple[int, str]]:
    """Only a Periodic effect runs its slots."""
    slots = list_at(effect, "skills_keys_to_execute") if timing_of(effect)[0] == "Periodic" else []
    return [(index, slot) for index, slot in enumerate(slots) if isinstance(slot, str)]


def is_undone(effect: Doc) -> bool:
    return effect.get("is_reversable") is True and timing_of(effect)[0] not in ("Instant", "")


def damage_by(effect: Doc) -> int:
    """The health that it takes for good. A Periodic change is damage whatever its sign."""
    changes = [c for c in changes_of(effect) if c.attribute == "health" and c.is_whole]
    if timing_of(effect)[0] == "Periodic":
        return triggers_of(effect) * sum(abs(int(change.text)) for change in changes)
    added = sum(int(change.text) for change in changes if change.modifier == "Additive")
    return 0 if is_undone(effect) else max(-added, 0)

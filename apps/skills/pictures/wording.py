"""Effects, projectiles and loots in words, for somebody who has never seen config.json."""

from apps.skills.config.effects import (
    AttributeChange,
    changes_of,
    is_undone,
    slots_run_by,
    timing_of,
    triggers_of,
)
from apps.skills.config.lookups import whole_number
from contentdb.plugin import Doc, Json, listed, value_at

_TIMES = ["never", "once", "twice"] + [
    f"{word} times" for word in ("three", "four", "five", "six", "seven", "eight", "nine", "ten")
]
_PICKUPS = {
    "CollisionUse": "used as soon as it is picked up",
    "CollisionToInventory": "kept in the inventory until it is used",
}


def time_in_words(ms: int) -> str:
    if ms < 1000:
        return f"{ms} ms"
    return "1 second" if ms == 1000 else f"{ms / 1000:,.10g} seconds"


def effect_in_words(effect: Doc) -> str:
    """Such as "every second, five times: 10 damage". Empty if its timing is unreadable."""
    is_periodic = timing_of(effect)[0] == "Periodic"
    parts = [_change(change, is_periodic=is_periodic) for change in changes_of(effect)]
    parts += [f"uses the skill in slot {slot}" for _, slot in slots_run_by(effect)]
    when = _when(effect)
    return f"{when}: {listed(parts) or 'nothing happens'}" if when else ""


def _when(effect: Doc) -> str:
    timing, settings = timing_of(effect)
    if timing == "Duration" and (ms := whole_number(settings, "duration_ms")) is not None:
        if is_undone(effect):
            return f"for {time_in_words(ms)}"
        return f"at once, and not undone when it ends after {time_in_words(ms)}"
    if timing == "Periodic" and (ms := whole_number(settings, "interval_ms")) is not None:
        count, at_once = triggers_of(effect), value_at(settings, ("instant_application",)) is True
        if count == 1:
            return "at once" if at_once else f"after {time_in_words(ms)}"
        times = _TIMES[count] if count < len(_TIMES) else f"{count:,} times"
        every = "every second" if ms == 1000 else f"every {time_in_words(ms)}"
        return f"{every}, {times}{', starting at once' if at_once else ''}"
    return {"Instant": "at once", "Permanent": "permanently"}.get(timing, "")


def _change(change: AttributeChange, *, is_periodic: bool) -> str:
    size, is_negative = change.text.lstrip("+-"), change.text.startswith("-")
    if change.attribute == "health" and change.is_whole:
        if is_periodic or (change.modifier == "Additive" and is_negative):
            return f"{size} damage"
        if change.modifier == "Additive":
            return f"heals {size}"
    if change.modifier == "Additive":
        return f"{change.attribute} {'−' if is_negative else '+'} {size}"
    return f"{change.attribute} {'becomes' if change.modifier == 'Override' else '×'} {change.text}"


def projectile_in_words(projectile: Doc) -> str:
    def part(key: str, words: str) -> str:
        number = whole_number(projectile, key)
        return "" if number is None else words.format(number, time=time_in_words(number))

    ends = [part("max_distance", "a distance of {:,}"), part("duration_ms", "{time}")]
    collision: Json = projectile.get("remove_on_collision")
    parts = [
        part("base_damage", "{:,} damage"),
        part("base_speed", "at speed {:,}"),
        f"for {listed(filter(None, ends), 'or')} at most" if any(ends) else "",
        "stopping at the first hit" if collision is True else "",
        "passing through what it hits" if collision is False else "",
    ]
    return ", ".join(filter(None, parts))


def loot_in_words(loot: Doc) -> str:
    return _PICKUPS.get(str(loot.get("pickup_mechanic")), "")
